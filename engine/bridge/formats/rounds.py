"""Writes a deal as text that shows every player's hand after each round of dealing.

It also checks that a deal has the size of a bridge board, for the formats that need one.
"""

from collections.abc import Sequence

from engine.bridge.boards import HAND_SIZE, Board, Seat
from engine.bridge.game import Game
from engine.deck import Deck
from engine.errors import NotationError
from engine.reasons import Phrase, Reason


class SizeFault(Reason):
    PBN = Phrase("PBN holds only 4 hands of 13 cards, not {hands} of {each}")
    BOARD = Phrase("A board holds only 4 hands of 13 cards, not {hands} of {each}")


def require_board_size(game: Game, fault: SizeFault) -> None:
    if (game.players, game.cards_per_hand) != (len(Seat), HAND_SIZE):
        raise NotationError.because(fault, hands=game.players, each=game.cards_per_hand)


def deal_as_rounds(game: Game) -> str:
    """Deal every round of a new game, and return text that shows the hands after each round."""
    rounds = []
    for number in range(1, game.cards_per_hand + 1):
        game.get_card()
        hands = (f"Player {player}: {hand}\n" for player, hand in enumerate(game.hands, start=1))
        rounds.append(f"Card {number:02}:\n{''.join(hands)}")
    return "\n".join(rounds)


def boards_as_rounds(boards: Sequence[Board], order: str) -> str:
    def text(board: Board) -> str:
        game = Game(len(Seat), HAND_SIZE, deck=Deck.stacked(board.card_order.cards), order=order)
        facts = f"dealer {board.dealer.letter}, vulnerable {board.vulnerable.value}"
        event = f" ({board.event})" if board.event else ""
        return f"Board {board.number}{event}: {facts}\n\n{deal_as_rounds(game)}"

    return "\n".join(map(text, boards))
