import random
from collections import Counter

import pytest

from engine import Deck, EmptyDeckError, NotationError
from engine.cards import ALL_CARDS
from engine.deck import CardOrder, parse_deal_number

PUBLISHED = {
    1: "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C "
    "TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H",
    617: "7D AD 5C 3S 5S 8C 2D AH TD 7S QD AC 6D 8H AS KH TH QC 3H 9D 6S 8D 3D TC KD 5H "
    "9S 3C 8S 7H 4D JS 4C QS 9C 9H 7C 6H 2C 2S 4S TS 2H 5D JC 6C JH QH JD KS KC 4H",
    11982: "AH AS 4H AC 2D 6S TS JS 3D 3H QS QC 8S 7H AD KS KD 6H 5S 4D 9H JH 9S 3C JC 5D "
    "5C 8C 9D TD KH 7C 6C 2C TH QH 6D TC 4S 7S JD 7D 8H 9C 2H QD 4C 5H KC 8D 2S 3S",
    3000000000: "8D 4D 9H 9D 6H 9C 6C 8C TS QS KH 5D 2S 7C 3H AH JS TH QH 8S 7H QC 8H 2H TD AD "
    "4C 4H 3D 7S AC 5H JH 4S 5C KS KC QD 6D 2D JD TC KD 6S 2C 7D 3S 5S JC 3C AS 9S",
    6000000000: "2D 3D 4D KH TD QH 5C 6D 2C AH JS 3H 7C 9H 5H QC QS 2H AD KS 9C 9D 2S 8S 8D 4H "
    "6S AS 7H 5S KC TH KD TS JH TC 3C 7S 9S 7D 8C 6H JC 5D 3S 6C 4S 8H 4C QD JD AC",
}


@pytest.mark.parametrize("number", PUBLISHED)
def test_published_layouts(number):
    assert " ".join(card.letters for card in CardOrder.shuffled(number).cards) == PUBLISHED[number]


def test_deals_each_card_once_and_then_refuses():
    deck = Deck()
    assert sorted(deck.card() for _ in range(52)) == sorted(ALL_CARDS)
    with pytest.raises(EmptyDeckError, match="empty"):
        deck.card()


def test_every_card_is_equally_likely_at_every_turn():
    chance, deals, seen = random.Random(1), 2600, Counter()
    for _ in range(deals):
        deck = Deck(chance.randrange)
        seen.update((turn, deck.card()) for turn in range(52))
    expected = deals / 52
    cells = [seen[turn, card] for turn in range(52) for card in ALL_CARDS]
    chi_squared = sum((count - expected) ** 2 / expected for count in cells)
    # Its mean is 51 x 52 and its deviation about 74; this allows four of them.
    assert abs(chi_squared - 2652) < 296


@pytest.mark.parametrize("number", [0, -1, 2**33])
def test_numbers_out_of_range(number):
    with pytest.raises(ValueError, match="from 1 to"):
        Deck.numbered(number)


@pytest.mark.parametrize("text", ["11982", " 11,982 ", "#11982", "11 982"])
def test_numbers_as_people_type_them(text):
    assert parse_deal_number(text) == 11982


@pytest.mark.parametrize("text", ["", "0", "-4", "1.5", "1,5", "x", "²", "8589934592", "9" * 5000])
def test_bad_numbers(text):
    with pytest.raises(NotationError):
        parse_deal_number(text)
