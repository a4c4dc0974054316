"""In FreeCell, undoing and restarting are ordinary play."""

import pytest

from engine.cards import Card
from engine.deals import SetPosition
from engine.freecell.rules import Move
from engine.freecell.solver import solve_freecell
from game.scenes.freecell.entries import AUTO_HOME
from tests import saving
from tests.tour import play_out


def win(player):
    for move in solve_freecell(player.position).line:
        player.playthrough.take(move)


def summary(player):
    return saving.summary(player.stage.store, "freecell")


def test_a_win_after_an_undo_a_dead_end_and_a_restart_is_one_game_won_unaided(start):
    player = start("freecell", 1)
    play_out(player)
    assert player.position.is_over
    player.key("Ctrl+Z", "Ctrl+R")
    assert not player.history.can_undo
    win(player)
    assert (summary(player).played, summary(player).clean_run) == (1, (1, 1))
    assert len(saving.recent(player.stage.store, "freecell")) == 1


def test_undoing_a_win_cannot_win_it_twice(start):
    player = start("freecell", 1)
    win(player)
    player.key("Ctrl+Z")
    assert player.position.is_won and summary(player).wins == 1


def test_a_right_click_that_can_do_nothing_says_so(start):
    player = start("freecell", 1)
    player.settle()
    player.right_click(player.position.at("1")[-1])
    assert player.status == "No card can go home"


def test_going_back_from_a_dead_end_reopens_the_game_and_its_clock(start):
    player = start("freecell", 1)
    play_out(player)
    game, stopped = player.playthrough, player.playthrough.seconds
    player.wait(2)
    assert game.seconds == stopped
    player.key("Ctrl+Z")
    before = game.seconds
    player.wait(2)
    assert (game.result, game.seconds > before + 1) == (None, True)


def test_help_at_a_dead_end_is_remembered_after_a_relaunch(start):
    player = start("freecell", 1)
    play_out(player)
    player.playthrough.note_help()
    later = start()
    later.key("Ctrl+R")
    win(later)
    assert summary(later).clean.total() == 0


def test_a_card_that_can_only_go_to_and_fro_is_a_dead_end(start):
    player = start("freecell", 1)
    player.stage.settings[AUTO_HOME] = False
    for card, target in (("6H", "a"), ("6S", "b"), ("QS", "c"), ("9C", "TH"), ("8S", "d")):
        assert not player.position.is_over
        place = player.position.place_of
        target = target if len(target) == 1 else place(Card.parse(target))
        player.playthrough.take(Move(place(Card.parse(card)), target))
    assert player.position.legal_moves()
    assert player.scene.result().headline == "Cards can only go to and fro" in player.texts


FIVE_IS_NEEDED = """Foundations: H-4 C-A D-4 S-A
Freecells: KS KH KC KD
: 2S 4S
: 2C 3S 6S
: 3C 4C QS 5H
: 5S 7S 9S JS QH
: 5C 7C 9C JC QD
: 5D 6H 8H TH JH QC
: 6C 8C TC 8S TS 7H 9H
: 6D 7D 8D TD JD 9D
"""


@pytest.mark.parametrize(
    ("first_lines", "target"), [("2S 4S\n: 2C 3S 6S", "2"), ("2S 4S\n: 2C 6S 3S", "h")]
)
def test_a_click_keeps_a_card_in_play_if_it_may_be_needed_and_has_a_place(
    start, first_lines, target
):
    player = start(
        "freecell", SetPosition(FIVE_IS_NEEDED.replace("2S 4S\n: 2C 3S 6S", first_lines))
    )
    player.settle()
    player.click("5H")
    assert player.history.steps[0] == Move("3", target)
