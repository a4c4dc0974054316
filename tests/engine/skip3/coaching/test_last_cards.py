import pytest

from engine.skip3.coaching.last_cards import chain_allowed
from engine.skip3.rules import CLASSIC, OPEN, Move
from tests.cards import cards


@pytest.mark.parametrize(
    ("stock", "start"), [("9S", "The last card is"), ("9S 2S", "Still to come")]
)
def test_one_unseen_card_is_called_the_last(stock, start):
    row = OPEN.start(cards("3H 9D KH 9H"))._replace(stock=tuple(cards(stock)), rules=CLASSIC)
    said = chain_allowed(row, Move.parse("9H>KH"), Move.parse("9H>3H"))
    assert said.as_text().startswith(start)
