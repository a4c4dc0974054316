import re
from itertools import combinations, pairwise

import pytest

from engine.cards import ALL_CARDS, Card, Suit
from engine.deck import CardOrder
from game.desktop import clipboard
from game.scenes.bridge.entries import BRIDGE_ORDER, PROGRESS
from game.scenes.bridge.layout import lay_out
from game.scenes.bridge.progress import DealProgress
from game.ui.theme.measures import Theme
from sprites.faces import INDEX_WIDTH
from tests.cards import cards
from tests.command import skip3


def hands_on_screen(player):
    view = player.scene.view

    def as_read(card):
        return view.table.rect_of(card).topleft[::-1]

    return [" ".join(card.code for card in sorted(hand, key=as_read)) for hand in view.played.hands]


@pytest.mark.slow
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


@pytest.mark.slow
def test_tricks_are_counted_until_the_hands_are_empty(start):
    player = start("deal", 1)
    player.key("End", "S")
    assert player.status.startswith("Player 2 takes the trick with K♠")
    for _ in range(12):
        player.settle()
        view = player.scene.view
        player.click(view.table.rect_of(view.as_shown(view.played.leader)[-1]).center)
    assert hands_on_screen(player) == [""] * 4
    player.settle()
    won = [int(text.split()[0]) for text in player.texts if re.fullmatch(r"\d+ tricks?", text)]
    winner = f"Player {won.index(max(won)) + 1} wins"
    assert sum(won) == 13
    assert {winner, f"{max(won)} of 13 tricks"} <= set(player.texts)


def test_a_tie_names_all_who_share_it(start):
    player = start("deal", 1)
    order = CardOrder(tuple(dict.fromkeys([*cards("AS 2S 2H AH"), *ALL_CARDS])))
    player.scene.dealer.go_to(DealProgress(order, players=2, cards_each=2, dealt=4))
    player.key("S", "H")
    player.settle()
    assert player.status == "Players 1, 2 tie, with 1 trick each"


def test_a_trick_lies_in_the_middle_and_then_goes_to_its_winner(dealt):
    dealt.key("S")
    dealt.wait(1)
    view = dealt.scene.view
    trick = view.played.tricks[0].cards.values()
    assert all(view.layout.middle.contains(view.table.rect_of(card)) for card in trick)
    assert {view.table.rect_of(card).size for card in trick} == {view.layout.card}
    dealt.settle()
    assert all(view.layout.seats[1].contains(view.table.rect_of(card)) for card in trick)
    assert dealt.status.startswith("Player 2 leads") and "Trick 02 of 13" in dealt.texts


def test_the_button_on_the_table_changes_the_speed(start):
    player = start("deal", 1)
    player.press("Speed: Normal")
    before = player.scene.progress.dealt
    player.wait(2)
    assert player.scene.progress.dealt - before >= 10
    player.press("Speed: Fast")
    assert player.widget("Speed: Slow")


def test_one_click_deals_cards_that_their_number_deals_again(start):
    player = start("deal", None)
    player.press("New deal…")
    player.press("Shuffle with a number")
    [number] = [text.split()[1] for text in player.texts if re.fullmatch(r"Deal \d+", text)]
    assert player.scene.progress.card_order == CardOrder.shuffled(int(number))


def test_another_table_exports_as_text_but_not_as_pbn(start, private_folders):
    player = start("deal", 1)
    for label in ("New deal…", "6", "Fewer", "Newest at the left", "Same cards"):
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
    assert layout.card[0] >= 50
    assert not any(a.colliderect(b) for a, b in combinations(layout.seats, 2))
    by_suit = sorted(ALL_CARDS, key=lambda card: card.suit)
    for player, seat in enumerate(layout.seats):
        for order in (ALL_CARDS, by_suit, CardOrder.shuffled(player + 1).cards):
            fan = layout.fan(player, sorted(order[: 52 // players], key=lambda card: card.suit))
            assert all(seat.contains(rect) for rect in fan)
            steps = (
                b.left - a.left - a.width * INDEX_WIDTH for a, b in pairwise(fan) if a.y == b.y
            )
            assert all(step > -1 for step in steps)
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
        has_a_gap = view.table.rect_of(right).left > view.table.rect_of(left).right
        assert has_a_gap == (left.suit is not right.suit)
    assert "♠4  ♥2  ♦5  ♣2" in player.texts
    player.stage.settings[BRIDGE_ORDER] = True
    player.settle()
    assert hands_on_screen(player)[0].startswith("JS 6S 3S 2S 8H 4H AD")
    assert str(view.played.hands[0])[:2] == "AD"


def test_a_step_is_one_card_and_the_title_counts_the_players(start):
    player = start("deal", 1)
    player.key("Right", "Right", "Right", "Left")
    assert player.scene.progress.dealt == 2
    player.key("N")
    player.press("6")
    player.key("Enter")
    assert player.scene.heading() == "Deal for 6 players"


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("text_size", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (800, 600), (500, 900), (900, 900)])
def test_the_whole_table_fits_at_any_text_size(size, text_size, players):
    theme = Theme.for_window(size, text_size=text_size)
    layout = lay_out(theme, players, 52 // players)
    parts = [*layout.seats, *map(layout.in_trick, range(players))]
    assert layout.card[0] >= theme.px(29)
    assert all(theme.between_bars.contains(part) for part in parts)
    assert not any(a.colliderect(b) for a, b in combinations(parts, 2))
    for player, seat in enumerate(layout.seats):
        fan = layout.fan(player, sorted(ALL_CARDS[: 52 // players], key=lambda card: card.suit))
        assert all(seat.contains(rect) for rect in fan)


@pytest.fixture
def dealt(start):
    player = start("deal", 1)
    player.press("Skip")
    player.settle()
    return player


def corner_of(player, code):
    return player.scene.view.table.rect_of(Card.parse(code)).move(8, 30).topleft


def led(player):
    return [next(iter(trick.cards.values())).letters for trick in player.scene.view.played.tricks]


def test_the_card_that_is_clicked_is_led_and_the_others_follow(dealt, start):
    dealt.move(corner_of(dealt, "3S"))
    assert dealt.status.startswith("Lead 3♠")
    dealt.click(corner_of(dealt, "3S"), double=True)
    assert [card.letters for card in dealt.scene.view.played.tricks[0].cards.values()][:2] == [
        "3S",
        "8S",
    ]
    assert "JS 6S 2S" in hands_on_screen(dealt)[0]
    assert led(start()) == ["3S"]


@pytest.mark.parametrize(
    ("way", "leads"), [([(15, 0)], ["3S"]), ([(0, 220)], ["3S"]), ([(0, 220), (40, 0)], [])]
)
def test_a_wobble_or_a_drag_out_leads_and_a_drag_back_does_not(dealt, way, leads):
    x, y = corner_of(dealt, "3S")
    dealt.down((x, y))
    for across, down in way:
        dealt.move((x + across, y + down))
    assert led(dealt) == []
    dealt.up((x + across, y + down))
    assert led(dealt) == leads


def test_a_hold_or_another_hand_leads_nothing(dealt):
    dealt.hold(corner_of(dealt, "3S"))
    assert dealt.status.startswith("A hold only looks")
    dealt.click(corner_of(dealt, "AS"))
    assert (led(dealt), dealt.status[:14]) == ([], "Player 1 leads")


def test_any_card_can_be_led_by_keyboard(dealt):
    second = list(dealt.scene.view.played.hands[0])[1]
    dealt.key("Right", "Right", "Enter")
    assert led(dealt) == [second.letters]


@pytest.mark.parametrize("first_lead", [Suit.SPADE.value, "JS"])
def test_tricks_that_were_saved_as_their_leads_keep_the_cards_that_fell(dealt, start, first_lead):
    state = dict(dealt.stage.settings[PROGRESS], leads=[first_lead, "KS"])
    del state["tricks"]
    dealt.stage.settings[PROGRESS] = state
    tricks = start().scene.progress.tricks
    assert tricks == (tuple(cards("JS AS TS QS")), tuple(cards("KS 9S 7S 6S")))


@pytest.mark.parametrize("size", [(1280, 800), (800, 600), (700, 1000)])
def test_the_fingers_cover_no_card_and_no_word(start, size):
    player = start("deal", 1, size)
    player.key("End", "F")
    player.settle()
    view = player.scene.view
    covered = [*map(view.table.rect_of, ALL_CARDS), *map(view.layout.footer, range(4))]
    pins = [rect for _, rect in view.pins()]
    assert len(pins) == 16
    assert all(pin.collidelist(covered) == -1 for pin in pins)


def test_a_tall_window_has_cards_nearly_as_large_as_a_wide_one():
    tall, wide = (lay_out(Theme.for_window(size), 4, 13) for size in ((700, 1000), (1000, 700)))
    assert tall.card[0] >= 0.85 * wide.card[0]


@pytest.mark.usefixtures("own_clipboard")
def test_the_listing_opens_at_the_first_round_and_is_copied_and_exported(dealt, private_folders):
    printed = skip3("deal", "--deal", 1).stdout
    dealt.press("Hands by round…")
    assert (
        dealt.texts[1:4] == printed.splitlines()[:3] == ["Card 01:", "Player 1: JD", "Player 2: 2D"]
    )
    dealt.press("Copy")
    dealt.press("Export…")
    dealt.press("Export")
    assert clipboard.paste() == (private_folders / "Documents/hands-1.txt").read_text() == printed


def test_points_are_shown_only_if_asked_for(dealt):
    assert not any("point" in text for text in dealt.texts)
    dealt.choose("Count high-card points")
    assert sum(int(text.split()[0]) for text in dealt.texts if "high-card point" in text) == 40
    dealt.key("S")
    # The jack and the king of spades have been played.
    assert sum(int(text.split()[0]) for text in dealt.texts if "high-card point" in text) == 36
