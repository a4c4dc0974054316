"""The rules of Skip-3 solitaire. Each variant of the game is one instance of `Rules`."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.cards import ACE_TO_KING, ALL_CARDS, Card
from engine.errors import IllegalMoveError, NotationError
from engine.reasons import Phrase, Reason


class IllegalStep(Reason):
    NOT_ON_TOP = Phrase("{card.label} is not on top of a pile")
    NOT_DEALT = Phrase("That card has not been dealt yet")
    DECK_IS_EMPTY = Phrase("The deck is empty")
    MOVE_FIRST = Phrase("Move first: {card.label} can go onto {onto.label}")
    OUT_OF_REACH = Phrase("A pile moves only {near} or {far} places to the left")
    OUT_OF_REACH_EITHER_WAY = Phrase("A pile moves only {near} or {far} places, left or right")
    GOAL = Phrase("{card.label} is the goal card, and may not be covered")
    NO_MATCH = Phrase("{card.label} and {onto.label} share neither rank nor suit")


class Pile(NamedTuple):
    """A pile, kept as its top card and its size, since a covered card is never seen again."""

    top: Card
    depth: int = 1


class Move(NamedTuple):
    """A move of the pile topped by `card` onto the pile topped by `onto`.

    >>> move = Move.parse("3H>JH")
    >>> move.card.code, move.onto.code, str(move)
    ('3H', 'JH', '3H>JH')
    """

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
    """The step that deals one card, `DEAL`. It is legal only when no pile can move.

    >>> position = Rules().start([Card.parse("JD"), Card.parse("2D")])
    >>> position.legal_moves() == [DEAL]
    True
    >>> [card.code for card in position.after(DEAL).tops]
    ['JD']
    """

    DEAL = "deal"

    def __str__(self) -> str:
        return self.value


DEAL = Dealing.DEAL
Step = Move | Dealing


class Rules(NamedTuple):
    """The settings that define a variant of Skip-3.

    `reaches` are the numbers of places that a pile may move to the left; a negative number means to
    the right. With `has_goal`, one card of the deal may never be covered. `ranks` is how many
    ranks, from the ace up, are left in the deck.

    >>> from engine import Deck
    >>> deck = Deck.numbered(1)
    >>> position = Rules().start([deck.card() for _ in range(52)])
    >>> while not position.is_over:
    ...     position = position.after(position.legal_moves()[0])
    >>> position.score
    8
    """

    reaches: tuple[int, ...] = (1, 3)
    starts_face_up: bool = False
    winning_piles: int = 1
    has_goal: bool = False
    ranks: int = len(ACE_TO_KING)

    def start(self, cards: Sequence[Card]) -> "Position":
        """Return the position in which a game with these cards, in this order, begins."""
        if taken_out := ACE_TO_KING[self.ranks :]:
            cards = [card for card in cards if card.rank not in taken_out]
        goal = _goal_of(cards) if self.has_goal else None
        if self.starts_face_up:
            return Position(tuple(map(Pile, cards)), (), self, goal)
        return Position((), tuple(cards), self, goal)

    @property
    def has_standard_moves(self) -> bool:
        return self._replace(starts_face_up=False, ranks=CLASSIC.ranks) == CLASSIC


CLASSIC = Rules()
OPEN = Rules(starts_face_up=True)
REVENGE = OPEN._replace(has_goal=True)
RELAXED = OPEN._replace(reaches=(1, 3, -1, -3))
SKIDOO = OPEN._replace(reaches=(2, 3), winning_piles=2)


def _goal_of(cards: Sequence[Card]) -> Card:
    """Return the goal card, which may not be covered.

    The first card in `cards` determines the goal's place in the row. That place is never the first
    or the second.
    """
    return cards[2 + ALL_CARDS.index(cards[0]) % (len(cards) - 2)]


def matches(card: Card, other: Card) -> bool:
    return card.rank is other.rank or card.suit is other.suit


@lru_cache(maxsize=16)
def _moves_in(
    row: tuple[Pile, ...], reaches: tuple[int, ...], goal: Card | None
) -> tuple[Move, ...]:
    """Return the row's legal moves. The cache helps because the UI asks many times per frame."""
    return tuple(
        Move(pile.top, row[place - reach].top)
        for place, pile in enumerate(row)
        for reach in reaches
        if 0 <= place - reach < len(row) and matches(pile.top, row[place - reach].top)
        if row[place - reach].top != goal
    )


class Position(NamedTuple):
    """An immutable Skip-3 position. `stock` holds the undealt cards, starting with the next one.

    >>> row = Rules(starts_face_up=True).start([Card.parse(c) for c in ("JH", "3H", "3C")])
    >>> [str(move) for move in row.legal_moves()]
    ['3H>JH', '3C>3H']
    >>> end = row.after(Move.parse("3H>JH")).after(Move.parse("3C>3H"))
    >>> end.score, end.is_won
    (1, True)
    """

    row: tuple[Pile, ...]
    stock: tuple[Card, ...] = ()
    rules: Rules = CLASSIC
    goal: Card | None = None

    @staticmethod
    def parse_step(text: str) -> Step:
        return DEAL if text == DEAL.value else Move.parse(text)

    @staticmethod
    def notation(step: Step) -> str:
        """Return a move as text, or "" for dealing a card, which is not written down."""
        return "" if step is DEAL else str(step)

    @property
    def tops(self) -> tuple[Card, ...]:
        """The top card of each pile, from the left."""
        return tuple([top for top, _ in self.row])

    @property
    def score(self) -> int:
        """The number of piles. Fewer is better."""
        return len(self.row)

    @property
    def can_deal(self) -> bool:
        return bool(self.stock) and not self.pile_moves()

    @property
    def is_over(self) -> bool:
        return not self.stock and not self.pile_moves()

    @property
    def is_won(self) -> bool:
        return self.is_over and 0 < len(self.row) <= self.rules.winning_piles

    def final_score(self) -> int | None:
        """Return the number of piles at the end if no move is left to come, and None otherwise."""
        position = self
        while position.can_deal:
            position = position.after(DEAL)
        return position.score if position.is_over else None

    def pile_moves(self) -> list[Move]:
        """Return the legal pile moves, leftmost pile first and then in the order of `reaches`."""
        return list(_moves_in(self.row, self.rules.reaches, self.goal))

    def legal_moves(self) -> Sequence[Step]:
        """Return the moves that can be made or, if there is none, DEAL while cards are left."""
        return [DEAL] if self.can_deal else self.pile_moves()

    def place_of(self, card: Card) -> int:
        """Return the index in the row of the pile topped by `card`."""
        if card not in (tops := self.tops):
            raise IllegalMoveError.because(IllegalStep.NOT_ON_TOP, card=card)
        return tops.index(card)

    def within_reach(self, card: Card) -> dict[int, Card]:
        """Return the top cards within reach of `card`, whether or not they match it.

        Each key is the distance, in places to the left.
        """
        place = self.place_of(card)
        row = self.row
        reaches = (reach for reach in self.rules.reaches if 0 <= place - reach < len(row))
        return {reach: row[place - reach].top for reach in reaches}

    def after(self, step: Step) -> "Position":
        """Return the position after a step. Raise IllegalMoveError if the rules forbid it."""
        return self._after_move(step) if isinstance(step, Move) else self._after_deal()

    def _after_deal(self) -> "Position":
        if not self.stock:
            raise IllegalMoveError.because(IllegalStep.DECK_IS_EMPTY)
        if moves := self.pile_moves():
            raise IllegalMoveError.because(IllegalStep.MOVE_FIRST, **moves[0]._asdict())
        return self._replace(row=(*self.row, Pile(self.stock[0])), stock=self.stock[1:])

    def _after_move(self, move: Move) -> "Position":
        source, target = self.place_of(move.card), self.place_of(move.onto)
        if source - target not in (reaches := self.rules.reaches):
            reason = (
                IllegalStep.OUT_OF_REACH
                if min(reaches) > 0
                else IllegalStep.OUT_OF_REACH_EITHER_WAY
            )
            raise IllegalMoveError.because(reason, near=reaches[0], far=max(reaches))
        if move.onto == self.goal:
            raise IllegalMoveError.because(IllegalStep.GOAL, card=move.onto)
        if not matches(*move):
            raise IllegalMoveError.because(IllegalStep.NO_MATCH, **move._asdict())
        row = list(self.row)
        row[target] = Pile(move.card, row[source].depth + row[target].depth)
        del row[source]
        return self._replace(row=tuple(row))
