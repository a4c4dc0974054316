"""Reads files of cards: decks, FreeCell positions and bridge boards.

This module also words the warnings for a file that was partly skipped or may have been misread.
"""

import mimetypes
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from engine.deck_text.files import DeckFile, LooseFile, read_deck
from engine.errors import ExplainedError
from game.desktop.errors import RefusalError
from game.desktop.files.text import ReadText, read_text
from game.words import tr, tr_error

LARGEST_BYTES = 20_000_000
_LARGEST_DECK_BYTES = 1_000_000


def read_card_file(path: Path) -> ReadText:
    """Return the text of a file of cards. Raises RefusalError if it cannot be read as text.

    The size limit is 20 MB for a PBN or LIN file of bridge boards, and 1 MB for any other file.
    """
    if (mimetypes.guess_type(path.name)[0] or "").startswith("image/"):
        raise RefusalError(tr("{name} is a picture, not a deck file.", name=path.name))
    is_boards = path.suffix.lower() in (".pbn", ".lin")
    return read_text(path, LARGEST_BYTES if is_boards else _LARGEST_DECK_BYTES)


@contextmanager
def refusing(name: str) -> Iterator[None]:
    """Turn a parsing error raised in the block into a RefusalError that mentions `name`."""
    try:
        yield
    except ExplainedError as error:
        raise RefusalError(
            tr("Cannot use {name}.\n{faults}", name=name, faults=tr_error(error))
        ) from None


def load_deck(path: Path) -> DeckFile:
    with refusing(path.name):
        return read_deck(read_card_file(path).text)


def skipped_note(deck: DeckFile) -> str:
    """Return a sentence naming the deck file's skipped lines, or "" if none were skipped."""
    lines = deck.skipped_lines
    if len(lines) < 2:
        return tr("Line {line} is not cards, and was skipped.", line=lines[0]) if lines else ""
    return tr("Lines {lines} are not cards, and were skipped.", lines=_listed(lines))


def left_out_note(*left_out: Sequence[int]) -> str:
    """Return sentences naming what was left out, given the lists of numbers in a `BoardsFile`."""
    empty, partial, endings, links = map(_listed, left_out)
    notes = (
        empty and tr("Boards with no cards were left out: {boards}.", boards=empty),
        partial and tr("Boards with hands missing were left out: {boards}.", boards=partial),
        endings and tr("End positions were left out: {boards}.", boards=endings),
        links and tr("Links with no cards were left out: {links}.", links=links),
    )
    return " ".join(filter(None, notes))


def encoding_note(source: ReadText, names: Iterable[str]) -> str:
    """Return a sentence on how `source` was decoded, if that may have garbled any of `names`."""
    if not source.guessed_encoding or all(map(str.isascii, names)):
        return ""
    return tr(
        "It was read as {encoding}. If a name looks wrong, save the file as UTF-8, or declare its "
        "character set in a first line such as {line}",
        encoding=source.guessed_encoding,
        line="% charset=windows-1250",
    )


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers[:6])) + ("…" if len(numbers) > 6 else "")


def doubt_about(deck: DeckFile) -> str:
    """Return a warning if the deck may have been meant as a FreeCell board, and "" if not."""
    if not isinstance(deck, LooseFile):
        return ""
    return tr(
        "The cards come in about eight groups, but not in a FreeCell board's 7, 7, 7, 7, 6, 6, 6 "
        "and 6. They were read as a deck, in the order listed. For a game in progress, start each "
        "column's line with a colon."
    )
