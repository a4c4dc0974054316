"""Why a move loses a puzzle, and what to look at before moving, as data for a screen to show.

A row is plainly lost if it has several piles and no move, or if its top cards fall into two groups
with no match between them.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from engine.cards import Card
from engine.skip3.puzzles.fairness import GRADES
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import Move, Position, matches
from engine.solving import Checkpoint, carry_on, last_winnable

_MOST_WAYS = max(grade.lines for grade in GRADES.values())
_FEW_WAYS = 3


class Split(NamedTuple):
    """Two groups of cards with no match between them. `few` is never the larger."""

    few: tuple[Card, ...]
    others: tuple[Card, ...]


class Way(NamedTuple):
    """A sequence of moves that ends in a plainly lost row.

    `split` holds that row's two groups. It is None if the row is lost only for having no move.
    """

    moves: tuple[Move, ...]
    split: Split | None


class Proof(NamedTuple):
    """Shows that `move` loses, by listing the moves to each plainly lost row that can follow it.

    `ways` is empty if there are too many to show. That never happens in a generated puzzle.
    """

    move: Move
    ways: tuple[Way, ...]
    spoiled: Move | None = None
    """A move that every win needs and that `move` prevents, if any. None if `is_plain`."""

    @property
    def is_plain(self) -> bool:
        """Whether the row is plainly lost as soon as the move is made."""
        return bool(self.ways) and not self.ways[0].moves


class Scarce(NamedTuple):
    """A card that has few matches in the row."""

    card: Card
    matches: tuple[Card, ...]


class Link(NamedTuple):
    """A card without which the rest of the row would be split."""

    card: Card
    split: Split


class Advice(NamedTuple):
    """A hint in three steps: a card to look at, a move that loses, and a move that wins.

    `ruled_out` is None if no move loses, or if no losing move has a proof short enough to show.
    """

    clue: Scarce | Link
    ruled_out: Proof | None
    move: Move


def matches_of(card: Card, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Return the other cards that match this one, however far from it they lie."""
    return tuple(other for other in cards if other != card and matches(card, other))


def split_of(cards: Sequence[Card]) -> Split | None:
    """Return the smallest group that matches no other card, or None if all are connected."""
    few = min((_group_of(card, cards) for card in cards), key=len)
    others = tuple(card for card in cards if card not in few)
    return Split(few, others) if others else None


def prove_lost(position: Position, move: Move) -> Proof:
    """Return the proof for a move that throws a win away. The shortest ways come first."""
    ways = list(islice(_ways_on(position.after(move), (), set()), _MOST_WAYS + 1))
    if len(ways) > _MOST_WAYS:
        return Proof(move, ())
    proof = Proof(move, tuple(sorted(ways, key=lambda way: len(way.moves))))
    return proof if proof.is_plain else proof._replace(spoiled=_spoiled_by(move, position))


def find_mistake(
    start: Position, moves: Sequence[Move], checkpoint: Checkpoint = carry_on
) -> tuple[int, Proof] | None:
    """Return the index of the move that lost a puzzle and its proof, or None if none did."""
    positions = [start]
    for move in moves:
        positions.append(positions[-1].after(move))
    found = last_winnable(solve_puzzle, positions, checkpoint)
    if found is None or found[0] == len(moves):
        return None
    index = found[0]
    return index, prove_lost(positions[index], moves[index])


def advise(position: Position, checkpoint: Checkpoint = carry_on) -> Advice | None:
    """Return the hint for a row, or None if the row is lost or already won."""
    moves = position.pile_moves()
    winning = [move for move in moves if solve_puzzle(position.after(move), checkpoint).score == 1]
    if not winning:
        return None
    proofs = [prove_lost(position, move) for move in moves if move not in winning]
    ruled_out = min((proof for proof in proofs if proof.ways), key=_dullness, default=None)
    return Advice(_clue(position.tops, proofs), ruled_out, winning[0])


def _group_of(card: Card, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Return the cards that a chain of matches joins to this one, in the row's order."""
    group = [card]
    for member in group:
        group += [other for other in matches_of(member, cards) if other not in group]
    return tuple(each for each in cards if each in group)


def _ways_on(
    position: Position, moves: tuple[Move, ...], seen: set[tuple[Card, ...]]
) -> Iterator[Way]:
    """Yield one sequence of moves to each plainly lost row that `position` can lead to."""
    if position.tops in seen:
        return
    seen.add(position.tops)
    if (split := split_of(position.tops)) or position.is_over:
        yield Way(moves, split)
        return
    for move in position.pile_moves():
        yield from _ways_on(position.after(move), (*moves, move), seen)


def _spoiled_by(move: Move, position: Position) -> Move | None:
    """Return the first move that is in every win, but can never be made after `move`."""

    @cache
    def still_possible(tops: tuple[Card, ...]) -> frozenset[Move]:
        row = position.rules.start(tops)
        moves = row.pile_moves()
        return frozenset(moves).union(*(still_possible(row.after(each).tops) for each in moves))

    @cache
    def in_every_win(tops: tuple[Card, ...]) -> frozenset[Move] | None:
        """Return the moves that every win from this row includes, or None if the row is lost."""
        row = position.rules.start(tops)
        if row.is_won:
            return frozenset()
        following = {} if split_of(tops) else {m: row.after(m).tops for m in row.pile_moves()}
        wins = [rest | {m} for m in following if (rest := in_every_win(following[m])) is not None]
        return frozenset.intersection(*wins) if wins else None

    needed = in_every_win(position.tops) or frozenset()
    spoiled = needed - still_possible(position.after(move).tops) - {move}
    return next((each for each in solve_puzzle(position).line if each in spoiled), None)


def _dullness(proof: Proof) -> tuple[bool, int]:
    """Return a sort key that puts first the losing move that is best to show in a hint.

    The best move looks safe, yet has a short proof that it loses.
    """
    is_tempting = not proof.is_plain and len(proof.ways) <= _FEW_WAYS
    return not is_tempting, sum(1 + len(way.moves) for way in proof.ways)


def _clue(cards: Sequence[Card], proofs: Sequence[Proof]) -> Scarce | Link:
    """Choose what to look at, preferring a card that explains why some move loses."""
    ways = [way for proof in proofs for way in proof.ways]
    cut_off = {card for way in ways if way.split for card in way.split.few}
    links = [
        Link(card, split)
        for card in cards
        if (split := split_of([other for other in cards if other != card])) and len(split.few) > 1
    ]
    for link in links:
        if any(link.card == proof.move.onto for proof in proofs):
            return link
    scarcest = min(
        (Scarce(card, matches_of(card, cards)) for card in cards),
        key=lambda scarce: (len(scarce.matches), scarce.card not in cut_off),
    )
    return links[0] if links and len(scarcest.matches) > 1 else scarcest
