from itertools import combinations, pairwise

import pytest

from engine.cards import ALL_CARDS, Card
from game.scenes.bridge.entries import BRIDGE_ORDER, FINGERS
from game.scenes.bridge.layout import lay_out
from game.storage.settings import LANGUAGE, TEXT_SIZE
from game.ui.theme.measures import Theme
from sprites.faces import INDEX_WIDTH
from tests.command import skip3


def hands_on_screen(player):
    view = player.scene.view
    return [
        " ".join(card.code for card in sorted(hand, key=lambda card: view.table.rect_of(card).left))
        for hand in view.played.hands
    ]


def test_the_screen_and_the_text_agree_round_by_round(start):
    rounds = skip3("deal", "--deal", 617).stdout.split("\n\n")
    expected = [[line.split(": ")[1] for line in each.splitlines()[1:]] for each in rounds]
    player = start("deal", 617)
    for key, order in (("Shift+Right", expected), ("Shift+Left", expected[-2::-1])):
        for hands in order:
            player.key(key)
            player.settle()
            assert hands_on_screen(player) == hands


def test_it_deals_a_card_at_a_time_and_pauses(start):
    player = start("deal", 1)
    while player.scene.progress.dealt < 2:
        player.tick()
    player.key("Space")
    player.wait(2)
    assert hands_on_screen(player) == ["JD", "2D", "", ""]


def test_tricks_are_counted_until_the_hands_are_empty(start):
    player = start("deal", 1)
    player.key("End", "S")
    assert player.status.startswith("Player 2 takes the trick with A♠")
    for _ in range(12):
        player.settle()
        view = player.scene.view
        player.click(view.table.rect_of(view.as_shown(view.played.leader)[-1]).center)
    assert hands_on_screen(player) == [""] * 4
    assert sum(map(player.scene.view.played.won_by, range(4))) == 13


def test_another_table_exports_as_text_but_not_as_pbn(start, private_folders):
    player = start("deal", 1)
    player.key("T")
    for label in ("6", "Fewer", "Newest at the left", "Deal the same deck again"):
        player.press(label)
    player.key("Ctrl+E")
    player.press("PBN")
    player.key("Enter")
    assert "only 4 hands of 13" in player.dialog.text
    player.key("Enter")
    player.press("Rounds as text")
    player.key("Enter")
    printed = skip3("deal", "--deal", 1, "--players", 6, "--cards", 7, "--order", "dealt").stdout
    assert (private_folders / "Documents/hands-1.txt").read_text() == printed


@pytest.mark.parametrize("players", range(2, 7))
def test_every_card_is_readable_in_the_smallest_window(players):
    layout = lay_out(Theme.for_window((800, 600)), players, 52 // players)
    assert layout.card[0] >= 45
    assert not any(a.colliderect(b) for a, b in combinations(layout.seats, 2))
    for player, seat in enumerate(layout.seats):
        fan = layout.fan(player, sorted(ALL_CARDS[: 52 // players], key=lambda card: card.suit))
        assert all(seat.contains(rect) for rect in fan)
        assert all(b.left - a.left >= int(a.width * INDEX_WIDTH) for a, b in pairwise(fan))
        assert layout.in_trick(player).collidelist(layout.seats) == -1


@pytest.mark.parametrize("players", range(2, 7))
def test_no_card_of_a_trick_is_covered(players):
    layout = lay_out(Theme.for_window((800, 600)), players, 52 // players)
    cards = [layout.in_trick(player) for player in range(players)]
    assert all(card.collidelistall(cards + layout.seats) == [at] for at, card in enumerate(cards))


def test_suits_lie_apart_and_bridge_order_leaves_the_hand_alone(start):
    player = start("deal", 1)
    player.key("End")
    player.settle()
    view = player.scene.view
    for left, right in pairwise(view.played.hands[0]):
        is_apart = view.table.rect_of(left).right < view.table.rect_of(right).left
        assert is_apart == (left.suit is not right.suit)
    assert "♦5  ♠4  ♣2  ♥2" in player.texts
    player.stage.settings[BRIDGE_ORDER] = True
    player.settle()
    assert hands_on_screen(player)[0].startswith("JS 6S 3S 2S 8H 4H AD")
    assert ("♠4  ♥2  ♦5  ♣2" in player.texts, str(view.played.hands[0])[:2]) == (True, "AD")


def test_the_card_that_a_click_will_lead_is_shown_first(start):
    player = start("deal", 1)
    player.key("End")
    player.settle()
    point = player.scene.view.table.rect_of(Card.parse("2S")).center
    player.move(point)
    assert player.status.startswith("A click leads J♠")
    player.click(point)
    assert player.scene.view.played.tricks[0].cards[0] == Card.parse("JS")


def test_a_step_is_one_card_and_the_title_counts_the_players(start):
    player = start("deal", 1)
    player.key("Right", "Right", "Right", "Left")
    assert player.scene.progress.dealt == 2
    player.key("T")
    player.press("6")
    player.key("Enter")
    assert player.scene.heading() == "Six-player deal"


def test_the_lesson_tells_each_step_of_the_students_own_tasks(start):
    def steps(count):
        for _ in range(count):
            player.key("Right")
            yield player.scene.banner().text

    player = start("deal", 1)
    player.key("L", "Right", "A")
    assert not player.widget("J♦").action.enabled
    player.press("9♦")
    assert list(steps(4)) == [
        "Go straight to the ♦ finger, which is on J♦.",
        "J♦ is higher than 9♦, so walk on.",
        "J♦ is the last ♦. No other suit is looked at.",
        "Link 9♦ to its neighbours. No other card has to move.",
    ]
    player.key("S")
    assert list(steps(4)) == [
        "The ♠ finger is on no card: the hand has none.",
        "So it plays the first card of the list, J♦.",
        "The finger moves one link on, to 9♦.",
        "Unlink J♦: its neighbours now point at each other.",
    ]
    player.key("Left")
    assert len(player.scene.moment.row) == 2


def test_the_lesson_opens_on_the_whole_hand_with_its_ends_and_fingers_named(start):
    player = start("deal", 1)
    player.key("L")
    player.settle()
    labels = {label.text: label.rect for label in player.stage.top.labels()}
    row, rects = player.scene.moment.row, player.scene.view.rects
    assert "A finger is a bookmark" in player.scene.banner().text
    assert (len(row), "♠ finger" in labels) == (13, True)
    assert [labels[end].centerx for end in ("head", "tail")] == [
        rects[row[at]].centerx for at in (0, -1)
    ]
    player.press("Watch it being built")
    assert (player.scene.banner().title, player.scene.moment.row) == ("Adding J♦", ())


@pytest.mark.parametrize("size", [(1280, 800), (800, 600)])
def test_the_fingers_have_a_switch_on_the_table(start, size):
    player = start("deal", 1, size=size)
    player.key("End")
    player.press("Fingers")
    assert player.stage.settings[FINGERS]


def test_a_void_is_counted_in_the_shape(start):
    player = start("deal", 9)
    player.key("End")
    assert "♣4  ♥3  ♠6  ♦0" in player.texts
    player.stage.settings[BRIDGE_ORDER] = True
    assert "♠6  ♥3  ♦0  ♣4" in player.texts


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("text_size", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (800, 600), (500, 900), (900, 900)])
def test_the_whole_table_fits_at_any_text_size(size, text_size, players):
    theme = Theme.for_window(size, text_size=text_size)
    layout = lay_out(theme, players, 52 // players)
    parts = [*layout.seats, layout.buttons, *map(layout.in_trick, range(players))]
    assert layout.card[0] >= theme.px(32)
    assert all(theme.view.contains(part) for part in parts)
    assert not any(a.colliderect(b) for a, b in combinations(parts, 2))
    for player, seat in enumerate(layout.seats):
        fan = layout.fan(player, sorted(ALL_CARDS[: 52 // players], key=lambda card: card.suit))
        assert all(seat.contains(rect) for rect in fan)


@pytest.mark.parametrize("language", ["en", "de", "es", "ru"])
def test_the_hands_by_round_are_the_last_button_to_give_way(start, language):
    player = start("deal", 1, size=(800, 600))
    player.stage.settings[LANGUAGE], player.stage.settings[TEXT_SIZE] = language, 200
    player.key("End")
    buttons = player.scene.table_widgets()
    assert [button.key for button in buttons] == ["S", "H", "D", "C", "R"]
    assert all(a.rect.right <= b.rect.left for a, b in pairwise(buttons))
    player.click(buttons[-1].rect.center)
    assert type(player.dialog).__name__ == "Rounds"


@pytest.mark.parametrize(("stray", "leads"), [(0.24, "S"), (0.5, "")])
def test_a_suit_is_led_on_release_unless_the_press_strayed(start, stray, leads):
    player = start("deal", 1)
    player.key("End")
    player.settle()
    rect = player.scene.view.table.rect_of(Card.parse("JS"))
    player.down((rect.left + 1, rect.centery))
    assert player.scene.progress.leads == ()
    away = (rect.left + 1 - int(rect.width * stray), rect.centery)
    player.move(away)
    player.up(away)
    assert "".join(suit.letter for suit in player.scene.progress.leads) == leads


def test_a_hold_shows_the_lead_and_plays_nothing(start):
    player = start("deal", 1)
    player.key("End")
    player.settle()
    player.hold(player.scene.view.table.rect_of(Card.parse("2S")).center)
    assert (player.scene.to_lead, player.scene.progress.leads) == (Card.parse("JS"), ())
