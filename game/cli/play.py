"""`skip3 play`."""

from argparse import Namespace

from game.catalogue import CATALOGUE, screen_or_home
from game.cli.text import read_order
from game.desktop.errors import RefusalError
from game.launch import launch
from game.solitaire.kind import Kind


def run(arguments: Namespace) -> None:
    entry = CATALOGUE[screen_or_home(arguments.screen)]
    order = entry.numbered(arguments.deal) if arguments.deal else None
    if arguments.deck:
        if isinstance(entry, Kind) and entry.series:
            raise RefusalError(f"A {entry.id} is chosen by its number, with --deal, not by a deck.")
        order = read_order(arguments.deck, isinstance(entry, Kind) and bool(entry.read_layout))
    launch(arguments.screen, order)
