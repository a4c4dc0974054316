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
    is_judged: bool = False
    """Whether the solver works out how many piles the player's choices lost in a finished game."""


PILES = Scoring(
    Phrase("{count} pile left", "{count} piles left"),
    bins=tuple(range(1, 16)),
    figures=(
        Figure(Phrase("Finished"), lambda summary: summary.finished),
        Figure(Phrase("Unfinished"), lambda summary: summary.unfinished),
        Figure(Phrase("Clean"), lambda summary: summary.clean.total()),
        Figure(Phrase("Best clean"), lambda summary: summary.best),
        Figure(Phrase("Average"), lambda summary: summary.average, partial(numeral, spec=".1f")),
    ),
)
CARDS = Scoring(
    Phrase("{count} card left", "{count} cards left"),
    figures=(
        Figure(Phrase("Played"), lambda summary: summary.played),
        Figure(Phrase("Wins"), lambda summary: summary.wins.total),
        Figure(Phrase("Clean wins"), lambda summary: summary.clean[0]),
        Figure(Phrase("Win rate"), lambda summary: summary.win_rate, partial(numeral, spec=".0%")),
        Figure(Phrase("Win streak"), lambda summary: summary.wins.streak),
        Figure(Phrase("Best streak"), lambda summary: summary.wins.best_streak),
        Figure(Phrase("Best time"), lambda summary: summary.wins.best_time, clock_time),
        Figure(Phrase("Fewest moves"), lambda summary: summary.wins.fewest_moves),
    ),
)
