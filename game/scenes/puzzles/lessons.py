"""The lessons: short puzzles that each show one idea.

Saved progress refers to a lesson by its number, so their order never changes.
"""

from typing import NamedTuple

from engine.cards import Card
from engine.deals import Puzzle, Shelf
from engine.deck import distinct_cards
from engine.reasons import Phrase
from engine.skip3.rules import Move


class Lesson(NamedTuple):
    title: Phrase
    text: Phrase
    cards: tuple[Card, ...]
    trap: Move
    """The losing first move that the lesson warns of."""
    card: Card | None
    """The card whose matches are drawn until the first move."""


def _lesson(title: Phrase, text: Phrase, row: str, trap: str, card: str = "") -> Lesson:
    shown = Card.parse(card) if card else None
    return Lesson(title, text, distinct_cards(row), Move.parse(trap), shown)


LESSONS = (
    _lesson(
        Phrase("Order matters"),
        Phrase("A move made too soon can spoil another. See what each move would cover."),
        "4S JH 4H 8H",
        "8H>4H",
    ),
    _lesson(
        Phrase("Jump three places"),
        Phrase("The move next door is not always the one. 4♦ can jump over two piles, onto A♦."),
        "4C AD 4H 7H 4D",
        "7H>4H",
        "4D",
    ),
    _lesson(
        Phrase("Keep the only match"),
        Phrase("Q♥ matches only K♥. Cover K♥ too soon, and nothing can ever join Q♥."),
        "QH 4D KS JD KH KD",
        "KD>KH",
        "QH",
    ),
    _lesson(
        Phrase("Step or jump"),
        Phrase("8♣ can go onto K♣ or onto 2♣. Cover the one that no other card needs."),
        "8D 2C 2H KC 8C",
        "8C>2C",
        "8C",
    ),
    _lesson(
        Phrase("Save it for last"),
        Phrase("J♦ matches only 8♦. After that move it matches nothing, so make it last."),
        "5H 8S 4H 8D JD 8H",
        "JD>8D",
        "JD",
    ),
    _lesson(
        Phrase("The linking card"),
        Phrase("Only 3♠ links 6♠ and A♠ with the rest. Cover it now, and the row falls in two."),
        "QC 6S 3H AS TC 3S 3C",
        "3C>3S",
        "3S",
    ),
    _lesson(
        Phrase("Count as gaps close"),
        Phrase("2♦ is four places from 2♠. When a pile between them goes, that will be three."),
        "2S AH 2H 5H 2D QH",
        "QH>2H",
        "2D",
    ),
    _lesson(
        Phrase("Two is out of reach"),
        Phrase("2♦ is three places from Q♦. If a pile between them goes first, the jump is gone."),
        "5S QD 2S TS 2D",
        "TS>5S",
        "2D",
    ),
    _lesson(
        Phrase("Jump twice"),
        Phrase("A♥ is six places from A♠. That is two jumps, if the first lands on a match."),
        "AS 7H 4C 5H 9C 7C AH",
        "7C>4C",
        "AH",
    ),
    _lesson(
        Phrase("The first pile stays"),
        Phrase("3♥ can never move, so a match must come to it. Work out which one gets there."),
        "3H JD 3D 7C 7D JH 4D",
        "3D>JD",
        "3H",
    ),
    _lesson(
        Phrase("Who ends on top"),
        Phrase(
            "The card that ends on top is never covered. Here only one card can: find it first."
        ),
        "KS AD TC AS 7D 7C",
        "7C>7D",
    ),
    _lesson(
        Phrase("Look one move ahead"),
        Phrase("A move can look safe and still lose. Before you make it, picture the next one."),
        "8C AD 3C TD TH 3H AC",
        "3H>TH",
    ),
)


def lesson_puzzle(number: int) -> Puzzle:
    return Puzzle(LESSONS[number - 1].cards, Shelf.LESSONS, number)


def lesson_of(cards: tuple[Card, ...]) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.cards == cards), None)
