"""What the saved games add up to."""

from datetime import date, timedelta
from typing import NamedTuple

from game.storage.rows import GAMES
from game.storage.store import Store

_RECENT = 100


class Summary(NamedTuple):
    """`results` counts the finished games by their result."""

    results: dict[int, int]
    abandoned: int
    over_par: float | None

    @property
    def finished(self) -> int:
        return sum(self.results.values())

    @property
    def best(self) -> int | None:
        return min(self.results, default=None)

    @property
    def average(self) -> float | None:
        total = sum(result * count for result, count in self.results.items())
        return total / self.finished if self.results else None

    def share_with(self, result: int) -> float | None:
        """Of all the games that were begun."""
        begun = self.finished + self.abandoned
        return self.results.get(result, 0) / begun if begun else None


class Record(NamedTuple):
    id: int
    day: str
    number: int | None
    result: int | None
    par: int | None
    helped: bool


def summary(store: Store, game: str, helped: bool) -> Summary:
    """The game in progress is not abandoned, and nor is one in which no move was made."""
    these = f"FROM {GAMES} WHERE game = ?1 AND helped = ?2"
    newest = f"SELECT max(turn) FROM {GAMES} WHERE game = ?1"
    results = store.query(
        f"SELECT result, count(*) {these} AND result NOT NULL GROUP BY result", game, helped
    )
    abandoned = f"count(CASE WHEN result IS NULL AND moves AND turn < ({newest}) THEN 1 END)"
    totals = store.query(f"SELECT {abandoned}, avg(result - par) {these}", game, helped)
    return Summary(dict(results), *(totals[0] if totals else (0, None)))


def recent(store: Store, game: str) -> list[Record]:
    sql = (
        f"SELECT id, day, number, result, par, helped FROM {GAMES} "
        "WHERE game = ? AND (moves OR result NOT NULL) ORDER BY turn DESC LIMIT ?"
    )
    return [Record(*row) for row in store.query(sql, game, _RECENT)]


def streak(store: Store, today: date) -> int:
    """Days played in a row, up to today or, if there is still time today, up to yesterday."""
    played = {day for [day] in store.query("SELECT day FROM days")}
    last = today if today.isoformat() in played else today - timedelta(1)
    days = 0
    while (last - timedelta(days)).isoformat() in played:
        days += 1
    return days
