import random
from functools import cache

import pytest

from engine.deck import CardOrder
from engine.skip3.chains import chains_in, lead_taken_at, longest_chain_from, steps_through_card
from engine.skip3.coaching.hints import follow_hints
from engine.skip3.house import Level, play_house
from engine.skip3.rules import CLASSIC, DEAL, Move


def dealt(number):
    return CLASSIC.start(CardOrder.shuffled(number).cards)


@cache
def longest(position):
    return max((1 + longest(position.after(move)) for move in position.pile_moves()), default=0)


def choices(start, line):
    for step in line:
        if len(start.pile_moves()) > 1:
            yield start, step
        start = start.after(step)
    assert start.is_over


@pytest.mark.parametrize("number", range(1, 9))
def test_easy_takes_the_first_move_and_medium_the_first_of_the_longest_chain(number):
    start = dealt(number)
    for position, move in choices(start, play_house(Level.EASY, start).line):
        assert move == position.pile_moves()[0]
    for position, move in choices(start, play_house(Level.MEDIUM, start).line):
        best = [
            m for m in position.pile_moves() if longest(position.after(m)) + 1 == longest(position)
        ]
        assert (move, longest_chain_from(position)) == (best[0], longest(position))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_hard_plays_the_hints(number):
    assert play_house(Level.HARD, dealt(number)) == follow_hints(dealt(number))


@pytest.mark.parametrize("level", Level)
def test_the_order_of_the_unseen_cards_changes_no_move(level):
    cards = list(CardOrder.shuffled(7).cards)
    other = cards[:35] + random.Random(1).sample(cards[35:], 17)
    one, two = (play_house(level, CLASSIC.start(each)).line for each in (cards, other))
    assert one != two
    assert one[: steps_through_card(one, 35)] == two[: steps_through_card(two, 35)]


def game(*chains):
    return [step for length in chains for step in (DEAL, *[Move.parse("3H>JH")] * length)]


def test_a_chain_is_the_moves_between_two_cards():
    assert chains_in(game(0, 1, 0, 3)) == [0, 1, 0, 3]
    assert [steps_through_card(game(0, 1, 0, 3), cards) for cards in range(5)] == [0, 1, 3, 4, 8]


@pytest.mark.parametrize(
    ("ours", "theirs", "card"),
    [
        ((0, 1, 0, 0), (0, 0, 0, 0), 2),
        ((0, 1, 0, 2), (0, 0, 1, 0), 4),
        ((0, 1, 0, 0, 0), (0, 0, 2, 0, 1), 3),
        ((0, 1, 0), (0, 0, 1), None),
    ],
)
def test_the_lead_is_taken_for_good_at_one_card(ours, theirs, card):
    assert lead_taken_at(game(*ours), game(*theirs)) == card
