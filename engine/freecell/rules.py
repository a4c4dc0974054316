"""The rules of FreeCell.

Places are named as in standard notation: `1`–`8` are the columns, `a`–`d` the free cells, and `h`
is home, which means the foundations.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.cards import ACE_TO_KING, ALL_CARDS, Card, Suit
from engine.errors import IllegalMoveError, NotationError
from engine.reasons import Phrase, Reason, Statement

COLUMNS = tuple("12345678")
CELLS = tuple("abcd")
HOME = "h"


class IllegalStep(Reason):
    NO_SUCH_PLACE = Phrase("{place!r} is neither a column nor a free cell")
    NOTHING_TO_MOVE = Phrase("There is nothing to move there")
    ALREADY_HOME = Phrase("Cards do not come back from a foundation")
    COVERED = Phrase("{card.label} is covered: {over.label} does not follow {under.label} in a run")
    RUN_HOME = Phrase("Cards go home one at a time")
    NOT_NEXT_HOME = Phrase("{card.label} cannot go home before {wanted.label}")
    CELL_IS_FULL = Phrase("A free cell holds one card")
    ONTO_AN_ACE = Phrase("{card.label} does not fit: nothing goes on an ace")
    NO_FIT = Phrase("{card.label} does not fit: {onto.label} takes {one.label} or {other.label}")
    NOWHERE_TO_GO = Phrase("{card.label} has nowhere to go")
    RUN_TOO_LONG = Phrase(
        "Only {count} card can move there, not {size}. Free cells: {cells}. "
        "Spare columns: {columns}",
        "Only {count} cards can move there, not {size}. Free cells: {cells}. "
        "Spare columns: {columns}",
    )


_HEIGHTS = {rank: height for height, rank in enumerate(ACE_TO_KING, start=1)}
_FOUNDATIONS = {suit: index for index, suit in enumerate(Suit)}
_NOTATION = re.compile("([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?")


class Move(NamedTuple):
    """A move of the last `size` cards from the place `source` to the place `target`."""

    source: str
    target: str
    size: int = 1

    def __str__(self) -> str:
        """Return the move's notation, with the number of cards whenever more than one moves."""
        return self.source + self.target + (f"v{self.size:x}" if self.size > 1 else "")


def height(card: Card) -> int:
    """Return the card's rank as FreeCell counts it, from 1 for an ace to 13 for a king."""
    return _HEIGHTS[card.rank]


def fits(card: Card, onto: Card) -> bool:
    return height(card) + 1 == height(onto) and card.suit.is_red != onto.suit.is_red


class Position(NamedTuple):
    """An immutable FreeCell position.

    `places` holds the columns and then the cells. `home` counts the cards on each suit's
    foundation.
    """

    places: tuple[tuple[Card, ...], ...]
    home: tuple[int, ...] = (0, 0, 0, 0)

    @staticmethod
    def dealt(cards: Sequence[Card]) -> "Position":
        columns = (tuple(cards[first :: len(COLUMNS)]) for first in range(len(COLUMNS)))
        return Position((*columns, *(() for _ in CELLS)))

    @property
    def score(self) -> int:
        """The number of cards not yet on the foundations."""
        return sum(map(len, self.places))

    @property
    def is_won(self) -> bool:
        return not any(self.places)

    @property
    def is_over(self) -> bool:
        """Whether the game is won, or has no move but those that go to and fro."""
        return self.is_won or (not self.vacant(CELLS) and _leads_nowhere(self))

    @property
    def is_as_good_as_won(self) -> bool:
        """Whether the game can be won by moves to the foundations alone."""
        position = self
        while moves := position.moves_home():
            position = position.after(moves[0])
        return position.is_won

    def at(self, place: str) -> tuple[Card, ...]:
        return self.places[_index(place)]

    def vacant(self, places: Sequence[str]) -> list[str]:
        return [place for place in places if not self.at(place)]

    def cards_home(self, suit: Suit) -> int:
        return self.home[_FOUNDATIONS[suit]]

    def place_of(self, card: Card) -> str:
        return next((place for place in COLUMNS + CELLS if card in self.at(place)), HOME)

    def run_length(self, place: str) -> int:
        """Return how many cards at the end of a place descend in alternating colours."""
        cards = self.at(place)
        length = min(1, len(cards))
        while length < len(cards) and fits(cards[-length], cards[-length - 1]):
            length += 1
        return length

    def run_from(self, card: Card) -> tuple[Card, ...]:
        """Return `card` and the cards that lie on top of it.

        Raises IllegalMoveError if `card` is on a foundation, or if the cards do not descend in
        alternating colours.
        """
        if why := self._why_not_lifted(card):
            raise IllegalMoveError.listing(why)
        cards = self.at(self.place_of(card))
        return cards[cards.index(card) :]

    def why_stuck(self, card: Card) -> Statement | None:
        """Return why the card has no useful move, or None if it has one."""
        if why := self._why_not_lifted(card):
            return why
        source = self.place_of(card)
        size = len(self.run_from(card))
        moves = [Move(source, target, size) for target in (*COLUMNS, *CELLS, HOME)]
        useful = [move for move in moves if not self.is_idle(move)]
        if not set(useful).isdisjoint(self.legal_moves()):
            return None
        columns = [move.target for move in useful if move.target in COLUMNS]
        fitting = [each for each in columns if self.at(each) and fits(card, self.at(each)[-1])]
        for target in fitting + self.vacant(columns):
            return self._too_long(size, target)
        return IllegalStep.NOWHERE_TO_GO.about(card=card)

    def longest_move(self, target: str) -> int:
        return (len(self.vacant(CELLS)) + 1) << self._spare_columns(target)

    def moves_home(self) -> list[Move]:
        return [
            Move(place, HOME)
            for place, cards in zip(COLUMNS + CELLS, self.places, strict=True)
            if cards and height(cards[-1]) == self.cards_home(cards[-1].suit) + 1
        ]

    def is_spare(self, card: Card) -> bool:
        """Return whether the card is no longer needed in play, and so can safely go home.

        That is true of aces and twos. It is true of any other card once every lower card of the
        other colour is home.
        """
        others = (suit for suit in Suit if suit.is_red != card.suit.is_red)
        return height(card) <= max(2, min(map(self.cards_home, others)) + 1)

    def safe_move(self) -> Move | None:
        safe = (move for move in self.moves_home() if self.is_spare(self.at(move.source)[-1]))
        return next(safe, None)

    def legal_moves(self) -> list[Move]:
        moves = self.moves_home()
        free_cells = self.vacant(CELLS)
        limits = {target: self.longest_move(target) for target in COLUMNS}
        for source in COLUMNS + CELLS:
            cards = self.at(source)
            for size in range(1, self.run_length(source) + 1):
                for target, column in zip(COLUMNS, self.places, strict=False):
                    if size <= limits[target] and (not column or fits(cards[-size], column[-1])):
                        moves.append(Move(source, target, size))
            moves += [Move(source, cell) for cell in free_cells if cards]
        return moves

    def is_idle(self, move: Move) -> bool:
        """Return whether the move is pointless: cell to cell, or whole column to empty column."""
        alike = CELLS if move.source in CELLS else COLUMNS
        return move.target in self.vacant(alike) and move.size == len(self.at(move.source))

    def after(self, move: Move) -> "Position":
        source, target, size = move
        cards = self.at(source)
        if source == target or not 0 < size <= len(cards):
            raise IllegalMoveError.because(IllegalStep.NOTHING_TO_MOVE)
        run = self.run_from(cards[-size]) if size > 1 else cards[-1:]
        places = list(self.places)
        home = list(self.home)
        places[_index(source)] = cards[:-size]
        if target == HOME:
            self._check_home(run)
            home[_FOUNDATIONS[run[0].suit]] += 1
        else:
            self._check_place(run, target)
            places[_index(target)] += run
        return Position(tuple(places), tuple(home))

    def notation(self, move: Move) -> str:
        """Return the move in standard notation.

        The number of cards is written only when several move to an empty column.
        """
        implied = move.target in COLUMNS and self.at(move.target)
        return str(move._replace(size=1) if implied else move)

    def parse_step(self, text: str) -> Move:
        if not (parts := _NOTATION.fullmatch(text)):
            raise NotationError(f"{text!r} is not a move; write it as '3a', '5h' or '36v4'")
        source, target, size = parts.groups()
        if size is None and target in COLUMNS and self.at(source) and self.at(target):
            implied = height(self.at(target)[-1]) - height(self.at(source)[-1])
            return Move(source, target, max(1, implied))
        return Move(source, target, int(size or "1", 16))

    def _spare_columns(self, target: str) -> int:
        return sum(column != target for column in self.vacant(COLUMNS))

    def _check_home(self, run: Sequence[Card]) -> None:
        card = run[0]
        done = self.cards_home(run[0].suit)
        if len(run) > 1:
            raise IllegalMoveError.because(IllegalStep.RUN_HOME)
        if height(card) != done + 1:
            wanted = Card(ACE_TO_KING[done], card.suit)
            raise IllegalMoveError.because(IllegalStep.NOT_NEXT_HOME, card=card, wanted=wanted)

    def _check_place(self, run: Sequence[Card], target: str) -> None:
        there = self.at(target)
        if target in CELLS and (there or len(run) > 1):
            raise IllegalMoveError.because(IllegalStep.CELL_IS_FULL)
        if there and not fits(run[0], there[-1]):
            raise _misfit(run[0], there[-1])
        if len(run) > self.longest_move(target):
            raise IllegalMoveError.listing(self._too_long(len(run), target))

    def _too_long(self, size: int, target: str) -> Statement:
        return IllegalStep.RUN_TOO_LONG.about(
            count=self.longest_move(target),
            size=size,
            cells=len(self.vacant(CELLS)),
            columns=self._spare_columns(target),
        )

    def _why_not_lifted(self, card: Card) -> Statement | None:
        if (place := self.place_of(card)) == HOME:
            return IllegalStep.ALREADY_HOME.about()
        cards = self.at(place)
        for under, over in pairwise(cards[cards.index(card) :]):
            if not fits(over, under):
                return IllegalStep.COVERED.about(card=card, over=over, under=under)
        return None


@lru_cache(maxsize=64)
def _leads_nowhere(start: Position) -> bool:
    """Return whether every move, now and later, only shifts cards between two that they fit on."""
    reached = [start]
    for position in reached:
        for move in position.legal_moves():
            is_on_a_run = move.size < position.run_length(move.source)
            if not (is_on_a_run and move.target in COLUMNS and position.at(move.target)):
                return False
            if (following := position.after(move)) not in reached:
                reached.append(following)
    return True


def _index(place: str) -> int:
    try:
        return _INDEXES[place]
    except KeyError:
        raise IllegalMoveError.because(IllegalStep.NO_SUCH_PLACE, place=place) from None


_INDEXES = {place: index for index, place in enumerate(COLUMNS + CELLS)}


def _misfit(card: Card, onto: Card) -> IllegalMoveError:
    """Return the error for putting `card` on a card that it does not fit.

    The message names the two cards that would fit. It does not say "red" or "black", because the
    player may be using a four-colour deck.
    """
    if height(onto) == 1:
        return IllegalMoveError.because(IllegalStep.ONTO_AN_ACE, card=card)
    one, other = (each for each in ALL_CARDS if fits(each, onto))
    return IllegalMoveError.because(IllegalStep.NO_FIT, card=card, onto=onto, one=one, other=other)
