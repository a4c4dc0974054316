"""What the text commands share: reading a deck, and writing their output."""

import sys
from pathlib import Path

from engine.deckfile import DeckFile
from game.desktop.files import load_deck, skipped_note, write_whole


def note(text: str) -> None:
    if text:
        print(f"skip3: {text}", file=sys.stderr)


def read_deck_file(path: Path) -> DeckFile:
    deck = load_deck(path)
    note(skipped_note(deck))
    return deck


def emit(text: str, output: Path | None = None) -> None:
    """As bytes, so that a format's own line ends come through on every system."""
    if output:
        write_whole(output, text.encode())
    else:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
