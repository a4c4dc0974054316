import pytest

from engine.solving import TooMuchWorkError, carry_on, limited


def test_a_limited_checkpoint_allows_exactly_its_calls():
    checkpoint = limited(carry_on, 2)
    checkpoint()
    checkpoint()
    with pytest.raises(TooMuchWorkError):
        checkpoint()
