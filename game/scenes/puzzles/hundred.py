"""The fixed puzzles in `decks/puzzles`: a hundred in ten chapters, and two years of daily rows.

They can all be won, but most need trial and error. Saved progress refers to them, so they must
never change.
"""

from datetime import date
from functools import cache
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

from engine.cards import Card, Rank, Suit
from engine.deals import Puzzle, Shelf
from engine.reasons import Phrase
from game.desktop.errors import RefusalError
from game.words import tr

CHAPTER_LENGTH = 10
LAST_PUZZLE = 100

_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)
_PLAIN = tuple(rank for rank in Rank if rank not in _COURT)
_SUIT_ORDERS = tuple(permutations(Suit))


class Chapter(NamedTuple):
    title: Phrase
    idea: Phrase


CHAPTERS: tuple[Chapter, ...] = (
    Chapter(
        Phrase("Order matters"),
        Phrase("A move made too soon can spoil another, so look at what it would cover."),
    ),
    Chapter(
        Phrase("Jump three places"),
        Phrase("When moving next door leads nowhere, jump three places to the left."),
    ),
    Chapter(
        Phrase("The only link"),
        Phrase("Find the card that matches just one other, and keep that other uncovered."),
    ),
    Chapter(
        Phrase("Close the gap"),
        Phrase("A match four places away comes within a jump once a pile between them goes."),
    ),
    Chapter(
        Phrase("Step or jump"),
        Phrase("When a pile can go to either place, cover the card that you no longer need."),
    ),
    Chapter(
        Phrase("The long journey"),
        Phrase("Find the one card that can move again and again, and clear its way."),
    ),
    Chapter(
        Phrase("Let it wait"),
        Phrase("One of the moves that you can make now must wait until half the row is gone."),
    ),
    Chapter(
        Phrase("The rare suit"),
        Phrase("Find the suit with the fewest cards, and get rid of it before any other."),
    ),
    Chapter(
        Phrase("A rank for last"),
        Phrase("Keep the rank with the most cards on top, and join two of them last."),
    ),
    Chapter(
        Phrase("Plan the ending"),
        Phrase("Only one card can finish on top, so work out which and never cover it."),
    ),
)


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
