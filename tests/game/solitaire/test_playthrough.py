"""What counts as help, and what a game in play leaves in the store."""

from contextlib import closing
from datetime import date

import pytest

from engine.deck import CardOrder
from game.desktop.folders import data_folder
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.skip3.entries import CLASSIC, OPEN
from game.solitaire.playthrough import Playthrough
from game.storage import statistics
from game.storage.rows import SavedGame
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
    assert (again.deal, again.history.cursor, again.helped) == (play.deal, 0, helped)
    assert not play.helped


def test_a_restart_keeps_the_help_and_the_par(store):
    play = new_game(store, moves=0)
    play.note_help()
    play.note_par(4)
    assert (play.again().helped, play.again().par) == (True, 4)


def test_a_deal_is_seen_only_in_the_game_that_it_was_played_in(store):
    order = new_game(store, 1, moves=1).deal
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


@pytest.mark.parametrize("cursor", [2, 3])
def test_staying_put_or_going_forward_is_not_help(store, cursor):
    saved = SavedGame.new("open", CardOrder.shuffled(1))
    saved.steps, saved.cursor = new_game(store, moves=3).history.to_text(), 2
    play = OPEN.resume(store, saved)
    play.go_to(cursor)
    assert (play.history.cursor, play.helped) == (cursor, False)


def test_a_verdict_on_show_is_help_only_before_the_end(store):
    unfinished, finished = new_game(store, 1, moves=1), new_game(store, 2)
    for play in (unfinished, finished):
        play.note_verdict_shown()
    assert (unfinished.helped, finished.helped) == (True, False)


def test_help_without_a_move_still_counts_when_the_deal_comes_again(store):
    play = new_game(store, moves=0)
    assert not OPEN.begin(store, play.deal).helped
    play.note_help()
    assert OPEN.begin(store, play.deal).helped


def test_in_a_puzzle_only_being_shown_is_help(store):
    order = CardOrder.shuffled(1)
    saved = SavedGame.new("open", order)
    play = advance(Playthrough(store, saved, OPEN.start_of(order), PUZZLE.counting), 2)
    play.undo()
    assert (play.helped, play.again().helped) == (False, False)
    advance(play).note_help()
    assert (play.helped, play.again().helped) == (False, True)


def test_a_restart_after_a_relaunch_keeps_the_help(store):
    new_game(store, moves=0).note_help()
    assert latest(store).again().helped


def test_a_move_that_was_the_only_one_is_no_choice(store):
    play = advance(CLASSIC.begin(store, order_starting("2H 5H")), 3)
    assert (play.position.score, play.has_chosen, play.again().helped) == (1, False, False)


@pytest.mark.parametrize("moves", [1, 52], ids=["under way", "finished"])
def test_going_to_a_bookmark_on_another_branch_is_help(store, moves):
    saved = SavedGame.new("open", CardOrder.shuffled(1))
    saved.bookmark = new_game(store, moves=2).history.to_text()
    play = advance(OPEN.resume(store, saved), moves, pick=-1)
    assert not play.helped
    play.go_to_bookmark()
    assert (play.history.to_text(), play.helped, play.result) == (saved.bookmark, True, None)


def test_help_is_remembered_when_a_new_deal_is_taken_back(store):
    left, dealt = new_game(store, 1, moves=2), new_game(store, 2, moves=0)
    dealt.note_help()
    dealt.give_way_to(left)
    assert OPEN.begin(store, dealt.deal).helped


def test_thinking_time_is_kept_when_a_retry_is_taken_back(store):
    left = advance(PUZZLE.begin(store, PUZZLE.numbered(50)), 1)
    retry = left.again()
    retry.pass_time(20)
    retry.give_way_to(left)
    assert left.seconds == 20
