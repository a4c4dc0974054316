"""Which of Classic's choices the review calls mistakes, and how it compares the score."""

import pytest

from engine.skip3.coaching.costs import Choice
from engine.skip3.coaching.explanations import Fault
from engine.skip3.rules import Move
from game.scenes.skip3.review import classic_notes, comparison
from game.solitaire.review.chart import Rating

MOVE, BETTER = Move.parse("3H>JH"), Move.parse("3H>3C")
FORCED = Choice(0, MOVE, 1, 0, None, None)


def choice(cost, reason=Fault.FOLDS, **figures):
    why = reason.about(**BETTER._asdict(), **({"count": 4, "other": 1} | figures))
    return Choice(0, MOVE, 2, cost, BETTER, why)


@pytest.mark.parametrize(
    ("judged", "grade"),
    [
        (choice(0.49), Rating.GOOD),
        (choice(0.5), Rating.MISTAKE),
        (choice(1, Fault.FEWEST), Rating.MISTAKE),
        (choice(0.1, Fault.OPENERS, count=26, good=9, other=8), Rating.GOOD),
        (choice(0.9, Fault.OPENERS, count=26, good=9, other=8), Rating.UNSURE),
        (choice(0.9, Fault.OPENERS, count=26, good=15, other=8), Rating.MISTAKE),
        (choice(0.9, Fault.CHAINS, count=4, other=3), Rating.UNSURE),
        (choice(0.9, Fault.CHAINS, count=4, other=1), Rating.MISTAKE),
        (choice(2, Fault.IMAGINED, piles=2.0), Rating.UNSURE),
    ],
)
def test_a_mistake_costs_enough_and_has_a_clear_reason(judged, grade):
    [note] = classic_notes("", [], [FORCED, judged, FORCED]).moves
    assert (note.grade, note.better) == (grade, None if grade is Rating.GOOD else BETTER)


def test_the_costliest_mistake_leads():
    notes = classic_notes("", [], [choice(0.6), choice(0.1), choice(3), choice(1)])
    assert notes.mistakes() == [2, 3, 0]
    assert [note.title for note in notes.moves if "most" in note.title] == [
        "Card 0. Choice 3 of 4 mattered most: about 3.0 piles"
    ]


def test_the_score_is_compared_with_what_is_known():
    hints = "You left 5 piles. Taking every hint would have left 3."
    assert comparison(5, 3, None) == hints
    assert comparison(5, 3, 2).endswith("the order of the deck could get down to 2.")
    assert "nobody could do better" in comparison(2, 3, 2)
