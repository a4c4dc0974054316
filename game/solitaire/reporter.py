"""Turns what happens in a game into facts, and reads back what the game counts as."""

from game.storage.counting import Counting, Standing, judge, prospect
from game.storage.facts import Fact, Kind, line_of
from game.storage.rows import SavedGame
from game.storage.store import Store


class Reporter:
    """Gathers the facts of one saved game until they are written with it."""

    def __init__(self, store: Store, saved: SavedGame, counting: Counting) -> None:
        self._store = store
        self._saved = saved
        self._counting = counting
        self._pending: list[Fact] = []
        self.unreported_seconds = 0.0
        self._sitting: Fact | None = None
        """The last report of the time spent in this sitting."""
        self._revision: object = None
        self._facts: list[Fact] = []
        self._standings: dict[tuple[bool, bool], Standing] = {}

    def has_reported(self, kind: Kind) -> bool:
        facts = (*self._stored_facts(), *self._pending)
        return any(fact.kind == kind and fact.uid == self._saved.uid for fact in facts)

    def report(self, kind: Kind) -> None:
        self._pending.append(self._new_fact(kind))

    def report_leaving_the_line(self, kind: Kind) -> None:
        """Report an undo or a branch, which leaves the steps that were last saved."""
        self._pending.append(self._new_fact(kind)._replace(line=line_of(self._saved.steps)))

    def report_a_move(self) -> None:
        sitting = self._report_the_sitting()
        self._pending.append(self._new_fact(Kind.MOVED)._replace(since=sitting.since))

    def report_the_end(self, result: int, moves: int, steps: str) -> None:
        self._report_any_time()
        end = self._new_fact(Kind.ENDED)._replace(result=result, moves=moves, line=line_of(steps))
        self._pending.append(end)

    def take_facts(self) -> list[Fact]:
        """Return all that has not been written yet, the time that has passed included."""
        self._report_any_time()
        facts = self._pending
        self._pending = []
        return facts

    def standing(self, is_at_its_end: bool, has_gone_back: bool) -> Standing:
        """Return what the game counted as at its end or, short of that, would if it ended next."""
        facts = self._stored_facts()
        asked = (is_at_its_end, has_gone_back)
        if asked not in self._standings:
            ended = self._standing_at_the_end(facts) if is_at_its_end else None
            left = line_of(self._saved.steps) if has_gone_back else None
            self._standings[asked] = ended or prospect(facts, self._counting, self._saved.uid, left)
        return self._standings[asked]

    def _standing_at_the_end(self, facts: list[Fact]) -> Standing | None:
        saved = self._saved
        line = line_of(self._saved.steps)
        standings = judge(facts, self._counting).standings
        own = [each for each in standings if (each.uid, each.result) == (saved.uid, saved.result)]
        return max(own, key=lambda each: each.line == line, default=None)

    def _stored_facts(self) -> list[Fact]:
        if (revision := self._store.revision) != self._revision:
            self._revision = revision
            self._facts = self._store.facts_bearing_on(self._saved)
            self._standings = {}
        return self._facts

    def _new_fact(self, kind: Kind) -> Fact:
        at = self._pending[-1].at + 1 if self._pending else self._store.next_time()
        return Fact(self._saved.uid, at, kind, since=at)

    def _report_any_time(self) -> None:
        if self.unreported_seconds:
            self._report_the_sitting()

    def _report_the_sitting(self) -> Fact:
        report = self._new_fact(Kind.SPENT)
        last = self._sitting
        seconds = self.unreported_seconds
        self.unreported_seconds = 0.0
        # A sitting stops at any end of these cards, whose time later play must leave alone.
        ends = (fact.at for fact in self._stored_facts() if fact.kind == Kind.ENDED)
        if last and max(ends, default=0) < last.since:
            report = report._replace(since=last.since)
            seconds += last.seconds or 0
        self._sitting = report._replace(seconds=seconds)
        self._pending.append(self._sitting)
        return self._sitting
