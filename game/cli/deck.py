"""The `skip3 deck` commands: `show` prints a deck unshuffled, and `shuffle` prints it shuffled."""

import os
from argparse import Namespace

from engine.deck import CardOrder
from engine.deck_text.files import write_deck, write_grid
from game.cli.text import emit, note, read_deck_file
from game.desktop.errors import RefusalError
from game.desktop.folders import standard_deck_path


def show(arguments: Namespace) -> None:
    deck = read_deck_file(arguments.file or standard_deck_path())
    if deck.is_shuffled:
        note(f"{arguments.file} is already shuffled, so this is the standard deck.")
        deck = read_deck_file(standard_deck_path())
    emit(write_grid(deck.grid))


def shuffle(arguments: Namespace) -> None:
    source, output = arguments.file or standard_deck_path(), arguments.output
    read_deck_file(source)
    if output and os.path.isfile(output) and output.samefile(source):
        raise RefusalError(f"{output} is the deck that was read. Choose another name for -o.")
    emit(write_deck(CardOrder.shuffled(arguments.deal).cards, arguments.format), output)
