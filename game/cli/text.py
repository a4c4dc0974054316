"""What the text commands share: reading a deck, and writing their output."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.deckfile import DeckFile
from game.desktop import console
from game.desktop.errors import RefusalError
from game.desktop.files import load_deck, reason, skipped_note, write_whole


def note(text: str) -> None:
    if text:
        complain(f"skip3: {text}\n")


def complain(text: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(text)


@contextmanager
def progress(text: str) -> Iterator[None]:
    """Shown on a terminal only, and wiped afterwards."""
    if not (text and sys.stderr and sys.stderr.isatty()):
        yield
        return
    print(text, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(f"\r{' ' * len(text)}\r", end="", file=sys.stderr, flush=True)


def read_deck_file(path: Path) -> DeckFile:
    deck = load_deck(path)
    note(skipped_note(deck))
    return deck


def emit(text: str, output: Path | None = None) -> None:
    """As bytes, so that a format's own line ends come through on every system.

    Raises BrokenPipeError if the reader, such as `head`, has had enough.
    """
    data = text.encode(errors="surrogateescape")
    if output:
        write_whole(output, data)
        return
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
        # Python must not try what is left in the buffer again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a pipe with no reader an invalid argument.
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from error
        raise RefusalError(f"Cannot write the output: {reason(error)}.") from error
