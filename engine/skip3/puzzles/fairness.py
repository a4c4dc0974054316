"""How hard a puzzle is to reason out, and the five grades of fair puzzle.

A row is plainly lost if it has more than one pile and either no move, or top cards that fall into
two groups with no match between them. A puzzle is fair if every losing move soon leads to such a
row. Each row here is packed into an integer: see `solvers/packed.py`.
"""

from math import fsum
from typing import NamedTuple

from engine.skip3.puzzles.solver import is_one_pile
from engine.skip3.solvers.packed import next_rows, unpack


class Grade(NamedTuple):
    """The limits on a puzzle's length and `Difficulty` in one grade.

    A puzzle must have exactly this `lookahead`. `lines`, `chance` and `careful` are upper limits.
    """

    piles: range
    lookahead: int
    lines: int
    chance: float
    careful: float = 1


GRADES = {
    1: Grade(range(5, 8), lookahead=0, lines=1, chance=0.15),
    2: Grade(range(7, 10), lookahead=1, lines=3, chance=0.03),
    3: Grade(range(9, 12), lookahead=2, lines=6, chance=0.005),
    4: Grade(range(11, 14), lookahead=3, lines=12, chance=0.001),
    5: Grade(range(11, 14), lookahead=3, lines=12, chance=0.001, careful=0.02),
}


class Difficulty(NamedTuple):
    """How hard a row is to reason out.

    For a lost row, `lookahead` and `lines` measure the work of showing that it is lost. For a
    winnable row, they are the largest values among the lost rows that it can lead to.
    """

    chance: float
    """The chance that random moves win. It is 0 if the row is lost."""
    careful: float
    """The same chance, for a player who never picks a move that leaves the row plainly lost."""
    lookahead: int
    """The most moves that it takes to reach a plainly lost row."""
    lines: int
    """The number of move sequences that end in a plainly lost row."""


_WON = Difficulty(1, 1, 0, 0)
_PLAINLY_LOST = Difficulty(0, 0, 0, 1)


class FairRows(dict[int, Difficulty | None]):
    """Measures the difficulty of packed rows as they are looked up, and remembers the answers.

    A row maps to None if its lookahead or its number of lines is over the limit of `grade`.
    """

    def __init__(self, grade: Grade) -> None:
        self._grade = grade

    def __missing__(self, row: int) -> Difficulty | None:
        found = self._measure(row)
        if found and (found.lookahead > self._grade.lookahead or found.lines > self._grade.lines):
            found = None
        self[row] = found
        return found

    def _measure(self, row: int) -> Difficulty | None:
        if is_one_pile(row):
            return _WON
        if not (rows := next_rows(row)) or is_split(row):
            return _PLAINLY_LOST
        measured = []
        for following in rows:
            # No row is easier than one that it leads to, so one unfair row makes this unfair.
            if (difficulty := self[following]) is None:
                return None
            measured.append(difficulty)
        chances, carefuls, lookaheads, lines = zip(*measured, strict=True)
        # Unlike `sum`, `fsum` rounds alike in every version of Python.
        if chance := fsum(chances) / len(rows):
            careful = fsum(carefuls) / (len(rows) - measured.count(_PLAINLY_LOST))
            return Difficulty(chance, careful, max(lookaheads), max(lines))
        return Difficulty(0, 0, 1 + max(lookaheads), sum(lines))


def is_split(row: int) -> bool:
    """Return whether the cards fall into two groups with no match between them."""
    reached, *rest = unpack(row)
    while rest:
        apart = []
        for code in rest:
            if code & reached:
                reached |= code
            else:
                apart.append(code)
        if len(apart) == len(rest):
            return True
        rest = apart
    return False
