"""What counts as help, and what a game in play leaves in the store."""

from contextlib import closing
from datetime import date

import pytest

from engine.deck import CardOrder
from engine.skip3.solvers.open_game import solve_open
from game.desktop.folders import data_folder
from game.scenes.skip3.entries import CLASSIC, OPEN
from game.storage import statistics
from game.storage.rows import SavedGame
from game.storage.store import Store
from tests import saving
from tests.cards import order_starting
from tests.saving import advance, latest, new_game


@pytest.fixture
def store():
    with closing(Store(data_folder())) as store:
        yield store


@pytest.fixture
def on_disk():
    with closing(Store(data_folder())) as store:
        yield lambda: latest(store)


@pytest.mark.parametrize("go_back", [lambda play: play.undo(), lambda play: play.go_to(1)])
def test_going_back_is_another_try_even_if_it_is_redone(store, on_disk, go_back):
    play = new_game(store, moves=2)
    assert play.standing.is_clean
    go_back(play)
    assert (on_disk().history.cursor, on_disk().standing.is_clean) == (1, False)
    play.redo()
    assert (on_disk().history.cursor, on_disk().standing.is_clean) == (2, False)


def test_going_back_after_the_end_of_classic_changes_nothing(store):
    play = advance(CLASSIC.begin(store, CardOrder.shuffled(1)), 104)
    play.undo()
    assert saving.summary(store, "classic").clean.total() == 1


def test_a_deal_is_seen_only_in_the_game_that_it_was_played_in(store):
    order = new_game(store, 1, moves=1).deal
    assert not OPEN.begin(store, order).standing.is_clean
    assert CLASSIC.begin(store, order).standing.is_clean
    assert OPEN.begin(store, CardOrder.shuffled(2)).standing.is_clean


def test_par_is_saved_at_once(store, on_disk):
    new_game(store, moves=1).note_par(4)
    assert (on_disk().par, on_disk().standing.helped) == (4, False)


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


@pytest.mark.parametrize("cursor", [0, 3])
def test_staying_put_or_going_forward_after_a_restart_is_no_try(store, cursor):
    play = new_game(store, moves=3)
    play.rewind()
    play.go_to(cursor)
    play.go_to(3)
    assert play.standing.is_clean


def test_help_without_a_move_still_counts_when_the_deal_comes_again(store):
    play = new_game(store, moves=0)
    assert OPEN.playthrough(store, play.deal).standing.is_clean
    play.note_help()
    assert OPEN.playthrough(store, play.deal).standing.helped


def test_a_move_that_was_the_only_one_is_no_choice(store):
    play = advance(CLASSIC.begin(store, order_starting("2H 5H")), 3)
    assert (play.position.score, play.standing.has_chosen, play.standing.is_clean) == (
        1,
        False,
        True,
    )


@pytest.mark.parametrize("moves", [1, 52], ids=["under way", "finished"])
def test_going_to_a_bookmark_on_another_branch_is_another_try(store, moves):
    saved = SavedGame.new("open", CardOrder.shuffled(1))
    saved.bookmark = " ".join(map(str, solve_open(OPEN.start_of(saved.deal)).line[:2]))
    play = advance(OPEN.resume(store, saved), moves, pick=-1)
    assert play.standing.is_clean
    play.follow(play.bookmark)
    assert (play.history.to_text(), play.standing.tries > 1, play.result) == (
        saved.bookmark,
        True,
        None,
    )


def test_help_is_remembered_when_a_new_deal_is_taken_back(store):
    left, dealt = new_game(store, 1, moves=2), new_game(store, 2, moves=0)
    dealt.note_help()
    left.make_latest()
    dealt.discard_if_blank()
    assert OPEN.playthrough(store, dealt.deal).standing.helped
