"""What a game's score counts, and how its statistics are shown."""

from collections.abc import Callable
from typing import NamedTuple

from engine.reasons import Phrase
from game.storage.statistics import Summary


class Figure(NamedTuple):
    name: Phrase
    value: Callable[[Summary], float | None]
    form: str = ""


class Scoring(NamedTuple):
    """Lower is better. `bins` are the lowest results of the histogram's bars."""

    left: Phrase
    chart_title: Phrase
    bins: tuple[int, ...]
    figures: tuple[Figure, ...]
    win: int
    """The score of a won game."""
    is_all_or_nothing: bool = False
    """Whether only a win counts, so that the solver gives no line short of one."""
    is_judged: bool = False
    """Whether a finished game's choices are given a cost."""


BEST = Figure(Phrase("Best"), lambda summary: summary.best)
AVERAGE = Figure(Phrase("Average"), lambda summary: summary.average, ".1f")
OVER_PAR = Figure(Phrase("Over par"), lambda summary: summary.over_par, "+.1f")
WIN_RATE = Figure(Phrase("Win rate"), lambda summary: summary.share_with(0), ".0%")

PILES = Scoring(
    Phrase("{count} pile left", "{count} piles left"),
    Phrase("Finished games, by piles left"),
    bins=tuple(range(1, 16)),
    figures=(BEST, AVERAGE),
    win=1,
)
CARDS = Scoring(
    Phrase("{count} card left", "{count} cards left"),
    Phrase("Finished games, by cards left"),
    bins=(0, 1, 14, 27, 40),
    figures=(BEST, AVERAGE, WIN_RATE),
    win=0,
    is_all_or_nothing=True,
)
