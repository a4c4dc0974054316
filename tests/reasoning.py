"""Facts about a face-up row, worked out from the rules alone, to hold the puzzles' code to."""

from fractions import Fraction
from functools import cache

from engine.skip3.rules import matches


@cache
def chance(position):
    """The chance that random moves win."""
    if not (moves := position.pile_moves()):
        return Fraction(position.is_won)
    return sum(chance(position.after(move)) for move in moves) / len(moves)


def is_split(cards):
    joined = {cards[0]}
    for _ in cards:
        joined |= {card for card in cards if any(matches(card, other) for other in joined)}
    return len(joined) < len(cards)


def ways_to_a_plain_loss(position):
    """Each way on from a lost row, as its moves and the row that they end in."""
    if is_split(position.tops) or position.is_over:
        return [((), position)]
    return [
        ((move, *moves), end)
        for move in position.pile_moves()
        for moves, end in ways_to_a_plain_loss(position.after(move))
    ]


def winnable_rows(position):
    """Every row that can be reached from this one and still won."""
    rows = [position]
    for row in rows:
        following = map(row.after, row.pile_moves())
        rows += [each for each in following if chance(each) and each not in rows]
    return rows


def losing_moves(position):
    return [move for move in position.pile_moves() if not chance(position.after(move))]


@cache
def wins_without(position, avoided):
    """Whether some winning line never makes this move."""
    rows = [position.after(move) for move in position.pile_moves() if move != avoided]
    return position.is_won or any(chance(row) and wins_without(row, avoided) for row in rows)


def wins(position):
    """Every winning line."""
    if position.is_won:
        return [()]
    return [(move, *rest) for move in position.pile_moves() for rest in wins(position.after(move))]
