import pytest

from engine.skip3.coaching.costs import Choice
from engine.skip3.rules import Move
from game.scenes.skip3.rating import rating

MOVE = Move.parse("3H>JH")
FORCED = Choice(0, MOVE, 1, 0, None, None)


def choice(cost):
    return Choice(0, MOVE, 2, cost, MOVE if cost else None, None)


@pytest.mark.parametrize(
    ("piles", "words"), [(3, "you beat them"), (5, "same as the hints"), (6, "they beat you")]
)
def test_fewer_piles_beat_the_hints(piles, words):
    assert words in rating(piles, 2, 5, [])[1]


@pytest.mark.parametrize(
    ("costs", "headline"),
    [
        ([], "Every move was forced"),
        ([0, 0], "All 2 choices were good"),
        ([0, 0, 0.3], "Well played: 2 of 3 choices were good"),
        ([0, 1, 2], "1 of 3 choices were good"),
    ],
)
def test_the_headline_is_the_choices_whatever_the_luck(costs, headline):
    moves = [FORCED, *map(choice, costs)]
    assert {rating(piles, 2, 5, moves)[0] for piles in (2, 19)} == {headline}


def test_the_cost_comes_first_and_par_second():
    first, second = rating(9, 2, 5, [choice(1), choice(0.5)])[1].split("\n")
    assert "1.5 piles" in first
    assert second.startswith("Par is 2")


def test_a_long_row_is_put_down_to_the_deal_only_if_the_hints_leave_one_too():
    assert ["A hard deal" in rating(25, 2, hints, [])[1] for hints in (25, 6)] == [True, False]
