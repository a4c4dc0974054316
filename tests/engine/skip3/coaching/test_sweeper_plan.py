import pytest

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import Purpose, landing_made, purpose_of
from engine.skip3.rules import OPEN, Move
from engine.skip3.solvers.sweepers import much_better_rank
from tests.cards import cards


def test_only_a_rank_that_lies_much_further_right_is_called_better():
    position = OPEN.start(cards("2C 2D 2H 2S 9C 3D 7C 5C 7D 5D 7H 5H 7S 5S"))
    assert much_better_rank(position, Rank.TWO) is Rank.FIVE
    assert much_better_rank(position, Rank.SEVEN) is None
    assert much_better_rank(position, Rank.FIVE) is None


def test_a_landing_place_is_one_for_a_card_that_was_stuck():
    position = OPEN.start(cards("KS 4D 9D 9C 2H KC"))
    assert landing_made(position, Move.parse("9C>9D"), None) is None
    position = OPEN.start(cards("7D KH 4D 9D 2S KC"))
    assert landing_made(position, Move.parse("9D>4D"), None) == Move.parse("KC>KH")
    assert landing_made(position, Move.parse("9D>4D"), Rank.KING) is None


@pytest.mark.parametrize(
    ("row", "move", "purpose"),
    [
        ("2S 9S 5D 4D JC JH", "4D>5D", Purpose.RULE),
        ("2S 9S 5D 4D JC JH", "9S>2S", Purpose.FURTHER_LEFT),
        ("2S 9S 5D 4D JC JH", "JH>JC", Purpose.GIVE_UP),
        ("2S 9D JD JS", "JD>9D", Purpose.SWEEP),
        ("2S 9S 5C JD 7H JH", "JH>7H", Purpose.STRAGGLER),
        ("2S 9S 5C JD 7H JH", "9S>2S", Purpose.LEAVE_A_STRAGGLER),
    ],
)
def test_a_move_is_known_by_its_part_in_the_plan(row, move, purpose):
    assert purpose_of(OPEN.start(cards(row)), Move.parse(move), Rank.JACK) is purpose
