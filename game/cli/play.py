"""`skip3 play`."""

from argparse import Namespace

from engine.deck import CardOrder
from game.cli.text import read_deck_file
from game.launch import launch


def run(arguments: Namespace) -> None:
    order = CardOrder.shuffled(arguments.deal) if arguments.deal else None
    if arguments.deck:
        order = CardOrder(read_deck_file(arguments.deck).cards)
    launch(arguments.screen, order)
