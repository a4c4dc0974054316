"""The `skip3 progress` commands: `export` backs up what is saved, and `import` merges a backup."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from game.cli.text import emit, note
from game.desktop.files.text import refuse_unless_ordinary, write_whole
from game.desktop.folders import data_folder
from game.storage.backup import backup_for, in_words, read_backup, restore
from game.storage.database import DatabaseFile
from game.storage.store import Store


def export(arguments: Namespace) -> None:
    refuse_unless_ordinary(arguments.file)
    with _store() as store:
        write_whole(arguments.file, backup_for(store, arguments.file))
    emit(f"Backed up to {arguments.file}\n")


def merge(arguments: Namespace) -> None:
    # The backup is read first, so that a refused one leaves the data folder untouched.
    backup = read_backup(arguments.file, DatabaseFile(data_folder()))
    with closing(backup), _store() as store:
        added = restore(store, backup)
    emit(f"{in_words(added)}\n")


@contextmanager
def _store() -> Iterator[Store]:
    """Open the saved games, and pass on what the store has to say about a damaged file."""
    with closing(Store(data_folder())) as store:
        if not store.fault:
            for notice in store.notices:
                note(notice)
        yield store
