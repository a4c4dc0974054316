"""A deal as text: round by round, or as PBN. Each function deals out the new Game it is given."""

from engine.bridge.game import Game
from engine.bridge.hand import BRIDGE_SUITS, CardHand
from engine.errors import NotationError
from engine.reasons import Phrase, Reason


class PbnFault(Reason):
    SIZE = Phrase("PBN holds only 4 hands of 13 cards, not {hands} of {each}")


def deal_as_rounds(game: Game) -> str:
    rounds = []
    for number in range(1, game.cards_per_hand + 1):
        game.get_card()
        hands = (f"Player {player}: {hand}\n" for player, hand in enumerate(game.hands, start=1))
        rounds.append(f"Card {number:02}:\n{''.join(hands)}")
    return "\n".join(rounds)


def deal_as_pbn(game: Game) -> str:
    """PBN 2.1's export form. Raises NotationError for any size but 4 × 13."""
    if (game.players, game.cards_per_hand) != (4, 13):
        raise NotationError.because(PbnFault.SIZE, hands=game.players, each=game.cards_per_hand)
    for _ in range(game.cards_per_hand):
        game.get_card()
    known = {
        "Board": "1",
        "Dealer": "N",
        "Vulnerable": "None",
        "Deal": "N:" + " ".join(map(_pbn_hand, game.hands)),
    }
    tags = [f'[{tag} "{known.get(tag, "?")}"]' for tag in _PBN_TAGS.split()]
    return "".join(f"{line}\r\n" for line in ["% PBN 2.1", "% EXPORT", *tags])


DEAL_FORMATS = {"rounds": deal_as_rounds, "pbn": deal_as_pbn}

_PBN_TAGS = (
    "Event Site Date Board West North East South Dealer Vulnerable Deal "
    "Scoring Declarer Contract Result"
)


def _pbn_hand(hand: CardHand) -> str:
    suits = (sorted(hand.suit_iterator(suit), reverse=True) for suit in BRIDGE_SUITS)
    return ".".join("".join(card.rank.letter for card in suit) for suit in suits)
