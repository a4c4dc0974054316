"""Open deck… and Export…"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.deck import CardOrder
from engine.deckfile import FORMATS, write_deck
from game.desktop.errors import RefusalError
from game.desktop.files import refuse_unless_ordinary, write_whole
from game.dialogs.browser import FileBrowser
from game.ui.actions import Action
from game.ui.dialog import Confirmation
from game.ui.host import Host
from game.ui.widgets import Widget, button_row
from game.words import tr


class OpenDeck(FileBrowser):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Open deck"), tr("Open"), tr("Cannot open that"))

    def use(self, path: Path) -> None:
        self.host.open_file(path)
        self.finish(path)


class Format(NamedTuple):
    """`text` may raise RefusalError."""

    label: str
    suffix: str
    text: Callable[[], str]


class Export(FileBrowser):
    def __init__(self, host: Host, title: str, stem: str, formats: Sequence[Format]) -> None:
        name = stem + formats[0].suffix
        super().__init__(host, title, tr("Export"), tr("Cannot export that"), name)
        self._formats = formats
        self._format = formats[0]

    def body_widgets(self) -> list[Widget]:
        choices = [
            Action(each.label, partial(self._choose, each), checked=each == self._format)
            for each in self._formats
        ]
        return super().body_widgets() + button_row(self.theme, choices, midleft=self.footer.midleft)

    def use(self, path: Path) -> None:
        if not path.suffix and not os.path.lexists(path):
            path = path.with_name(path.name + self._format.suffix)
        refuse_unless_ordinary(path)
        write = partial(self._write, path, self._format.text().encode())
        if os.path.lexists(path):
            text = tr("{name} already exists in {folder}.", name=path.name, folder=path.parent)
            agree = Action(tr("Replace"), write, ("R",))
            self.host.open_dialog(Confirmation(self.host, tr("Replace the file?"), text, agree))
        else:
            write()

    def _choose(self, chosen: Format) -> None:
        if self.field.text.endswith(self._format.suffix):
            self.field.set(self.field.text.removesuffix(self._format.suffix) + chosen.suffix)
        self._format, self.focused = chosen, None

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_whole(path, data)
        except RefusalError as refusal:
            self.report(refusal)
        else:
            self.finish(path)
            self.host.status.say(tr("Exported to {path}", path=path))


def deck_export(host: Host, order: CardOrder) -> Export:
    labels = (tr("Words, a card a line"), tr("FreeCell board"))
    formats = [
        Format(label, ".txt", partial(write_deck, order.cards, form))
        for label, form in zip(labels, FORMATS, strict=True)
    ]
    stem = f"deal-{order.number}" if order.number else "shuffled-deck"
    return Export(host, tr("Export deck"), stem, formats)
