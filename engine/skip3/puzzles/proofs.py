"""Why a move loses a puzzle, as data for a screen to show.

A row is plainly lost if it has several piles and no move, or if its top cards fall into two parts
with no match between them. A move spoils a pair of cards if, after it, neither can land on the
other before the row is plainly lost.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, islice
from typing import NamedTuple

from engine.cards import Card
from engine.skip3.puzzles.fairness import GRADES, is_split
from engine.skip3.puzzles.links import Link, Pair, Split, links_in, matches_of, split_of
from engine.skip3.puzzles.solver import ALLOWANCE, Unexplained, solve_exactly
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.packed import move_between, next_rows, pack
from engine.solving import Checkpoint, TooMuchWorkError, carry_on, last_winnable, limited

LONGEST_PUZZLE = max(grade.piles[-1] for grade in GRADES.values())
_MOST_WAYS = max(grade.lines for grade in GRADES.values())
_WAYS_BETWEEN_CHECKPOINTS = 5
_ROWS_BETWEEN_CHECKPOINTS = 50


class Way(NamedTuple):
    """A sequence of moves that ends in a plainly lost row.

    `split` holds that row's two parts. It is None if the row is lost only for having no move.
    """

    moves: tuple[Move, ...]
    split: Split | None


Cause = Split | Move | Link
"""What a losing move made worse: it split the row, or it spoiled a needed move or a link.

A needed move would have won now, and every win makes it. A link is one of the row after the move.
"""


class Proof(NamedTuple):
    """Shows that `move` loses: by a `cause` that can be seen, if it has one, and by each way on.

    The first way is careful play and, if it can, ends on the cards that the cause is about.
    `ways` is empty if there are too many to show. That never happens in a generated puzzle.
    """

    move: Move
    cause: Cause | None
    ways: tuple[Way, ...]
    better: Move | None = None
    """A move that would have won."""

    @property
    def is_plain(self) -> bool:
        """Whether the row is plainly lost as soon as the move is made."""
        return bool(self.ways) and not self.ways[0].moves


def prove_lost(position: Position, move: Move, checkpoint: Checkpoint = carry_on) -> Proof:
    """Return the proof for a move that throws a win away. A huge one has no cause and no ways."""
    after = position.after(move)
    checkpoint = limited(checkpoint, ALLOWANCE)
    try:
        ways = list(islice(_ways_on(after, (), set(), checkpoint), _MOST_WAYS + 1))
        cause = split_of(after.tops) or next(_spoiled(position, move, checkpoint), None)
        shown = _way_to_show(after, cause, checkpoint)
        end = _end_of(after, shown).tops
        ways = [shown, *(way for way in ways if _end_of(after, way).tops != end)]
        wins = (cause,) if isinstance(cause, Move) else solve_exactly(position, checkpoint).line[:1]
    except TooMuchWorkError:
        return Proof(move, None, ())
    return Proof(move, cause, tuple(ways) if len(ways) <= _MOST_WAYS else (), *wins)


def cards_at_stake(cause: Move | Link) -> tuple[Card, ...]:
    """Return the cards that are left without a way to go if this is spoiled."""
    return cause if isinstance(cause, Move) else cause.parts.few


def _way_to_show(after: Position, cause: Cause | None, checkpoint: Checkpoint) -> Way:
    """Return the careful way on that shows `cause` best: the longest that ends on its cards."""
    ways = islice(_ways_on(after, (), set(), checkpoint, is_careful=True), _MOST_WAYS + 1)

    def merit(way: Way) -> tuple[bool, int, bool]:
        shows_it = isinstance(cause, Move | Link) and _ends_on(after, cause, way)
        return shows_it, len(way.moves), not way.split

    return max(ways, key=merit)


def _end_of(after: Position, way: Way) -> Position:
    return reduce(Position.after, way.moves, after)


def _ends_on(after: Position, cause: Move | Link, way: Way) -> bool:
    """Return whether a way on ends with the cards at stake cut off, or with one of them stuck."""
    end = _end_of(after, way)
    at_stake = set(cards_at_stake(cause))
    if way.split and end.score > 2:
        few = set(way.split.few)
        left = at_stake & set(end.tops)
        return few <= at_stake or (isinstance(cause, Move) and bool(left) and left <= few)
    return not at_stake.isdisjoint(end.tops)


def _spoiled(position: Position, move: Move, checkpoint: Checkpoint) -> Iterator[Move | Link]:
    """Yield each needed move that `move` spoils, and then each link that it narrows and spoils."""
    after = position.after(move)
    landings = _landings(after, checkpoint)
    for other in position.pile_moves():
        if (
            other != move
            and not _meetings(other, landings)
            and not solve_exactly(position, checkpoint, without=other).line
            and solve_exactly(position.after(other), checkpoint).score == 1
        ):
            yield other
    for link in links_in(after.tops):
        meetings = (each for pair in link.pairs for each in _meetings(pair, landings))
        # The covered card joined the two parts, so the move made this link what it is.
        is_narrowed = all(matches_of(move.onto, part) for part in link.parts)
        is_plain = link.lone_card or len(link.pairs) == 1
        if is_narrowed and is_plain and not any(landings[each] for each in meetings):
            yield link


def is_like_a_puzzle(position: Position) -> bool:
    return position.rules.has_standard_moves and position.score <= LONGEST_PUZZLE


def find_mistake(
    start: Position, moves: Sequence[Move], checkpoint: Checkpoint = carry_on
) -> tuple[int, Proof] | Unexplained | None:
    """Return the index of the move that lost a puzzle and its proof, or None if none did."""
    positions = list(accumulate(moves, Position.after, initial=start))
    try:
        found = last_winnable(solve_exactly, positions, limited(checkpoint, ALLOWANCE))
    except TooMuchWorkError:
        return Unexplained.of(positions[-1], checkpoint)
    if found is None or found[0] == len(moves):
        return None
    index = found[0]
    return index, prove_lost(positions[index], moves[index], checkpoint)


def _ways_on(
    position: Position,
    moves: tuple[Move, ...],
    seen: set[tuple[Card, ...]],
    checkpoint: Checkpoint,
    is_careful: bool = False,
) -> Iterator[Way]:
    """Yield one sequence of moves to each plainly lost row that `position` can lead to.

    A careful way makes a move that loses at sight only where every move does.
    """
    if position.tops in seen:
        return
    seen.add(position.tops)
    if len(seen) % _WAYS_BETWEEN_CHECKPOINTS == 0:
        checkpoint()
    if (split := split_of(position.tops)) or position.is_over:
        yield Way(moves, split)
        return
    rows = {move: position.after(move) for move in position.pile_moves()}
    safe = [move for move, row in rows.items() if is_careful and not is_plainly_lost(row)]
    for move in safe or rows:
        yield from _ways_on(rows[move], (*moves, move), seen, checkpoint, is_careful)


def is_plainly_lost(position: Position) -> bool:
    return not position.is_won and (position.is_over or is_split(pack(position.tops)))


def _landings(position: Position, checkpoint: Checkpoint) -> dict[Move, bool]:
    """Return each move that can be made before the row is plainly lost.

    A move maps to whether it can ever be made without splitting the row.
    """
    landings: dict[Move, bool] = {}
    rows = [pack(position.tops)]
    seen = set(rows)
    for number, row in enumerate(rows):
        if number % _ROWS_BETWEEN_CHECKPOINTS == 0:
            checkpoint()
        for following in next_rows(row):
            move = move_between(row, following)
            is_whole = not is_split(following)
            landings[move] = is_whole or landings.get(move, False)
            if is_whole and following not in seen:
                seen.add(following)
                rows.append(following)
    return landings


def _meetings(pair: Pair, landings: dict[Move, bool]) -> list[Move]:
    return [move for move in (Move(*pair), Move(*pair[::-1])) if move in landings]
