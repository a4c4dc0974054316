"""What a review has to say about each move of a game."""

from enum import Enum, auto
from typing import Generic, NamedTuple

from engine.history import S


class Grade(Enum):
    FORCED = auto()
    GOOD = auto()
    MISTAKE = auto()
    UNSURE = auto()


class Note(NamedTuple, Generic[S]):
    """On the move made after `cursor` steps. `height` is its bar's in the chart.

    A bar that is only the best that the solver found, and so not `is_exact`, is drawn hollow.
    """

    cursor: int
    move: S
    grade: Grade
    height: float
    title: str
    text: str
    better: S | None = None
    is_exact: bool = True


class Notes(NamedTuple, Generic[S]):
    """`measure` names the chart's heights, and `legend` its grades."""

    moves: list[Note[S]]
    measure: str
    legend: dict[Grade, str]
