"""The `skip3 deck` commands: `show` prints a deck unshuffled, and `shuffle` prints it shuffled."""

from argparse import Namespace

from engine.deck import CardOrder
from engine.deck_text.files import FORMATS, write_deck, write_grid
from game.cli.output import deliver, format_for
from game.cli.text import emit, note, read_deck_file
from game.desktop.folders import standard_deck_path


def run(arguments: Namespace) -> None:
    if arguments.verb == "shuffle":
        _shuffle(arguments)
    elif arguments.deal or arguments.format or arguments.output or arguments.force:
        arguments.misuse("--deal, --format, -o and --force go with shuffle, not with show")
    else:
        _show(arguments)


def _show(arguments: Namespace) -> None:
    deck = read_deck_file(arguments.file or standard_deck_path())
    if deck.is_shuffled:
        note(f"{arguments.file} is already shuffled, so this is the standard deck.")
        deck = read_deck_file(standard_deck_path())
    emit(write_grid(deck.grid))


def _shuffle(arguments: Namespace) -> None:
    source = arguments.file or standard_deck_path()
    read_deck_file(source)
    cards = CardOrder.shuffled(arguments.deal).cards
    form = format_for(arguments, {".board": "board"}, FORMATS[0])
    deliver(write_deck(cards, form), arguments, source)
