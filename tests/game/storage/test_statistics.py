"""The sums, from games with known facts."""

from datetime import date

import pytest

from engine.deck import CardOrder
from game.scenes.puzzles.stars import Stars
from game.scenes.skip3.entries import OPEN
from game.storage import statistics
from game.storage.facts import Kind
from tests.saving import costs, daily_results, keep, recent, summary

HELPED = Kind.HELPED


@pytest.fixture
def store(opened):
    return opened()


def deck(number):
    return CardOrder.shuffled(number).to_text()


def test_a_summary_counts_only_its_own_games(store):
    for result in (1, 4, None, 4, 12):
        keep(store, "open", result, seconds=10)
    keep(store, "open", 20, HELPED)
    keep(store, "open", 30, layout="a position")
    keep(store, "classic", 40, seconds=10)
    games = summary(store, "open")
    assert (games.results, games.clean) == ({1: 1, 4: 2, 12: 1, 20: 1}, {1: 1, 4: 2, 12: 1})
    assert (games.finished, games.unfinished, games.best) == (5, 1, 1)
    assert (games.average, games.win_rate, games.seconds) == (41 / 5, 1 / 6, 50)


def test_with_no_games_there_are_no_figures(store):
    games = summary(store, "open")
    assert games == ({}, {}, 0, 0, 0, 0, (0, 0), (0, 0), None, None, 0)
    assert (games.best, games.average, games.win_rate) == (None, None, None)


def test_every_listed_game_is_counted_but_only_one_left_after_a_choice_ends_a_run(store):
    keep(store, "open", None)
    keep(store, "open", 1)
    keep(store, "open", None, has_chosen=False)
    keep(store, "open", 1)
    keep(store, "open", None)
    games = summary(store, "open")
    assert (games.unfinished, games.clean_run.now, len(recent(store, "open"))) == (3, 2, 5)


def test_the_best_time_and_the_fewest_moves_are_those_of_clean_wins(store):
    keep(store, "open", 1, seconds=90.0, moves=3)
    keep(store, "open", 1, seconds=70.0, moves=5)
    keep(store, "open", 1, moves=4)
    keep(store, "open", 2, seconds=5.0)
    keep(store, "open", 1, HELPED, seconds=6.0)
    keep(store, "open", 1, seconds=7.0, layout="a position")
    games = summary(store, "open")
    assert (games.wins, games.best_time, games.fewest_moves) == (4, 70, 3)


def test_help_ends_a_run_of_clean_wins_but_not_of_wins(store):
    for letter in "WWHW-WHW":
        keep(store, "open", None if letter == "-" else 1, *[HELPED] * (letter == "H"))
    games = summary(store, "open")
    assert (games.wins, games.clean_run, games.run) == (7, (1, 2), (3, 4))


def test_the_best_clean_result_leaves_out_help_replays_and_the_game_in_hand(store):
    keep(store, "open", 2, HELPED)
    keep(store, "open", 9, deck=deck(1))
    keep(store, "open", 3, deck=deck(1))
    keep(store, "open", 5, uid="in hand")
    assert statistics.best_clean(store, OPEN) == 5
    assert statistics.best_clean(store, OPEN, other_than="in hand") == 9


def test_recent_games_are_the_newest_that_were_played(store, monkeypatch):
    keep(store, "open", 5, number=1)
    keep(store, "open", None, number=2, layout="a position")
    keep(store, "open", 0, number=3, layout="another position")
    keep(store, "open", 7, number=4, moves=0)
    keep(store, "open", None, number=5, moves=0)
    assert [game.number for game in recent(store, "open")] == [4, 2, 1]
    monkeypatch.setattr(statistics, "_RECENT", 2)
    assert [game.number for game in recent(store, "open")] == [4, 2]


def test_the_costs_are_those_of_the_last_judged_games_oldest_first(store, monkeypatch):
    monkeypatch.setattr(statistics, "_RECENT", 3)
    for cost in (9.0, 2.5, 0.0, 1.5):
        keep(store, "classic", 3, cost=cost)
    keep(store, "classic", 3, HELPED, cost=7.0)
    keep(store, "classic", 3, cost=0.0, has_chosen=False)
    assert costs(store, "classic") == [2.5, 0, 1.5]


def test_a_puzzle_has_its_star_only_from_a_first_try_but_a_lesson_from_any(store):
    for grade in (0, 1):
        puzzle = {"grade": grade, "number": 1, "deck": deck(grade + 1)}
        keep(store, "puzzle", 1, HELPED, seconds=50.0, **puzzle)
        keep(store, "puzzle", 1, seconds=40.0, **puzzle)
        keep(store, "puzzle", 1, seconds=45.0, **puzzle)
    keep(store, "puzzle", 1, Kind.UNDID, grade=1, number=2)
    keep(store, "puzzle", 2, grade=2, number=2)
    keep(store, "puzzle", 1, grade=2, number=3, seconds=30.0)
    assert Stars.of(store).times == {(0, 1, None): 40, (2, 3, None): 30}


def test_a_run_of_clean_solves_goes_by_each_puzzles_first_attempt(store):
    for number, result in [(1, 1), (2, 1), (3, 1), (4, 2), (4, 1), (5, 1), (1, 1), (6, 1)]:
        keep(store, "puzzle", result, grade=1, number=number, deck=deck(number))
    assert Stars.of(store).run == (2, 3)


def test_a_daily_game_counts_for_its_own_date_and_only_once(store):
    for result in (6, 2, 4):
        keep(store, "open", result, daily="2020-02-29", deck=deck(1))
        keep(store, "puzzle", result, daily="2020-02-29", deck=deck(1))
    keep(store, "open", None, daily="2020-03-01")
    keep(store, "classic", 1, daily="2020-03-02")
    keep(store, "open", 1)
    [(day, [record])] = daily_results(store, "open").items()
    assert (day, record.standing.result) == (date(2020, 2, 29), 6)
    assert not daily_results(store, "puzzle")
