"""A puzzle's hint: one argument that leads from a link to a winning move."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.cards import Card, Rank
from engine.skip3.puzzles.links import Link, Pair, distance, link_of, links_in
from engine.skip3.puzzles.solver import ALLOWANCE, Unexplained, solve_exactly
from engine.skip3.rules import Move, Position
from engine.solving import Checkpoint, TooMuchWorkError, carry_on, limited


class Advice(NamedTuple):
    """A link to look at, one of its pairs, and a winning move that serves that pair.

    The move plays the pair, or else brings it into reach. `spoiler` is a losing move that would
    play the link's other pair, cover a card of this one or take it out of reach, if there is one.
    """

    link: Link
    pair: Pair
    move: Move
    spoiler: Move | None
    is_a_choice: bool
    """Whether any move here loses. If none does, there is nothing to argue."""

    @property
    def plays_the_pair(self) -> bool:
        return set(self.move) == set(self.pair)


def advise(
    position: Position,
    about: Card | None = None,
    spared: Rank | None = None,
    checkpoint: Checkpoint = carry_on,
) -> Advice | Unexplained | None:
    """Return the hint for a row, `about` this card if it can be, or None if no move wins.

    The move covers a card of the `spared` rank only if every winning move does.
    """
    try:
        return _best_argument(position, about, spared, limited(checkpoint, ALLOWANCE))
    except TooMuchWorkError:
        return Unexplained.of(position, checkpoint)


def _best_argument(
    position: Position, about: Card | None, spared: Rank | None, checkpoint: Checkpoint
) -> Advice | None:
    @cache
    def can_be_won(row: Position) -> bool:
        return solve_exactly(row, checkpoint).score == 1

    moves = position.pile_moves()
    winning = [move for move in moves if can_be_won(position.after(move))]
    if not winning:
        return None
    losing = [move for move in moves if move not in winning]
    winning = [move for move in winning if move.onto.rank is not spared] or winning
    # Where no link leads to a winning move, the argument is about all the matches of one card.
    links = [*links_in(position.tops), *(link_of(card, position.tops) for card in position.tops)]
    arguments = [
        Advice(link, pair, move, next(_spoilers(position, link, pair, losing), None), bool(losing))
        for link in links
        for pair in link.pairs
        for move in winning
        if set(move) == set(pair) or _brings_into_reach(position, move, pair)
    ]

    def weakness(advice: Advice) -> tuple[object, ...]:
        # Bringing a pair into reach is a reason only if playing it next wins too.
        is_idle = not advice.plays_the_pair and not can_be_won(_pair_played(position, advice))
        is_wide = len(advice.link.pairs) > 2
        is_off_the_point = about not in advice.pair
        # A player would ask what is wrong with the pair that is in reach already.
        is_muddled = not advice.plays_the_pair and any(
            _is_in_reach(position, pair) for pair in advice.link.pairs
        )
        return (
            is_wide,
            is_idle or is_muddled,
            is_off_the_point,
            advice.link.intricacy,
            advice.spoiler is None,
        )

    return min(arguments, key=weakness, default=None)


def _is_in_reach(position: Position, pair: Pair) -> bool:
    tops = position.tops
    return set(pair) <= set(tops) and distance(pair, tops) in position.rules.reaches


def _brings_into_reach(position: Position, move: Move, pair: Pair) -> bool:
    return not _is_in_reach(position, pair) and _is_in_reach(position.after(move), pair)


def _pair_played(position: Position, advice: Advice) -> Position:
    """Return the row after the advised move, and then the pair that it brings into reach."""
    after = position.after(advice.move)
    onto, card = sorted(advice.pair, key=after.place_of)
    return after.after(Move(card, onto))


def _spoilers(position: Position, link: Link, pair: Pair, losing: list[Move]) -> Iterator[Move]:
    others = [set(each) for each in link.pairs if each != pair]
    yield from (move for move in losing if set(move) in others)
    is_in_reach = _is_in_reach(position, pair)
    for move in losing:
        is_lost = is_in_reach and not _is_in_reach(position.after(move), pair)
        if set(move) != set(pair) and (is_lost or move.onto in pair):
            yield move
