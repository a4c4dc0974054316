"""Reads a solitaire's games with their facts, and has each judged by the one rule."""

from collections import defaultdict
from typing import NamedTuple, Protocol

from game.storage.counting import Counting, Standing, is_tried_afresh, judge
from game.storage.facts import SELECT_FACTS, Fact
from game.storage.rows import HAS_THE_CARDS
from game.storage.store import Store


class Counted(Protocol):
    """A solitaire, as far as its records go."""

    @property
    def id(self) -> str: ...

    @property
    def counting(self) -> Counting: ...


class Dealt(NamedTuple):
    """The columns of a saved game that its record shows. `SavedGame` describes them."""

    id: int
    uid: str
    deck: str
    layout: str | None
    number: int | None
    daily: str | None
    grade: int | None
    day: str
    moves: int
    result: int | None
    par: int | None
    cost: float | None
    house: int | None
    house_score: int | None


_DEALT = ", ".join(Dealt._fields)


class Record(NamedTuple):
    """One game, and what it counts as."""

    game: Dealt
    standing: Standing


class Records(NamedTuple):
    games: list[Record]
    """The games in the order in which they were last played."""
    seconds: float
    """All the time that was spent on their cards."""


def records_of(store: Store, solitaire: Counted, cards: str | None = None) -> Records:
    """Return the records of a solitaire's games: all of them, or those of some `cards`."""
    these, values = (
        (HAS_THE_CARDS, [solitaire.id, cards]) if cards else ("game = ?", [solitaire.id])
    )
    copies = defaultdict[str, list[Dealt]](list)
    for row in store.query(f"SELECT {_DEALT} FROM valid_games WHERE {these}", *values):
        copies[row[1]].append(Dealt._make(row))

    by_cards = defaultdict[str, list[Fact]](list)
    uids = f"SELECT uid FROM saved_games WHERE {these}"
    for fact in map(Fact._make, store.query(f"{SELECT_FACTS} WHERE uid IN ({uids})", *values)):
        for game in copies.get(fact.uid, [])[:1]:
            alone = is_tried_afresh(game.grade)
            by_cards[game.uid if alone else game.layout or game.deck].append(fact)

    judgements = [judge(facts, solitaire.counting) for facts in by_cards.values()]
    records = [
        Record(_copy_with(standing.result, copies[standing.uid]), standing)
        for judgement in judgements
        for standing in judgement.standings
    ]
    records.sort(key=lambda record: (record.standing.played_at, record.standing.uid))
    return Records(records, sum(judgement.seconds for judgement in judgements))


def _copy_with(result: int | None, copies: list[Dealt]) -> Dealt:
    """Return the copy of a game that came to this result, or else the one that went furthest."""
    return max(copies, key=lambda copy: (copy.result == result, copy.moves, copy.day))
