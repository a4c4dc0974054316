"""The sums, from rows with known values."""

from datetime import date

import pytest

from engine.deck import CardOrder
from game.storage import statistics
from game.storage.rows import SavedGame

DECK = CardOrder.shuffled(1).to_text()


@pytest.fixture
def store(opened):
    return opened()


def keep(store, result, game="open", **columns):
    """Save a game in which a choice was made. With no result, it is unfinished."""
    columns = {"moves": 1, "has_chosen": True, "steps": "1h"} | columns
    store.save(SavedGame(game, DECK, result=result, **columns))


def test_a_summary_counts_only_its_own_games(store):
    for result, par in [(1, 1), (4, 2), (None, 3), (4, None), (12, 4)]:
        keep(store, result, par=par)
    keep(store, 20, par=1, helped=True)
    keep(store, 30, par=1, layout="a position")
    keep(store, 40, "classic", par=1)
    summary = statistics.summary(store, "open")
    assert (summary.results, summary.clean) == ({1: 1, 4: 2, 12: 1, 20: 1}, {1: 1, 4: 2, 12: 1})
    assert (summary.finished, summary.unfinished, summary.best) == (5, 1, 1)
    assert (summary.average, summary.win_rate) == (41 / 5, 1 / 6)


def test_with_no_games_there_are_no_figures(store):
    summary = statistics.summary(store, "open")
    assert summary == ({}, {}, 0, (0, 0, 0, None, None))
    assert (summary.best, summary.average, summary.win_rate) == (None, None, None)


def test_neither_the_game_in_progress_nor_one_without_a_choice_is_abandoned(store):
    keep(store, None)
    keep(store, 1)
    keep(store, None, has_chosen=False)
    keep(store, 1)
    keep(store, None)
    summary = statistics.summary(store, "open")
    assert (summary.unfinished, summary.wins.streak) == (1, 2)


def test_the_best_time_and_the_fewest_moves_are_those_of_wins(store):
    keep(store, 1, seconds=90.0, steps="1h 2h 3h")
    keep(store, 1, seconds=70.0, steps="1h 2h 3h 4h 5h")
    keep(store, 1, seconds=None, steps="1h 2h 3h 4h")
    keep(store, 2, seconds=5.0)
    keep(store, 1, seconds=6.0, helped=True)
    keep(store, 1, seconds=7.0, layout="a position")
    wins = statistics.summary(store, "open").wins
    assert (wins.total, wins.best_time, wins.fewest_moves) == (4, 70, 3)


def test_help_ends_a_streak(store):
    for letter in "WWHW-WHW":
        keep(store, None if letter == "-" else 1, helped=letter == "H")
    assert statistics.summary(store, "open").wins[:3] == (7, 1, 2)


def test_recent_games_are_the_newest_that_were_played(store, monkeypatch):
    keep(store, 5, number=1)
    keep(store, None, number=2, layout="a position")
    keep(store, 0, number=3, layout="a position")
    keep(store, 7, number=4, moves=0)
    keep(store, None, number=5, moves=0)
    assert [record.number for record in statistics.recent(store, "open")] == [4, 2, 1]
    monkeypatch.setattr(statistics, "_RECENT", 2)
    assert [record.number for record in statistics.recent(store, "open")] == [4, 2]


def test_the_costs_are_those_of_the_last_judged_games_oldest_first(store, monkeypatch):
    monkeypatch.setattr(statistics, "_RECENT", 3)
    for cost in (9.0, 2.5, None, 0.0, 1.5):
        keep(store, 3, cost=cost)
    keep(store, 3, cost=7.0, helped=True)
    keep(store, 3, cost=0.0, has_chosen=False)
    assert statistics.costs(store, "open") == [2.5, 0, 1.5]


def test_a_solved_puzzle_is_listed_once_at_its_best(store):
    keep(store, 1, grade=1, number=1, seconds=50.0, helped=True)
    keep(store, 1, grade=1, number=1, seconds=40.0)
    keep(store, 1, grade=1, number=1, seconds=30.0)
    keep(store, 1, grade=1, number=2, tries=2)
    keep(store, 1, grade=2, number=1, helped=True)
    keep(store, 2, grade=2, number=2)
    first, *others = sorted(statistics.solved_puzzles(store, "open"))
    assert first == (1, 1, True, 30)
    assert [each[:3] for each in others] == [(1, 2, False), (2, 1, False)]


def test_a_run_of_clean_solves_goes_by_each_puzzles_first_attempt(store):
    for number, result in [(1, 1), (2, 1), (3, 1), (4, 2), (4, 1), (5, 1), (1, 1), (6, 1)]:
        keep(store, result, grade=1, number=number)
    assert statistics.clean_runs(store, "open") == (2, 3)


def test_a_daily_game_counts_for_its_own_date_and_only_once(store):
    for result in (6, 2, 4):
        keep(store, result, daily="2020-02-29")
    keep(store, None, daily="2020-03-01")
    keep(store, 1, "classic", daily="2020-03-02")
    keep(store, 1)
    [(day, results)] = statistics.daily_results(store, "open").items()
    assert (day, len(results)) == (date(2020, 2, 29), 1)
    assert not statistics.daily_results(store, "open", win=1)
