"""`skip3 play`."""

import os
from argparse import Namespace

from game.catalogue import CATALOGUE, screen_or_home
from game.cli.text import read_order
from game.desktop.card_files import read_card_file
from game.desktop.errors import RefusalError
from game.launch import launch
from game.solitaire.kind import Kind
from game.ui.screen import Screen


def run(arguments: Namespace) -> None:
    entry = CATALOGUE[screen_or_home(arguments.screen)]
    order = entry.numbered(arguments.deal) if arguments.deal else None
    if arguments.deck:
        if isinstance(entry, Kind) and entry.series:
            raise RefusalError(f"A {entry.id} is chosen by its number, with --deal, not by a deck.")
        if (
            isinstance(entry, Screen)
            and entry.importer
            and os.path.isfile(arguments.deck)
            and entry.importer.recognises(read_card_file(arguments.deck))
        ):
            launch(arguments.screen, None, arguments.deck)
            return
        order = read_order(arguments.deck, isinstance(entry, Kind) and bool(entry.read_layout))
    launch(arguments.screen, order)
