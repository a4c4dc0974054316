"""The dialogs that back up the player's progress to a file, and restore it from one."""

from datetime import date
from pathlib import Path

from game.dialogs.browser import FileBrowser
from game.dialogs.files import Export, Format
from game.storage.backup import account_of, back_up, read_backup, restore
from game.storage.replacing import loss_from_backing_up
from game.ui.actions import Action
from game.ui.declaration import creations_of
from game.ui.dialog import Message
from game.ui.host import Host
from game.words import tr


class BackUp(Export):
    """The dialog that writes a backup, under a name with today's date."""

    def __init__(self, host: Host) -> None:
        stem = f"skip3-progress-{date.today()}"
        only = Format("", ".sqlite", str)
        super().__init__(host, tr("Back up progress"), stem, [only])
        self.verb = tr("Back up")

    def loss_from(self, path: Path) -> str:
        creations = creations_of(self.host.catalogue.values())
        return loss_from_backing_up(path, self.host.store, creations)

    def news_of(self, path: Path) -> str:
        return tr("Backed up to {path}", path=path)

    def write_to(self, path: Path) -> None:
        back_up(self.host.store, path)


class Restore(FileBrowser):
    """The dialog that merges a backup in, and then says over the home screen what it added."""

    offers_decks = False

    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Restore progress"), tr("Restore"), tr("Cannot restore that"))

    def use(self, path: Path) -> None:
        host = self.host
        with read_backup(path) as backup:
            added = restore(host.store, backup)
            left_out = backup.creations_not_in(host.store, creations_of(host.catalogue.values()))
        self.finish(path)
        # The screen underneath was made from the progress as it was before.
        host.go_home()
        host.open_dialog(Message(host, tr("Restore progress"), account_of(added, left_out)))


def backup_actions(host: Host) -> list[Action]:
    return [
        Action(tr("Back up progress…"), lambda: host.open_dialog(BackUp(host))),
        Action(tr("Restore…"), lambda: host.open_dialog(Restore(host))),
    ]
