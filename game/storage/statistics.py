"""The sums over a solitaire's records: totals, streaks, daily results and the days played."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.storage.counting import Standing
from game.storage.facts import Kind
from game.storage.records import Counted, Record, Records, records_of
from game.storage.store import Store

_RECENT = 100


class Run(NamedTuple):
    """How many games in a row have succeeded: up to the last one, and at the most."""

    now: int
    longest: int

    @staticmethod
    def of(successes: Iterable[bool]) -> "Run":
        now = longest = 0
        for success in successes:
            now = now + 1 if success else 0
            longest = max(longest, now)
        return Run(now, longest)


class Summary(NamedTuple):
    """The totals for one solitaire. `results` maps each final score to its number of games."""

    results: Counter[int]
    clean: Counter[int]
    """The same, for the clean games alone."""
    unfinished: int
    decided: int
    """The games that have ended, or were left for another after a real choice."""
    wins: int
    clean_wins: int
    run: Run
    clean_run: Run
    best_time: float | None
    """The time of the quickest clean win."""
    fewest_moves: int | None
    """The moves of the shortest clean win."""
    seconds: float
    """The time played in all."""

    @property
    def finished(self) -> int:
        return self.results.total()

    @property
    def played(self) -> int:
        return self.finished + self.unfinished

    @property
    def best(self) -> int | None:
        """The best result of a clean game."""
        return min(self.clean, default=None)

    @property
    def average(self) -> float | None:
        total = sum(result * count for result, count in self.results.items())
        return total / self.finished if self.results else None

    @property
    def win_rate(self) -> float | None:
        """The share of the decided games that were won, or None if there are none."""
        return self.wins / self.decided if self.decided else None


def summary(records: Records, win: int) -> Summary:
    """Return the totals of the games that were played, except those from a custom position."""
    games = [standing for game, standing in records.games if standing.played_at and not game.layout]
    results = [(each.result, each.is_clean) for each in games if each.result is not None]
    clean_wins = [each for each in games if each.result == win and each.is_clean]
    in_runs = _decided(games)
    return Summary(
        results=Counter(result for result, _ in results),
        clean=Counter(result for result, is_clean in results if is_clean),
        unfinished=len(games) - len(results),
        decided=len(in_runs),
        wins=sum(each.result == win for each in games),
        clean_wins=len(clean_wins),
        run=Run.of(each.result == win for each in in_runs),
        clean_run=Run.of(each.result == win and each.is_clean for each in in_runs),
        best_time=min((each.seconds for each in clean_wins if each.seconds), default=None),
        fewest_moves=min((each.moves for each in clean_wins if each.moves), default=None),
        seconds=records.seconds,
    )


def _decided(games: list[Standing]) -> list[Standing]:
    """Return the games that have ended, or were left for another after a real choice."""
    return [
        each
        for each in games
        if each.result is not None or (each.has_chosen and each is not games[-1])
    ]


def recent(records: Records) -> list[Record]:
    """Return the games that were played last, newest first.

    A game that began from a custom position is listed only while it is unfinished.
    """
    listed = [
        Record(game, standing)
        for game, standing in records.games
        if standing.played_at and not (game.layout and standing.result is not None)
    ]
    return listed[::-1][:_RECENT]


def showing_skill(records: Records) -> list[Record]:
    """Return the recent games whose choices show the player's skill, oldest first."""
    return [
        Record(game, standing)
        for game, standing in records.games
        if standing.result is not None and standing.is_clean and standing.has_chosen
    ][-_RECENT:]


def best_clean(store: Store, solitaire: Counted, other_than: str = "") -> int | None:
    """Return the best result of a clean game, leaving out the game with one id."""
    # Judging the best games first, and no more than it takes, keeps this quick in a large file.
    ends = "FROM valid_games WHERE game = ? AND result NOT NULL AND layout IS NULL"
    for result, deck in store.query(f"SELECT result, deck {ends} ORDER BY result", solitaire.id):
        for _, standing in records_of(store, solitaire, deck).games:
            if standing.result == result and standing.is_clean and standing.uid != other_than:
                return int(result)
    return None


def count_wins(store: Store, solitaire: Counted) -> int:
    """Return how many games were won. A win stands, so no game needs to be judged."""
    sql = """SELECT count(DISTINCT uid) FROM valid_games
        WHERE game = ? AND result = ? AND layout IS NULL"""
    return sum(count for [count] in store.query(sql, solitaire.id, solitaire.counting.win))


class Tally(NamedTuple):
    """How the games against one level of the house have gone."""

    won: int
    tied: int
    lost: int


def tally(store: Store, solitaire: Counted, level: int) -> Tally:
    """Return how many games were won, tied and lost against a level. Every such end stands."""
    counts = "total(result < house_score), total(result = house_score), total(result > house_score)"
    # Two windows may each hold a copy of one game. An end counts once, as it does in `judge`.
    ends = """SELECT fact.result AS result, max(house_score) AS house_score
        FROM valid_games JOIN valid_facts AS fact USING (uid)
        WHERE game = ? AND house = ? AND kind = ? GROUP BY uid, line"""
    rows = store.query(f"SELECT {counts} FROM ({ends})", solitaire.id, level, Kind.ENDED)
    return Tally(*map(int, rows[0])) if rows else Tally(0, 0, 0)


def daily_results(
    store: Store, solitaire: Counted, first: date, last: date
) -> dict[date, list[Record]]:
    """Return each date's daily games that were finished or, if only a win counts, were won.

    Each counts once: by its clean game, or else its first. Puzzles come in the order of grades.
    """
    sql = "SELECT DISTINCT deck FROM valid_games WHERE game = ? AND daily BETWEEN ? AND ?"
    decks = store.query(sql, solitaire.id, str(first), str(last))
    records = [each for [deck] in decks for each in records_of(store, solitaire, deck).games]
    records.sort(key=lambda each: (each.game.grade or 0, not each.standing.is_clean))
    counting = solitaire.counting
    best = defaultdict[date, dict[int | None, Record]](dict)
    for game, standing in records:
        is_done = standing.result == counting.win or not counting.only_a_win_counts
        if (
            is_done
            and standing.result is not None
            and str(first) <= (game.daily or "") <= str(last)
        ):
            day = date.fromisoformat(game.daily or "")
            best[day].setdefault(game.grade, Record(game, standing))
    return {day: list(results.values()) for day, results in best.items()}


def results_of_the_day(store: Store, solitaire: Counted, day: date) -> list[Record]:
    return daily_results(store, solitaire, day, day).get(day, [])


def streak(store: Store, today: date) -> int:
    """Return how many days in a row have been played, ending today or else yesterday."""
    played = {day for [day] in store.query("SELECT day FROM days")}
    last = today if today.isoformat() in played else today - timedelta(1)
    days = 0
    while (last - timedelta(days)).isoformat() in played:
        days += 1
    return days


def has_played(store: Store, day: date) -> bool:
    return bool(store.query("SELECT 1 FROM days WHERE day = ?", day.isoformat()))
