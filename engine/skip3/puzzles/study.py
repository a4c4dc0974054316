"""Every line of play from one row, so that the generator can ask what its wins have in common."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.cards import Card
from engine.skip3.puzzles.solver import Chances
from engine.skip3.rules import Move
from engine.skip3.solvers.packed import move_between, next_rows, pack

Row = tuple[Card, ...]


class Play(NamedTuple):
    """A move in its place. It `wins` if one pile can still be reached afterwards."""

    before: Row
    move: Move
    after: Row
    wins: bool

    @property
    def is_jump(self) -> bool:
        return self.before.index(self.move.card) - self.before.index(self.move.onto) > 1


class Study:
    def __init__(self, row: Row, chances: Chances | None = None) -> None:
        self.row = row
        self._chances = Chances() if chances is None else chances
        self._plays: dict[Row, list[Play]] = {}
        self.chance = self._chances[pack(row)]
        self.openings = self.plays(row)

    def plays(self, row: Row) -> list[Play]:
        """Every legal move: the steps from the left, then the jumps."""
        if row not in self._plays:
            packed = pack(row)
            self._plays[row] = [
                _play(row, move_between(packed, following), self._chances[following] > 0)
                for following in next_rows(packed)
            ]
        return self._plays[row]

    def winning_plays(self, row: Row) -> list[Play]:
        return [play for play in self.plays(row) if play.wins]

    def plays_on_the_way(self) -> Iterator[Play]:
        """Every legal move, good or bad, from every row that can be reached and won."""
        rows = {self.row}
        while plays := [play for row in rows for play in self.plays(row)]:
            yield from plays
            rows = {play.after for play in plays if play.wins}

    def breadth(self) -> int:
        """Grows with the rows that can be reached, and with those of them that can be won."""
        return len(self._chances) * sum(chance > 0 for chance in self._chances.values())

    def fewest(self, counts: Callable[[Play], bool]) -> int:
        """The fewest such plays that a winning line can make do with."""
        known: dict[Row, int] = {}

        def from_row(row: Row) -> int:
            if row not in known:
                totals = [counts(play) + from_row(play.after) for play in self.winning_plays(row)]
                known[row] = min(totals, default=0)
            return known[row]

        return from_row(self.row)

    def needs(self, counts: Callable[[Play], bool]) -> bool:
        """Whether there is a win, and every win has such a play."""
        return self.fewest(counts) > 0

    def tempting_opening(self) -> Play:
        """The start of the longest run by one card; of equals, what leaves the most moves."""
        return max(self.openings, key=lambda play: (self._run(play), len(self.plays(play.after))))

    def is_won_by_habit(self) -> bool:
        """Whether it is enough always to move the leftmost pile that can, or the rightmost."""
        for choose in (min, max):
            row = self.row
            while plays := self.plays(row):
                row = choose(plays, key=lambda play: play.before.index(play.move.card)).after
            if len(row) == 1:
                return True
        return False

    def _run(self, play: Play) -> int:
        onward = (later for later in self.plays(play.after) if later.move.card == play.move.card)
        return 1 + max(map(self._run, onward), default=0)


def _play(row: Row, move: Move, wins: bool) -> Play:
    after = [move.card if card == move.onto else card for card in row if card != move.card]
    return Play(row, move, tuple(after), wins)
