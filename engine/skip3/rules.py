"""The rules of Skip-3. Classic and Open differ only in where the cards start."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card
from engine.errors import IllegalMoveError, NotationError

REACHES = (1, 3)


class Pile(NamedTuple):
    """A covered card is never seen again, so a pile is its top card and a count."""

    top: Card
    depth: int = 1


class Move(NamedTuple):
    """The pile topped by `card` goes onto the pile topped by `onto`."""

    card: Card
    onto: Card

    @staticmethod
    def parse(text: str) -> "Move":
        card, arrow, onto = text.partition(">")
        if not arrow:
            raise NotationError(f"{text!r} is not a move; write it as '3H>JH'")
        return Move(Card.parse(card), Card.parse(onto))

    def __str__(self) -> str:
        return f"{self.card.letters}>{self.onto.letters}"


class Dealing(Enum):
    """The step that deals one card."""

    DEAL = "deal"

    def __str__(self) -> str:
        return self.value


DEAL = Dealing.DEAL
Step = Move | Dealing


def matches(card: Card, other: Card) -> bool:
    return card.rank is other.rank or card.suit is other.suit


@lru_cache(maxsize=16)
def _moves_in(row: tuple[Pile, ...]) -> tuple[Move, ...]:
    """Remembered, since a screen asks about the same row many times a frame."""
    return tuple(
        Move(pile.top, row[place - reach].top)
        for place, pile in enumerate(row)
        for reach in REACHES
        if place >= reach and matches(pile.top, row[place - reach].top)
    )


class Position(NamedTuple):
    """The row of piles, and the cards still to be dealt, next first."""

    row: tuple[Pile, ...]
    stock: tuple[Card, ...] = ()

    @staticmethod
    def classic(cards: Sequence[Card]) -> "Position":
        return Position((), tuple(cards))

    @staticmethod
    def open(cards: Sequence[Card]) -> "Position":
        return Position(tuple(Pile(card) for card in cards))

    @staticmethod
    def parse_step(text: str) -> Step:
        return DEAL if text == DEAL.value else Move.parse(text)

    @property
    def tops(self) -> tuple[Card, ...]:
        return tuple([top for top, _ in self.row])

    @property
    def score(self) -> int:
        return len(self.row)

    @property
    def can_deal(self) -> bool:
        return bool(self.stock) and not self.legal_moves()

    @property
    def is_over(self) -> bool:
        return not self.stock and not self.legal_moves()

    @property
    def is_won(self) -> bool:
        return not self.stock and len(self.row) == 1

    def legal_moves(self) -> list[Move]:
        """From the left, the nearer target first."""
        return list(_moves_in(self.row))

    def place_of(self, card: Card) -> int:
        """Where in the row the pile topped by `card` lies."""
        try:
            return self.tops.index(card)
        except ValueError:
            raise IllegalMoveError(f"{card.label} is not on top of a pile") from None

    def within_reach(self, card: Card) -> dict[int, Card]:
        """The top cards 1 and 3 places to the left of `card`, whether or not they match."""
        place = self.place_of(card)
        return {reach: self.row[place - reach].top for reach in REACHES if place >= reach}

    def after(self, step: Step) -> "Position":
        return self._after_move(step) if isinstance(step, Move) else self._after_deal()

    def _after_deal(self) -> "Position":
        if not self.stock:
            raise IllegalMoveError("The deck is empty")
        if moves := self.legal_moves():
            card, onto = moves[0]
            raise IllegalMoveError(f"Move first: {card.label} can go onto {onto.label}")
        return Position((*self.row, Pile(self.stock[0])), self.stock[1:])

    def _after_move(self, move: Move) -> "Position":
        source, target = self.place_of(move.card), self.place_of(move.onto)
        if source - target not in REACHES:
            raise IllegalMoveError("A pile moves only 1 or 3 places to the left")
        if not matches(*move):
            raise IllegalMoveError(
                f"{move.card.label} and {move.onto.label} share neither rank nor suit"
            )
        row = list(self.row)
        row[target] = Pile(move.card, row[source].depth + row[target].depth)
        del row[source]
        return Position(tuple(row), self.stock)
