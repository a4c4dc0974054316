"""The `skip3 progress` commands: `export` backs up what is saved, and `import` merges a backup."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.catalogue import CATALOGUE
from game.cli.text import emit, note
from game.desktop.errors import RefusalError
from game.desktop.files.text import refuse_unless_ordinary
from game.desktop.files.writing import names_a_stream
from game.desktop.folders import data_folder
from game.storage.backup import account_of, back_up, read_backup, restore
from game.storage.replacing import loss_from_backing_up
from game.storage.store import Store
from game.ui.declaration import creations_of


def run(arguments: Namespace) -> None:
    if arguments.verb == "export":
        _export(arguments.file, arguments.force)
    elif arguments.force:
        arguments.misuse("--force goes with export: an import never replaces anything")
    else:
        _merge(arguments.file)


def _export(path: Path, is_forced: bool) -> None:
    if not (is_a_stream := names_a_stream(path)):
        refuse_unless_ordinary(path)
    with _store() as store:
        creations = creations_of(CATALOGUE.values())
        if not is_forced and (loss := loss_from_backing_up(path, store, creations)):
            raise RefusalError(
                f"{loss} Did you mean `skip3 progress import`? "
                "If not, choose another name, or replace it with --force."
            )
        back_up(store, path)
    if not is_a_stream:
        emit(f"Backed up to {path}\n")


def _merge(path: Path) -> None:
    # The backup is read first, so that a refused one leaves the data folder untouched.
    with read_backup(path) as backup, _store() as store:
        added = restore(store, backup)
        news = account_of(added, backup.creations_not_in(store, creations_of(CATALOGUE.values())))
    emit(f"{news}\n")


@contextmanager
def _store() -> Iterator[Store]:
    """Open the saved games, and pass on what the store has to say about a damaged file."""
    with closing(Store(data_folder())) as store:
        if not store.fault:
            for notice in store.notices:
                note(notice)
        yield store
