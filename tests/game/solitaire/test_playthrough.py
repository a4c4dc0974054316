"""What counts as help, and what a game in play leaves in the store."""

from contextlib import closing
from datetime import date

import pytest

from engine.deck import CardOrder
from game.desktop.folders import data_folder
from game.scenes.skip3.entries import CLASSIC, OPEN
from game.storage import statistics
from game.storage.store import Store
from tests.cards import order_starting
from tests.saving import advance, latest, new_game


@pytest.fixture
def store():
    with closing(Store(data_folder())) as store:
        yield store


def on_disk():
    with closing(Store(data_folder())) as store:
        return latest(store)


@pytest.mark.parametrize("go_back", [lambda play: play.undo(), lambda play: play.go_to(1)])
def test_going_back_is_help_even_if_it_is_redone(store, go_back):
    play = new_game(store, moves=2)
    assert not play.helped
    go_back(play)
    assert (on_disk().history.cursor, on_disk().helped) == (1, True)
    play.redo()
    assert (on_disk().history.cursor, on_disk().helped) == (2, True)


def test_going_back_after_the_end_is_not_help(store):
    play = new_game(store)
    play.undo()
    assert (play.helped, on_disk().helped) == (False, False)


@pytest.mark.parametrize(("moves", "helped"), [(0, False), (1, True), (52, True)])
def test_a_restart_is_help_once_a_move_has_been_made(store, moves, helped):
    play = new_game(store, moves=moves)
    again = play.again()
    assert (again.order, again.history.cursor, again.helped) == (play.order, 0, helped)
    assert not play.helped


def test_a_restart_keeps_the_help_and_the_par(store):
    play = new_game(store, moves=0)
    play.note_help()
    play.note_par(4)
    assert (play.again().helped, play.again().par) == (True, 4)


def test_a_deal_is_seen_only_in_the_game_that_it_was_played_in(store):
    order = new_game(store, 1, moves=1).order
    assert OPEN.begin(store, order).helped
    assert not CLASSIC.begin(store, order).helped
    assert not OPEN.begin(store, CardOrder.shuffled(2)).helped


def test_par_is_saved_at_once(store):
    new_game(store, moves=1).note_par(4)
    assert (on_disk().par, on_disk().helped) == (4, False)


def test_a_day_is_played_from_its_first_move(store):
    play = new_game(store, moves=0)
    assert statistics.streak(store, date.today()) == 0
    advance(play, 1)
    assert statistics.streak(store, date.today()) == 1


def test_no_automatic_step_overwrites_what_can_be_redone(start):
    player = start("classic", order_starting("4C 5D 9C JH 3H 7S 7D"))
    player.settle()
    player.drag("3H", "JH")
    player.settle()
    steps = player.history.steps
    move = next(index for index, (_, chosen) in enumerate(player.history.taken) if chosen)
    player.playthrough.go_to(move + 1)
    assert player.position.can_deal
    player.settle()
    assert player.history.steps == steps[: move + 1]
    player.key("Ctrl+Y")
    assert player.history.steps == steps


@pytest.mark.parametrize(("moves", "is_under_way"), [(0, False), (1, True), (52, False)])
def test_a_game_is_under_way_from_its_first_move_to_its_last(store, moves, is_under_way):
    new_game(store, moves=moves)
    assert store.is_under_way("open") == is_under_way
