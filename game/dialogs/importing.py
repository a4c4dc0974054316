"""Opens a chosen file, a dropped file or pasted text, and tells the player how it was read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.deck import parse_deal_number
from engine.deck_text.files import BoardFile, DeckFile, read_deck
from game.desktop import clipboard
from game.desktop.errors import RefusalError
from game.desktop.files.cards import (
    LARGEST_BYTES,
    doubt_about,
    read_card_file,
    refusing,
    skipped_note,
)
from game.desktop.files.text import ReadText, refuse_unless_ordinary
from game.storage.settings import FILES_READ
from game.ui.dialog import Message
from game.ui.host import Host
from game.words import tr

_DEAL_NUMBER = re.compile(r"\s*+(?:deal|game)?\s*+(#?\d[\d, ]{0,20}+)\s*+", re.IGNORECASE)


def open_file(host: Host, path: Path) -> None:
    """Read a file of cards and show it on a screen that can use it.

    Raises RefusalError, and changes nothing, if the file cannot be used.
    """
    refuse_unless_ordinary(path)
    _open_text(host, read_card_file(path))
    note_as_read(host, path)


def note_as_read(host: Host, path: Path) -> None:
    """Remember the file that this screen's cards came from, so that no export replaces it."""
    read = host.settings[FILES_READ]
    host.settings[FILES_READ] = {**read, host.scene.screen: str(path.absolute())}


def open_dropped(host: Host, path: Path) -> None:
    with _reporting(host):
        open_file(host, path)


def paste(host: Host) -> None:
    text = clipboard.paste()
    with _reporting(host):
        if not text.strip():
            host.status.refuse(tr("The clipboard holds no text"))
        elif len(text) > LARGEST_BYTES:
            host.status.refuse(tr("The clipboard holds too much text to open"))
        elif number := _DEAL_NUMBER.fullmatch(text):
            _open_number(host, number[1])
        else:
            _open_text(host, ReadText(text, tr("the pasted text")), is_pasted=True)


@contextmanager
def _reporting(host: Host) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        host.open_dialog(Message(host, tr("Cannot open that"), str(refusal)))


def _open_number(host: Host, text: str) -> None:
    with refusing(tr("the pasted text")):
        number = parse_deal_number(text)
    entry = host.catalogue[host.scene.screen]
    entry = entry if entry.is_offered else host.catalogue[host.deck_screen]
    host.show(entry.id, entry.numbered(number))


def _open_text(host: Host, source: ReadText, is_pasted: bool = False) -> None:
    text, name, _ = source
    with refusing(name):
        entries = host.catalogue.values()
        tests = [(entry, entry.recognises) for entry in entries]
        tests += [(entry, entry.recognises_pasted) for entry in entries if is_pasted]
        for entry, recognises in tests:
            if recognises and recognises(text):
                host.scene_class(entry.id).open_text(host, source)
                return
        deck = read_deck(text)
    if isinstance(deck, BoardFile):
        opened = tr("Opened {name} as a FreeCell board.", name=name)
    else:
        opened = tr("Opened {name} as a deck.", name=name)
    news = (opened, host.scene.use_deck(deck, name), skipped_note(deck))
    host.status.say(" ".join(filter(None, news)))
    if doubt := doubt_about(deck):
        host.open_dialog(Message(host, tr("Read as a deck"), doubt))


def show_on_deck_screen(host: Host, deck: DeckFile, name: str) -> str:
    """Switch to the deck screen and show `deck` there. Return a note for the player, or "".

    This is for screens that cannot use an opened deck themselves.
    """
    host.show(host.deck_screen)
    return host.scene.use_deck(deck, name)
