"""Works out what would be lost by writing over a file, so that nothing is replaced unawares."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.bridge.boards import on_one_line
from engine.bridge.formats.kinds import holds_boards
from engine.bridge.formats.pbn import read_boards
from engine.deck_text.files import read_deck
from engine.deck_text.positions import is_position
from engine.errors import ExplainedError
from game.desktop.errors import RefusalError
from game.desktop.files.cards import read_card_file
from game.desktop.files.text import (
    ReadText,
    logs_beside,
    read_start,
    refuse_the_saved_games,
)
from game.desktop.files.writing import names_a_stream
from game.storage.backup import read_backup
from game.storage.database import FAULTS
from game.storage.merging import Added, news_in_backup
from game.storage.settings import PlayerCreation
from game.storage.store import Store
from game.words import tr, tr_n, tr_phrase

_LONGEST_QUOTE = 40


def loss_from_writing(path: Path, data: bytes) -> str:
    """Return a sentence on what `path` holds, or "" if writing `data` there would lose nothing."""
    refuse_the_saved_games(path)
    if names_a_stream(path):
        return ""
    if not os.path.isfile(path) or read_start(path, len(data) + 1) in (b"", data):
        return ""
    return _contents(path)


def loss_from_backing_up(path: Path, store: Store, creations: Sequence[PlayerCreation]) -> str:
    """Return what would be lost by writing a backup of `store` to `path`.

    That is "" if the file is an older backup, which holds nothing more than the new one.
    """
    refuse_the_saved_games(path)
    if names_a_stream(path):
        return ""
    with (
        suppress(RefusalError, *FAULTS),
        read_backup(path) as old,
        store.reading(old.copy) as both,
    ):
        return _loss_of(news_in_backup(both), old.creations_not_in(store, creations), path.name)
    # A log may hold games even if its database is empty or gone.
    files = [path, *logs_beside(path)]
    return next((_contents(each) for each in files if _holds_anything(each)), "")


def _holds_anything(path: Path) -> bool:
    return os.path.isfile(path) and path.stat().st_size > 0


def _loss_of(only_in_old: Added, creations: list[PlayerCreation], name: str) -> str:
    if games := only_in_old.games + only_in_old.updated:
        return tr_n(
            "{name} is a backup with {count} game that the new one lacks.",
            "{name} is a backup with {count} games that the new one lacks.",
            games,
            name=name,
        )
    if creations:
        return tr_phrase(creations[0].would_be_lost, name=name)
    if any(only_in_old):
        return tr("{name} is a backup with days or settings that the new one lacks.", name=name)
    return ""


def _contents(path: Path) -> str:
    """Return a sentence that says what a file holds."""
    with suppress(RefusalError), read_backup(path) as backup:
        return tr_n(
            "{name} is a backup with {count} game.",
            "{name} is a backup with {count} games.",
            backup.games,
            name=path.name,
        )
    with suppress(RefusalError):
        return _described(read_card_file(path))
    size = path.stat().st_size
    return tr_n("{name} holds {count} byte.", "{name} holds {count} bytes.", size, name=path.name)


def _described(source: ReadText) -> str:
    text, name, _ = source
    with suppress(ExplainedError):
        if holds_boards(text):
            boards = len(read_boards(text).boards)
            return tr_n(
                "{name} holds {count} bridge board.",
                "{name} holds {count} bridge boards.",
                boards,
                name=name,
            )
        if is_position(text):
            return tr("{name} holds a FreeCell position.", name=name)
        read_deck(text)
        return tr("{name} holds a deck of cards.", name=name)
    start = on_one_line(text.strip()[:_LONGEST_QUOTE])
    return tr("{name} holds text that begins “{start}”.", name=name, start=start)
