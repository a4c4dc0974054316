"""The lessons: short puzzles that each show one idea.

Saved progress refers to a lesson by its number, so their order never changes.
"""

from typing import NamedTuple

from engine.cards import Card
from engine.deals import Puzzle, PuzzleSet
from engine.deck import distinct_cards
from engine.reasons import Phrase


class Lesson(NamedTuple):
    title: Phrase
    text: Phrase
    moral: Phrase
    """What the lesson ends by stating, in the words that hints and reasons use."""
    cards: tuple[Card, ...]
    card: Card
    """The card whose matches are drawn until the first move, and that a hint starts from."""


def _lesson(title: Phrase, text: Phrase, moral: Phrase, row: str, card: str) -> Lesson:
    return Lesson(title, text, moral, distinct_cards(row), Card.parse(card))


LESSONS = (
    _lesson(
        Phrase("Order matters"),
        Phrase("4♠ matches only 4♥. One of the two moves here would cover 4♥."),
        Phrase("Before a move, look at the card that it covers."),
        "4S JH 4H 8H",
        "4S",
    ),
    _lesson(
        Phrase("Jump three places"),
        Phrase("The move next door is not always the one. 4♦ can jump over two piles, onto A♦."),
        Phrase("A match is in reach when it is 1 or 3 places away."),
        "4C AD 4H 7H 4D",
        "AD",
    ),
    _lesson(
        Phrase("Keep the only match"),
        Phrase("Q♥ matches only K♥. If K♥ is covered too soon, nothing can join Q♥."),
        Phrase("If a card matches only one other, that match is a link. Every win plays it."),
        "QH 4D KS JD KH KD",
        "QH",
    ),
    _lesson(
        Phrase("Step or jump"),
        Phrase("8♣ can go onto K♣ or onto 2♣. Cover the one that no other card needs."),
        Phrase("Do not cover the only match of another card."),
        "8D 2C 2H KC 8C",
        "8C",
    ),
    _lesson(
        Phrase("Save it for last"),
        Phrase("J♦ matches only 8♦. After that move it matches nothing, so make it last."),
        Phrase("If a card covers its only match, that has to be the last move."),
        "5H 8S 4H 8D JD 8H",
        "JD",
    ),
    _lesson(
        Phrase("The linking card"),
        Phrase("Only 3♠ links 6♠ and A♠ with the rest. If it is covered, the row splits."),
        Phrase("Do not cover the only link between two parts of the row."),
        "QC 6S 3H AS TC 3S 3C",
        "3S",
    ),
    _lesson(
        Phrase("Count as gaps close"),
        Phrase("2♦ is four places from 2♠. When a pile between them goes, that will be three."),
        Phrase("A match 4 or 2 apart comes into reach if a pile between them goes."),
        "2S AH 2H 5H 2D QH",
        "2D",
    ),
    _lesson(
        Phrase("Two is out of reach"),
        Phrase("2♦ is three places from Q♦. If a pile between them goes first, the jump is gone."),
        Phrase("Play a link while it is in reach: 3 apart soon becomes 2."),
        "5S QD 2S TS 2D",
        "QD",
    ),
    _lesson(
        Phrase("Jump twice"),
        Phrase("A♥ is six places from A♠. That is two jumps, if the first lands on a match."),
        Phrase("A card can come into reach of its match by moving."),
        "AS 7H 4C 5H 9C 7C AH",
        "AH",
    ),
    _lesson(
        Phrase("The first pile stays"),
        Phrase("3♥ can never move, so a match must come to it. Work out which one gets there."),
        Phrase("The first pile never moves, so a match has to come into reach of it."),
        "3H JD 3D 7C 7D JH 4D",
        "3H",
    ),
    _lesson(
        Phrase("Two links"),
        Phrase(
            "K♠ matches only A♠, and 10♣ only 7♣. Both links are in reach, "
            "but one of the two jumps would spoil the other."
        ),
        Phrase("Of two links in reach, first play the one that leaves the other in reach."),
        "KS AD TC AS 7D 7C",
        "TC",
    ),
    _lesson(
        Phrase("One of two"),
        Phrase(
            "10♦ matches only A♦ and 10♥. A♦ is 2 away, and cannot come into reach. "
            "Hold 10♦ to pin it, and keep the other match."
        ),
        Phrase("Pin the card with the fewest matches. If one is out of reach, keep the other."),
        "8C AD 3C TD TH 3H AC",
        "TD",
    ),
)


def lesson_puzzle(number: int) -> Puzzle:
    return Puzzle(LESSONS[number - 1].cards, PuzzleSet.LESSONS, number)


def lesson_of(cards: tuple[Card, ...]) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.cards == cards), None)
