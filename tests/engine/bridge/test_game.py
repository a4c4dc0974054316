import pytest

from engine import Deck, Game, IllegalMoveError, Suit
from engine.bridge.boards import deal_boards
from engine.bridge.formats.pbn import write_pbn
from engine.bridge.game import choose_trick, play_trick
from tests.cards import cards


@pytest.mark.parametrize("size", [(0, 5), (4, 0), (-1, -1), (4, 14), (53, 1)])
def test_impossible_sizes(size):
    with pytest.raises(ValueError, match="need"):
        Game(*size)


def test_a_round_past_the_limit():
    game = Game(3, 1)
    game.get_card()
    with pytest.raises(IllegalMoveError, match="rounds have been dealt"):
        game.get_card()
    assert len(game.deck) == 49


def test_the_highest_of_the_suit_led_wins():
    game = Game(3, 1, deck=Deck.stacked(cards("9H AS 3H")))
    game.get_card()
    with pytest.raises(IllegalMoveError, match="Player 3 holds no spades"):
        choose_trick(game.hands, 2, Suit.SPADE)
    trick = play_trick(game.hands, 2, choose_trick(game.hands, 2, Suit.HEART))
    assert (list(trick.cards), trick.winner) == ([2, 0, 1], 0)


@pytest.mark.parametrize(
    ("lead", "trick"),
    [("AS", "AS 3S 4S"), ("9S", "9S TS JS"), ("2S", "2S 3S 4S"), ("5H", "5H 3S 6H")],
)
def test_a_follower_wins_as_cheaply_as_it_can_or_else_plays_its_lowest(lead, trick):
    hands = [cards("AS 9S 2S 5H"), cards("KS TS 3S 9C"), cards("QS JS 4S 6H")]
    game = Game(
        3, 4, deck=Deck.stacked([card for each in zip(*hands, strict=True) for card in each])
    )
    for _ in range(4):
        game.get_card()
    assert choose_trick(game.hands, 0, *cards(lead)) == tuple(cards(trick))


def test_a_follower_must_beat_the_best_card_so_far_and_not_only_the_lead():
    game = Game(3, 2, deck=Deck.stacked(cards("5S KS QS 2H 3H 4S")))
    game.get_card()
    game.get_card()
    assert choose_trick(game.hands, 0, Suit.SPADE) == tuple(cards("5S KS 4S"))


def test_pbn():
    lines = write_pbn(deal_boards(1, first_deal=1)).split("\r\n")
    assert lines[:3] == ["% PBN 2.1", "% EXPORT", '[Event "?"]']
    assert lines[10:12] == ['[Dealer "N"]', '[Vulnerable "None"]']
    assert lines[12].startswith('[Deal "N:J632.84.AKJ65.64 AK8.7.T32.AKQ952 ')
    assert lines[16:] == ['[Result "?"]', ""]
