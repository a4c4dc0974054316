"""What the text commands share: reading deck files, and writing output, notes and progress."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.deals import Deal
from engine.deck import CardOrder
from engine.deck_text.files import DeckFile, read_deck
from engine.deck_text.positions import is_position, read_position, starting_at
from game.desktop import console
from game.desktop.errors import RefusalError
from game.desktop.files.cards import doubt_about, load_deck, read_card_file, refusing, skipped_note
from game.desktop.files.text import reason


def note(text: str) -> None:
    """Write `text` to standard error as a line that starts with `skip3:`, unless it is empty."""
    if text:
        complain(f"skip3: {text}\n")


def complain(text: str) -> None:
    """Write `text` to standard error as it is, ignoring a missing or broken stream."""
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(text)


@contextmanager
def progress(text: str) -> Iterator[None]:
    """Show `text` on standard error while the block runs, if that is a terminal, then erase it."""
    if not (text and sys.stderr and sys.stderr.isatty()):
        yield
        return
    print(text, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(f"\r{' ' * len(text)}\r", end="", file=sys.stderr, flush=True)


def read_deck_file(path: Path) -> DeckFile:
    return _noted(load_deck(path))


def _noted(deck: DeckFile) -> DeckFile:
    """Print any warnings about how the deck was read, and return the deck."""
    note(skipped_note(deck))
    note(doubt_about(deck))
    return deck


def read_order(path: Path, takes_a_position: bool) -> Deal:
    """Return the card order in a deck file or, if `takes_a_position`, a FreeCell position file.

    The file is read only once, because it may be a pipe.
    """
    text = read_card_file(path).text
    with refusing(path.name):
        if takes_a_position and is_position(text):
            return starting_at(read_position(text))
        return CardOrder(_noted(read_deck(text)).cards)


def emit(text: str) -> None:
    """Write `text` to standard output.

    The text is written as bytes, so that a format's own line ends come through on every system.
    Raises BrokenPipeError if the reader, such as `head`, has closed the pipe.
    """
    data = text.encode(errors="surrogateescape")
    if console.is_absent():
        raise RefusalError(
            "This program has no console to print in. Run the command with skip3 in a terminal, "
            "or give it -o and a file to write, if it takes one."
        )
    if sys.stdout is None:
        raise RefusalError("There is nowhere to print: the standard output is closed.")
    try:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Point standard output at the null device, or Python would flush the buffer at exit and
        # fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a pipe with no reader as EINVAL instead of EPIPE.
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from error
        raise RefusalError(f"Cannot write the output: {reason(error)}.") from error
