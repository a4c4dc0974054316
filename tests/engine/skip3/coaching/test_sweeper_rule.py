import random

import pytest

from engine.cards import Rank
from engine.deck import CardOrder
from engine.skip3.coaching.sweeper_rule import rule_moves, stuck_straggler
from engine.skip3.rules import OPEN
from engine.skip3.solvers.sweepers import suggested_rank
from tests.cards import cards


@pytest.mark.parametrize(
    ("row", "moves", "straggler"),
    [
        ("2S 9S 5D 4D JC JH", "4D>5D", None),
        ("8H 9D 6S JS 4H JD JC", "JS>6S", "4H"),
        ("2S 9S 5C JD JH 7H", "9S>2S", None),
        ("2S 9C JD 7H JH", "JH>7H", "7H"),
        ("2S 9D JD JS", "JD>9D JS>2S", None),
        ("2S 9H JC JD", "", None),
    ],
)
def test_the_rule(row, moves, straggler):
    position = OPEN.start(cards(row))
    assert " ".join(map(str, rule_moves(position, Rank.JACK))) == moves
    assert str(stuck_straggler(position, Rank.JACK)) == str(straggler)


def cleared_within(position, rank, depth):
    """Every card that so many moves can move or sweep, by trying them all."""
    found = set()
    for move in position.pile_moves() if depth else ():
        if move.onto.rank is not rank:
            found.add(move.onto if move.card.rank is rank else move.card)
            found |= cleared_within(position.after(move), rank, depth - 1)
    return found


@pytest.mark.parametrize("number", range(1, 7))
def test_the_straggler_is_the_rightmost_that_three_moves_can_clear(number):
    position = OPEN._replace(ranks=6).start(CardOrder.shuffled(number).cards)
    rank, chance = suggested_rank(position), random.Random(number)
    while moves := rule_moves(position, rank):
        if straggler := stuck_straggler(position, rank):
            assert straggler == max(cleared_within(position, rank, 3), key=position.place_of)
        position = position.after(chance.choice(moves))
