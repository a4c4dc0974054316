"""Ranks, suits and cards, and the ways that a card is written as text and read back."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from engine.errors import NotationError


class Rank(IntEnum):
    """A card's value: two is low and ace is high.

    >>> Rank.ACE > Rank.KING
    True
    >>> Rank.TEN.word, Rank.TEN.code, Rank.TEN.letter
    ('ten', '10', 'T')
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def code(self) -> str:
        """The rank as printed on a card: `2` to `10`, `J`, `Q`, `K` or `A`."""
        return str(self.value) if self <= Rank.TEN else self.name[0]

    @property
    def letter(self) -> str:
        """The rank as a single character, with `T` for ten."""
        return "T" if self is Rank.TEN else self.code


class Suit(StrEnum):
    """A card's suit. Each is equal to its name in a deck file.

    >>> Suit("heart").letter, Suit.HEART.is_red
    ('H', True)
    """

    CLUB = "club"
    DIAMOND = "diamond"
    HEART = "heart"
    SPADE = "spade"

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self.letter)]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMOND, Suit.HEART)


class Card(NamedTuple):
    """One of the 52 cards, as an immutable value.

    >>> card = Card.parse("ten heart")
    >>> card == Card(Rank.TEN, Suit.HEART)
    True
    >>> card.words, card.code, card.letters
    ('ten heart', '10H', 'TH')
    """

    rank: Rank
    suit: Suit

    @staticmethod
    def parse(text: str) -> "Card":
        """Return the card written as `ten heart`, `10H`, `TH` or `10♥`, in any letter case."""
        try:
            return _BY_SPELLING[" ".join(text.lower().split())]
        except KeyError:
            raise NotationError(f"{text!r} is not a card; write 'ten heart' or '10H'") from None

    @property
    def words(self) -> str:
        """The card in words, as deck files write it: `ten heart`."""
        return f"{self.rank.word} {self.suit}"

    @property
    def code(self) -> str:
        """The card as its printed rank and its suit's letter: `10H`."""
        return self.rank.code + self.suit.letter

    @property
    def letters(self) -> str:
        """The card as two characters, as moves and FreeCell boards write it: `TH`."""
        return self.rank.letter + self.suit.letter

    @property
    def label(self) -> str:
        """The card as its printed rank and its suit's symbol, as messages show it: `10♥`."""
        return self.rank.code + self.suit.symbol

    def __str__(self) -> str:
        return self.code


ACE_TO_KING = (Rank.ACE, *list(Rank)[:-1])

# Each numbered deal is a fixed shuffle of this order. Changing the order would change every deal.
ALL_CARDS = tuple(Card(rank, suit) for rank in ACE_TO_KING for suit in Suit)

_BY_SPELLING = {
    spelling.lower(): card
    for card in ALL_CARDS
    for spelling in (card.words, card.code, card.letters, card.label)
}
