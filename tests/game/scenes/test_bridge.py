from itertools import combinations, pairwise

import pytest

from game.scenes.bridge.layout import lay_out
from game.ui.theme import Theme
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
    for key, order in (("Right", expected), ("Left", expected[-2::-1])):
        for hands in order:
            player.key(key)
            player.settle()
            assert hands_on_screen(player) == hands


def test_it_deals_a_card_at_a_time_and_pauses(start):
    player = start("deal", 1)
    while player.scene.sitting.dealt < 2:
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
        player.click(view.layout.fan(view.played.leader, 1)[0].center)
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
        fan = layout.fan(player, 52 // players)
        assert all(seat.contains(rect) for rect in fan)
        assert all(b.left - a.left >= a.width * INDEX_WIDTH for a, b in pairwise(fan))
        assert layout.in_trick(player).collidelist(layout.seats) == -1


@pytest.mark.parametrize("players", range(2, 7))
def test_no_card_of_a_trick_is_covered(players):
    layout = lay_out(Theme.for_window((800, 600)), players, 52 // players)
    cards = [layout.in_trick(player) for player in range(players)]
    assert all(card.collidelistall(cards + layout.seats) == [at] for at, card in enumerate(cards))
