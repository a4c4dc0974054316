import pytest

from engine.errors import ExplainedError
from engine.skip3.puzzles.sharing import read_shared
from tests.cards import cards


def test_a_row_is_found_among_other_talk():
    assert list(read_shared("try this one: 3C 5D 9C JH 3H if you dare").cards) == cards(
        "3C 5D 9C JH 3H"
    )


@pytest.mark.parametrize("rest", ["XX YY", "hearts"])
def test_a_row_that_breaks_off_is_refused_and_not_cut_short(rest):
    with pytest.raises(ExplainedError):
        read_shared(f"3C 5D 9C JH 3H {rest}")
