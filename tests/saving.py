"""Games played straight into a store, with no window."""

import os
import sys

import pytest

from engine.deck import CardOrder
from game.scenes.skip3.entries import OPEN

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
