"""Games played straight into a store, with no window."""

import os
import sys
from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from engine.deck import CardOrder
from game.catalogue import CATALOGUE
from game.scenes.puzzles.progress import Progress
from game.scenes.puzzles.stars import Stars
from game.scenes.skip3.entries import OPEN
from game.storage import statistics
from game.storage.backup import back_up, read_backup, restore
from game.storage.facts import Fact, Kind
from game.storage.records import records_of
from game.storage.rows import SavedGame

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

_PREAMBLE = """
import os, sys, time
from contextlib import closing
from pathlib import Path
from game.storage.store import Store
from tests.saving import *
folder = Path(sys.argv[1])
"""


def advance(play, moves=52, pick=0):
    for _ in range(moves):
        if legal := play.history.position.legal_moves():
            play.take(legal[pick], chosen=True)
    return play


def new_game(store, number=1, moves=52):
    play = OPEN.begin(store, CardOrder.shuffled(number))
    play.make_latest()
    return advance(play, moves)


def latest(store, solitaire=OPEN):
    return solitaire.resume(store, store.latest(solitaire.id))


def script(body, folder):
    """A command that runs `body` in another process, with `folder` and the helpers at hand."""
    return [sys.executable, "-c", _PREAMBLE + body, str(folder)]


def records(store, game):
    return records_of(store, CATALOGUE[game])


def summary(store, game):
    return statistics.summary(records(store, game), CATALOGUE[game].counting.win)


def recent(store, game):
    return [record.game for record in statistics.recent(records(store, game))]


def costs(store, game):
    return [record.game.cost for record in statistics.showing_skill(records(store, game))]


def daily_results(store, game):
    return statistics.daily_results(store, CATALOGUE[game], date.min, date.max)


def marks(store, puzzle_set):
    """Each solved puzzle's number, and whether it has its star."""
    stars = Stars.of(store).times
    return {each.number: each in stars for each in Progress.of(store).on(puzzle_set) if each.number}


def take(store, path):
    with read_backup(path) as backup:
        return restore(store, backup)


def carry(source, target):
    back_up(source, path := source.file.path.with_name("backup.sqlite"))
    return take(target, path)


_DEALS = count(1000)


def keep(store, game, result, *kinds, seconds=0, moves=1, has_chosen=True, **columns):
    """Save a game, of cards of its own, with these facts before its end. None is unfinished."""
    saved = SavedGame.new(game, CardOrder.shuffled(next(_DEALS)))
    saved = replace(saved, moves=moves, result=result, **columns)
    kinds = [Kind.CHOSE] * has_chosen + [Kind.MOVED] * bool(moves) + [Kind.SPENT, *kinds]
    kinds += [] if result is None else [Kind.ENDED]
    facts = [
        Fact(saved.uid, at, kind, at, seconds, result, moves, line=0)
        for at, kind in enumerate(kinds, start=store.next_time())
    ]
    store.save(saved, facts)
