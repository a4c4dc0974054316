"""What a game's score counts, and how its statistics are shown."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.reasons import Phrase
from game.storage.statistics import Summary
from game.words import clock_time, numeral


class Figure(NamedTuple):
    """One number in the Statistics dialog: its name, how to compute it and how to format it."""

    name: Phrase
    value: Callable[[Summary], float | None]
    written: Callable[[float], str] = numeral


class Scoring(NamedTuple):
    """How a game's score is worded and shown in the statistics. A lower score is better.

    `left` words a score, as in "3 piles left". `bins` holds the lowest score of each bar in the
    chart of piles left, and is empty for a game that has no such chart.
    """

    left: Phrase
    figures: tuple[Figure, ...]
    bins: tuple[int, ...] = ()


_FINISHED = (
    Figure(Phrase("Finished"), lambda summary: summary.finished),
    Figure(Phrase("Unfinished"), lambda summary: summary.unfinished),
)
_WINS = (
    Figure(Phrase("Wins"), lambda summary: summary.wins),
    Figure(Phrase("Win rate"), lambda summary: summary.win_rate, partial(numeral, spec=".0%")),
)
_PILES_LEFT = (
    Figure(Phrase("Clean games"), lambda summary: summary.clean.total()),
    Figure(Phrase("Best clean"), lambda summary: summary.best),
    Figure(Phrase("Average"), lambda summary: summary.average, partial(numeral, spec=".1f")),
)
_TIME_PLAYED = Figure(Phrase("Time played"), lambda summary: summary.seconds, clock_time)

PILES = Scoring(
    Phrase("{count} pile left", "{count} piles left"),
    bins=tuple(range(1, 16)),
    figures=(*_FINISHED, *_WINS, *_PILES_LEFT, _TIME_PLAYED),
)
CLASSIC_PILES = PILES._replace(figures=(*_FINISHED, *_PILES_LEFT, _TIME_PLAYED))
"""One pile is seldom possible in Classic, so it has no rate of wins by that measure."""
CARDS = Scoring(
    Phrase("{count} card left", "{count} cards left"),
    figures=(
        Figure(Phrase("Played"), lambda summary: summary.decided),
        *_WINS,
        Figure(Phrase("Most wins in a row"), lambda summary: summary.run.longest),
        _TIME_PLAYED,
        Figure(Phrase("Clean wins"), lambda summary: summary.clean_wins),
        Figure(Phrase("Clean wins in a row"), lambda summary: summary.clean_run.now),
        Figure(Phrase("Most clean wins in a row"), lambda summary: summary.clean_run.longest),
        Figure(Phrase("Best clean time"), lambda summary: summary.best_time, clock_time),
        Figure(Phrase("Fewest moves, clean"), lambda summary: summary.fewest_moves),
    ),
)
