"""Packs a FreeCell position into bytes, called a state, and generates its moves for the solver.

A card is one byte, its index in ALL_CARDS. That index is `4 * rank + suit`, with the ace as rank 0.
A state holds the number of cards on each foundation, then the cells, then each column. The byte
BETWEEN separates these parts.

Equivalent positions pack to the same state, for two reasons. The cells and columns are sorted, and
any card that is no longer needed in play is moved to its foundation (a "safe" move).

A property test checks the generated moves against `engine.freecell.rules`.
"""

import functools
from collections.abc import Iterator

from engine.cards import ALL_CARDS
from engine.freecell.rules import CELLS, COLUMNS, HOME, Move, Position, fits

BETWEEN = b"\xff"
WON = BETWEEN.join([bytes([13] * 4), *[b""] * (1 + len(COLUMNS))])

# A packed move is a card and its target, which is another card or one of these three codes.
_TO_HOME = 52
_TO_CELL = 53
_TO_EMPTY = 54
PackedMove = tuple[int, int]

_CODES = {card: code for code, card in enumerate(ALL_CARDS)}
_ALONE = [bytes([code]) for code in range(len(ALL_CARDS))]
FITS_ON = [tuple(_CODES[onto] for onto in ALL_CARDS if fits(card, onto)) for card in ALL_CARDS]


def pack(position: Position) -> bytes:
    places = [bytes(_CODES[card] for card in cards) for cards in position.places]
    columns = places[: len(COLUMNS)]
    cells = places[len(COLUMNS) :]
    return _settled(bytes(position.home), bytes(sorted(b"".join(cells))), columns)


def unpack_move(position: Position, move: PackedMove) -> Move:
    card = ALL_CARDS[move[0]]
    onto = move[1]
    if onto == _TO_HOME:
        target = HOME
    elif onto in (_TO_CELL, _TO_EMPTY):
        target = position.vacant(CELLS if onto == _TO_CELL else COLUMNS)[0]
    else:
        target = position.place_of(ALL_CARDS[onto])
    return Move(position.place_of(card), target, len(position.run_from(card)))


def next_states(state: bytes) -> Iterator[tuple[bytes, PackedMove]]:
    home, cells, *columns = state.split(BETWEEN)
    ends = {column[-1]: index for index, column in enumerate(columns) if column}
    # The columns are sorted, so the empty ones come first.
    empty = len(columns) - len(ends)
    free = len(CELLS) - len(cells)
    longest = (free + 1) << empty

    def placed(run: bytes, cells: bytes, rest: list[bytes]) -> Iterator[tuple[bytes, PackedMove]]:
        """Yield the new state and the move for each column or foundation that can take `run`.

        `run` is the cards being moved. `cells` and `rest` are the cells and the columns with those
        cards removed.
        """
        card = run[0]
        for onto in FITS_ON[card]:
            if onto in ends:
                moved = rest.copy()
                moved[ends[onto]] += run
                yield _settled(home, cells, moved), (card, onto)
        if empty and 2 * len(run) <= longest:
            yield _settled(home, cells, [run, *rest[1:]]), (card, _TO_EMPTY)
        if len(run) == 1 and home[card & 3] == card >> 2:
            yield _settled(_with(home, card), cells, rest.copy()), (card, _TO_HOME)

    for card in cells:
        yield from placed(_ALONE[card], cells.replace(_ALONE[card], b""), columns)
    for card, index in ends.items():
        column = columns[index]
        for size in range(1, min(longest, len(column)) + 1):
            if size > 1 and column[-size] not in FITS_ON[column[1 - size]]:
                break
            rest = columns.copy()
            rest[index] = column[:-size]
            yield from placed(column[-size:], cells, rest)
            if size == 1 and free:
                yield _settled(home, bytes(sorted(cells + _ALONE[card])), rest), (card, _TO_CELL)


def _with(home: bytes, card: int) -> bytes:
    suit = card & 3
    return home[:suit] + _ALONE[home[suit] + 1] + home[suit + 1 :]


@functools.cache
def _safe_cards(home: bytes) -> frozenset[int]:
    """Return the cards that can safely go to a foundation next, given the foundations' counts."""
    position = Position((), tuple(home))
    following = (4 * count + suit for suit, count in enumerate(home) if count < 13)
    return frozenset(card for card in following if position.is_spare(ALL_CARDS[card]))


def _settled(home: bytes, cells: bytes, columns: list[bytes]) -> bytes:
    """Make every safe move to a foundation, and return the state. This modifies `columns`."""
    while True:
        safe = _safe_cards(home)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                home = _with(home, column[-1])
                columns[index] = column[:-1]
                break
        else:
            if safe.isdisjoint(cells):
                columns.sort()
                return BETWEEN.join([home, cells, *columns])
            card = min(safe.intersection(cells))
            home = _with(home, card)
            cells = cells.replace(_ALONE[card], b"")
