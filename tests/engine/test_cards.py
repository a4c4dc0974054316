import pytest

from engine import Card, NotationError, Rank, Suit
from engine.cards import ALL_CARDS


def test_two_is_low_and_ace_is_high():
    assert (min(Rank), max(Rank)) == (Rank.TWO, Rank.ACE)
    assert len(set(ALL_CARDS)) == 52


@pytest.mark.parametrize("text", ["ten heart", "10H", "TH", "th", " Ten  Heart ", "10♥"])
def test_spellings_of_one_card(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEART)


def test_every_string_reads_back():
    for card in ALL_CARDS:
        assert {Card.parse(text) for text in (card.words, card.code, card.letters)} == {card}


@pytest.mark.parametrize("text", ["", "1H", "joker", "ten", "11H", "ten heart heart"])
def test_other_text_is_refused(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


def test_hearts_and_diamonds_are_red():
    assert {suit for suit in Suit if suit.is_red} == {Suit.HEART, Suit.DIAMOND}
