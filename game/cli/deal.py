"""`skip3 deal`."""

from argparse import Namespace

from engine.bridge.game import Game
from engine.bridge.text import DEAL_FORMATS
from engine.deck import Deck
from game.cli.text import emit
from game.desktop.errors import RefusalError


def run(arguments: Namespace) -> None:
    deck = Deck.numbered(arguments.deal) if arguments.deal else Deck()
    try:
        game = Game(arguments.players, arguments.cards, deck=deck, order=arguments.order)
        text = DEAL_FORMATS[arguments.format](game)
    except ValueError as error:
        raise RefusalError(str(error)) from None
    emit(text, arguments.output)
