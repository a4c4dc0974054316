"""The fixed puzzles in `decks/puzzles`: a hundred by number, and two years of daily rows.

They can all be won, but most need trial and error. Saved progress refers to them, so they must
never change.
"""

from datetime import date
from functools import cache
from importlib.resources import files
from itertools import permutations

from engine.cards import Card, Rank, Suit
from engine.deals import Puzzle, Shelf
from game.desktop.errors import RefusalError
from game.words import tr

LAST_PUZZLE = 100

_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)
_PLAIN = tuple(rank for rank in Rank if rank not in _COURT)
_SUIT_ORDERS = tuple(permutations(Suit))


def of_the_hundred(number: int) -> Puzzle:
    if not 1 <= number <= LAST_PUZZLE:
        raise RefusalError(
            tr(
                "There is no puzzle {number}: they run from 1 to {last}.",
                number=number,
                last=LAST_PUZZLE,
            )
        )
    return Puzzle(_cards(_shipped_rows("ladder.txt")[number - 1]), Shelf.HUNDRED, number)


def daily_row(day: date) -> tuple[Card, ...]:
    """Return the fixed row for a date.

    When the file's rows run out, they repeat with their suits and ranks swapped around.
    """
    rows = _shipped_rows("daily.txt")
    # Ordinal day 1 is a Monday, and the file's first row is also for a Monday.
    lap, index = divmod(day.toordinal() - 1, len(rows))
    return tuple(_renamed(card, lap) for card in _cards(rows[index]))


def _renamed(card: Card, lap: int) -> Card:
    """Return the card that replaces `card` on pass number `lap` through the file of daily rows.

    Suits and ranks are swapped consistently, so the same pairs of cards still match.
    """
    ranks = _COURT if card.rank in _COURT else _PLAIN
    suits = _SUIT_ORDERS[lap % len(_SUIT_ORDERS)]
    rank = ranks[(ranks.index(card.rank) + lap) % len(ranks)]
    return Card(rank, suits[_SUIT_ORDERS[0].index(card.suit)])


def _cards(row: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, row.split()))


@cache
def _shipped_rows(name: str) -> tuple[str, ...]:

    text = (files("decks") / "puzzles" / name).read_text(encoding="utf-8")
    return tuple(line for line in text.splitlines() if not line.startswith("#"))
