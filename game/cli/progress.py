"""The `skip3 progress` commands: `export` backs up what is saved, and `import` merges a backup."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from game.catalogue import CATALOGUE
from game.cli.text import emit, note
from game.desktop.files.text import refuse_unless_ordinary, write_whole
from game.desktop.folders import data_folder
from game.storage.backup import account_of, backup_of, read_backup, replacing, restore
from game.storage.store import Store
from game.ui.declaration import works_of


def export(arguments: Namespace) -> None:
    refuse_unless_ordinary(arguments.file)
    with _store() as store:
        data = backup_of(store)
        with replacing(arguments.file, store, works_of(CATALOGUE.values())) as kept:
            write_whole(arguments.file, data)
    emit(f"Backed up to {arguments.file}\n")
    note(kept)


def merge(arguments: Namespace) -> None:
    # The backup is read first, so that a refused one leaves the data folder untouched.
    backup = read_backup(arguments.file)
    with closing(backup), _store() as store:
        news = account_of(restore(store, backup), store, backup, works_of(CATALOGUE.values()))
    emit(f"{news}\n")


@contextmanager
def _store() -> Iterator[Store]:
    """Open the saved games, and pass on what the store has to say about a damaged file."""
    with closing(Store(data_folder())) as store:
        if not store.fault:
            for notice in store.notices:
                note(notice)
        yield store
