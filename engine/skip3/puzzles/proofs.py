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
from engine.skip3.puzzles.links import Link, Pair, Split, link_of, links_in, split_of
from engine.skip3.puzzles.solver import ALLOWANCE, Unexplained, solve_exactly
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.packed import move_between, next_rows, pack
from engine.solving import Checkpoint, TooMuchWorkError, carry_on, last_winnable, limited

LONGEST_PUZZLE = max(grade.piles[-1] for grade in GRADES.values())
_MOST_WAYS = max(grade.lines for grade in GRADES.values())
_MOST_MATCHES = 3
_WAYS_BETWEEN_CHECKPOINTS, _ROWS_BETWEEN_CHECKPOINTS = 5, 50


class Way(NamedTuple):
    """A sequence of moves that ends in a plainly lost row.

    `split` holds that row's two parts. It is None if the row is lost only for having no move.
    """

    moves: tuple[Move, ...]
    split: Split | None


class SpoiledMove(NamedTuple):
    """A move that was legal and that every win needs, whose pair the losing move spoils.

    `link` shows why it is needed, if one does. Any other pair of that link could never meet.
    """

    needed: Move
    link: Link | None
    stranded: Link | None = None
    """If there is no `link`: a card whose every match the losing move has spoiled."""


class SpoiledLink(NamedTuple):
    """A link of the row after the losing move, which can no longer be played.

    Its pairs are spoiled, or else `too_early` is the only way to play it, and splits the row.
    """

    link: Link
    too_early: Move | None = None
    missed: Move | None = None
    """A winning move that the losing one has taken away, if there is one."""


Cause = Split | SpoiledMove | SpoiledLink


class Proof(NamedTuple):
    """Shows that `move` loses: by a `cause` that can be seen, if it has one, and by each way on.

    `ways` is empty if there are too many to show. That never happens in a generated puzzle.
    """

    move: Move
    cause: Cause | None
    ways: tuple[Way, ...]

    @property
    def is_plain(self) -> bool:
        """Whether the row is plainly lost as soon as the move is made."""
        return bool(self.ways) and not self.ways[0].moves


def prove_lost(position: Position, move: Move, checkpoint: Checkpoint = carry_on) -> Proof:
    """Return the proof for a move that throws a win away. A huge one has no cause and no ways."""
    after, checkpoint = position.after(move), limited(checkpoint, ALLOWANCE)
    try:
        ways = list(islice(_ways_on(after, (), set(), checkpoint), _MOST_WAYS + 1))
        cause = split_of(after.tops) or _spoiled(position, move, checkpoint)
    except TooMuchWorkError:
        return Proof(move, None, ())
    # A player tries to mend the pair, and otherwise avoids the moves that lose at sight.
    ways.sort(key=lambda way: (not mends(after, cause, way), -len(way.moves), bool(way.split)))
    return Proof(move, cause, tuple(ways) if len(ways) <= _MOST_WAYS else ())


def is_like_a_puzzle(position: Position) -> bool:
    return position.rules.has_standard_moves and position.score <= LONGEST_PUZZLE


def mends(after: Position, cause: Cause | None, way: Way) -> bool:
    """Return whether a way on from a losing move plays the pair at fault, or ends in its reach."""
    if isinstance(cause, SpoiledLink):
        pairs = cause.link.pairs
    elif isinstance(cause, SpoiledMove):
        pairs = (cause.needed, *(cause.stranded.pairs if cause.stranded else ()))
    else:
        return False
    end = reduce(Position.after, way.moves, after)
    return any({*move} == {*pair} for move in (*way.moves, *end.pile_moves()) for pair in pairs)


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
    position: Position, moves: tuple[Move, ...], seen: set[tuple[Card, ...]], checkpoint: Checkpoint
) -> Iterator[Way]:
    """Yield one sequence of moves to each plainly lost row that `position` can lead to."""
    if position.tops in seen:
        return
    seen.add(position.tops)
    if len(seen) % _WAYS_BETWEEN_CHECKPOINTS == 0:
        checkpoint()
    if (split := split_of(position.tops)) or position.is_over:
        yield Way(moves, split)
        return
    for move in position.pile_moves():
        yield from _ways_on(position.after(move), (*moves, move), seen, checkpoint)


def _spoiled(
    position: Position, move: Move, checkpoint: Checkpoint
) -> SpoiledMove | SpoiledLink | None:
    """Return the plainest thing that `move` spoils, or None if it spoils nothing to be seen."""
    after = position.after(move)
    landings = _landings(after, checkpoint)
    needed = [
        SpoiledMove(each, _why_needed(each, position, checkpoint))
        for each in position.pile_moves()
        if each != move and not _meetings(each, landings)
        if not solve_exactly(position, checkpoint, without=each).line
    ]
    if needed:
        first = min(needed, key=lambda each: each.link.intricacy if each.link else (True, 3, 0))
        stuck = [card for card in after.tops if not any(card in each for each in landings)]
        return (
            first if first.link else first._replace(stranded=_likeliest(stuck, first.needed, after))
        )
    links = links_in(after.tops)
    meetings = [[m for pair in link.pairs for m in _meetings(pair, landings)] for link in links]
    spoiled = [link for link, ways in zip(links, meetings, strict=True) if not ways]
    too_early = [
        SpoiledLink(link, ways[0])
        for link, ways in zip(links, meetings, strict=True)
        if len(ways) == 1 and not landings[ways[0]]
    ]
    cause = SpoiledLink(spoiled[0]) if spoiled else next(iter(too_early), None)
    return cause and cause._replace(missed=_missed(position, after, cause.link, checkpoint))


def _missed(before: Position, after: Position, link: Link, checkpoint: Checkpoint) -> Move | None:
    gone = [move for move in before.pile_moves() if move not in after.pile_moves()]
    gone.sort(key=lambda move: not any({*move} == {*pair} for pair in link.pairs))
    wins = (move for move in gone if solve_exactly(before.after(move), checkpoint).score == 1)
    return next(wins, None)


def _likeliest(stuck: list[Card], needed: Move, after: Position) -> Link | None:
    """Return the matches of the stuck card that best shows why the spoiled move was needed."""
    links = (link_of(card, after.tops) for card in stuck if card in needed)
    fewest = min(links, key=lambda link: len(link.pairs), default=None)
    return fewest if fewest and len(fewest.pairs) <= _MOST_MATCHES else None


def _why_needed(needed: Move, position: Position, checkpoint: Checkpoint) -> Link | None:
    """Return a link that holds this move's cards, and no other pair that could ever meet."""
    landings = _landings(position, checkpoint)
    for link in links_in(position.tops):
        others = [pair for pair in link.pairs if set(pair) != set(needed)]
        if not others:
            return link
        if len(link.pairs) > len(others) and not _meetings(others[0], landings):
            return link
    return None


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
            move, is_whole = move_between(row, following), not is_split(following)
            landings[move] = is_whole or landings.get(move, False)
            if is_whole and following not in seen:
                seen.add(following)
                rows.append(following)
    return landings


def _meetings(pair: Pair, landings: dict[Move, bool]) -> list[Move]:
    return [move for move in (Move(*pair), Move(*pair[::-1])) if move in landings]
