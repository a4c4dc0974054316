import pytest

from game.scenes.skip3.rating import rating


@pytest.mark.parametrize(
    ("piles", "words"), [(3, "you beat them by 2"), (5, "a tie"), (6, "they beat you by 1")]
)
def test_fewer_piles_beat_the_hints(piles, words):
    assert words in rating(piles, par=2, hints_score=5)[1]
