"""Random histories of play on two computers, held against the same play on one."""

import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime
from functools import cache
from pathlib import Path

import pytest

from engine.deals import PuzzleSet, SetPosition
from engine.deck import CardOrder
from game.desktop.folders import FILE_NAME
from game.scenes.freecell.entries import FREECELL
from game.scenes.puzzles.collection import puzzle
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.puzzles.progress import Progress
from game.scenes.puzzles.stars import Stars
from game.scenes.skip3.entries import CLASSIC, SKIDOO
from game.storage import statistics
from game.storage.store import Store
from tests import saving
from tests.saving import carry

GAMES = (FREECELL, PUZZLE, SKIDOO, CLASSIC)
HOUR = 3600


class Clock:
    def __init__(self, monkeypatch):
        self.now, self.error = 1_900_000_000, 0
        monkeypatch.setattr("time.time", lambda: self.now + self.error)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def computer(tmp_path):
    stores = []

    def computer(version=None):
        (folder := tmp_path / str(len(stores))).mkdir()
        if version:
            shutil.copy(Path(__file__).with_name(f"version-{version}.sqlite"), folder / FILE_NAME)
        stores.append(Store(folder))
        return stores[-1]

    yield computer
    for store in stores:
        store.close()


@cache
def line_from(solve, position):
    return solve(position, lambda: None).line


def act(store, seed):
    """Do one thing that a player might, which depends only on the seed and the game resumed."""
    chance = random.Random(seed)
    solitaire, number = chance.choice(GAMES), chance.randint(1, 5)
    deal = puzzle(PuzzleSet.EASY, number) if solitaire is PUZZLE else CardOrder.shuffled(number)
    is_new = chance.random() < 0.4 or not store.latest(solitaire.id)
    play = solitaire.playthrough(store, deal if is_new else None)
    play.make_latest()
    what = chance.choice(["win", "win", "moves", "moves", "undo", "hint", "restart", "nothing"])
    if what == "win" and solitaire is not CLASSIC and not play.position.is_won:
        if play.history.can_undo:
            play.go_to(0)
        for step in line_from(solitaire.solve, play.position):
            play.take(step)
    elif what == "undo" and play.can_undo:
        play.undo()
    elif what == "hint":
        play.note_help()
    elif what == "restart":
        play.rewind() if play.result is None else play.again().make_latest()
    for _ in range(chance.randint(1, 6) if what in ("moves", "undo") else 0):
        if moves := play.position.legal_moves():
            play.take(chance.choice(moves))


def figures(store):
    shown = {"days": store.query("SELECT day FROM days ORDER BY 1")}
    shown["puzzles"] = Progress.of(store), Stars.of(store)
    begun = (each.id for each in GAMES if store.is_under_way(each.id))
    shown["continue"] = max(begun, key=store.last_opened, default=None)
    for each in GAMES:
        saved = store.latest(each.id)
        shown[each.id] = (
            saving.summary(store, each.id),
            [game[2:] for game in saving.recent(store, each.id)],
            saved
            and (saved.deal, saved.steps, saved.cursor, each.resume(store, saved).standing[1:6]),
        )
    return shown


def ends(store):
    """The ends that stand, which nothing can take away."""
    standings = [
        standing
        for each in GAMES
        for _, standing in saving.records(store, each.id).games
        if each.counting.stands(standing.result)
    ]
    return sorted((each.uid, each.line) for each in standings)


SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]


@pytest.mark.parametrize("seed", SEEDS)
def test_playing_on_two_computers_in_turn_is_playing_on_one(computer, clock, seed):
    chance, one, here, there = random.Random(seed), computer(), computer(), computer()
    for _ in range(12):
        for _ in range(chance.randint(1, 4)):
            clock.now += chance.choice([1, 9]) * HOUR
            action = chance.random()
            act(one, action)
            act(here, action)
        carry(here, there)
        here, there = there, here
        assert figures(here) == figures(one)


@pytest.mark.slow
@pytest.mark.parametrize("versions", [(None, None), (1, 3), (2, None), (3, 3), (4, 3)])
@pytest.mark.parametrize("error", [0, -900 * HOUR, 90_000 * HOUR])
def test_two_computers_come_to_agree_and_nothing_is_lost_or_doubled(
    computer, clock, versions, error
):
    chance, both = random.Random(f"{versions}{error}"), [computer(each) for each in versions]
    for _ in range(6):
        for _ in range(8):
            clock.now += chance.choice([1, 9]) * HOUR
            side = chance.randrange(2)
            clock.error = error * side
            act(both[side], chance.random())
            if chance.random() < 0.1:
                carry(both[side], both[1 - side])
        games = sorted({*ends(both[0]), *ends(both[1])})
        solved = set.union(*(Progress.of(store).solved for store in both))
        days = sorted({day for store in both for day in figures(store)["days"]})
        carry(*both)
        carry(*reversed(both))
        assert figures(both[0]) == figures(both[1])
        assert (ends(both[0]), figures(both[0])["days"]) == (games, days)
        assert Progress.of(both[0]).solved == solved
        assert not any(carry(*both))


def test_a_game_that_was_undone_and_won_elsewhere_is_not_resumed_here(computer):
    here, there = computer(), computer()
    play = FREECELL.playthrough(here, CardOrder.shuffled(2))
    line = line_from(FREECELL.solve, play.position)
    play.take(next(move for move in play.position.legal_moves() if move != line[0]))
    carry(here, there)
    play = FREECELL.playthrough(there, None)
    play.undo()
    for move in line:
        play.take(move)
    assert carry(there, here)[:2] == (0, 1)
    summary = saving.summary(here, FREECELL.id)
    assert (here.is_under_way(FREECELL.id), summary.played, summary.clean_run.now) == (False, 1, 1)


def test_different_moves_in_one_game_are_both_kept(computer):
    here, there = computer(), computer()
    ours = SKIDOO.playthrough(here, CardOrder.shuffled(2))
    ours.take(ours.position.legal_moves()[0])
    carry(here, there)
    theirs = SKIDOO.playthrough(there, None)
    ours.take(ours.position.legal_moves()[0])
    theirs.take(theirs.position.legal_moves()[-1])
    assert carry(there, here).games == 1
    kept = {steps for [steps] in here.query("SELECT steps FROM saved_games")}
    assert kept == {ours.history.to_text(), theirs.history.to_text()}


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_an_old_backup_adds_nothing_to_the_games_that_were_played_on_from_it(computer, version):
    here = computer(version)
    for solitaire in GAMES:
        if here.is_under_way(solitaire.id):
            play = solitaire.playthrough(here, None)
            play.take(play.position.legal_moves()[-1])
    before = figures(here)
    assert not any(carry(computer(version), here))
    assert figures(here) == before
    assert version != 2 or isinstance(here.latest(FREECELL.id).deal, SetPosition)


def test_an_upgrade_keeps_the_streaks_whatever_the_days_say(tmp_path):
    """Wins went by `turn` and clean solves by `id`, which an old restore could set at odds."""
    path = shutil.copy(Path(__file__).with_name("version-3.sqlite"), tmp_path / FILE_NAME)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("DELETE FROM games")
        for row, turn, day, result in [(-1, 4, 1, 1), (1, 1, 9, 1), (2, 3, 5, 1), (3, 2, 2, 3)]:
            old.execute(
                "INSERT INTO games (id, game, deck, number, steps, cursor, moves, result, helped, "
                "day, turn, grade) VALUES (?, 'puzzle', 'AS', ?, 'a', 1, 1, ?, 0, ?, ?, 1)",
                (row, turn, result, f"2026-01-0{day}", turn),
            )
    with closing(Store(tmp_path)) as store:
        assert saving.summary(store, "puzzle").clean_run == (2, 2)
        assert Stars.of(store).run == (0, 3)


@pytest.mark.parametrize(("opened", "days"), [(-1, 2), (1, 1)])
def test_a_daily_puzzle_opened_before_midnight_counts_for_its_day(computer, clock, opened, days):
    store, midnight = computer(), datetime(2030, 3, 2).timestamp()
    clock.now = midnight + opened * 60
    play = PUZZLE.playthrough(store, puzzle(PuzzleSet.EASY, 1)._replace(daily="2030-03-01"))
    play.make_latest()
    clock.now = midnight + 120
    play.take(play.position.legal_moves()[0])
    assert statistics.streak(store, date(2030, 3, 2)) == days
