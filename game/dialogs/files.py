"""Open deck… and Export…"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.deck import CardOrder
from engine.deckfile import FORMATS, write_deck
from game.desktop.errors import RefusalError
from game.desktop.files import write_whole
from game.dialogs.browser import FileBrowser
from game.ui.actions import Action
from game.ui.dialog import Confirmation
from game.ui.widgets import Widget, button_row

if TYPE_CHECKING:
    from game.app import App


class OpenDeck(FileBrowser):
    title = "Open deck"
    verb = "Open"

    def use(self, path: Path) -> None:
        self.app.scene.open_deck(path)
        self.finish(path)


class Format(NamedTuple):
    """`text` may raise RefusalError."""

    label: str
    suffix: str
    text: Callable[[], str]


class Export(FileBrowser):
    verb = "Export"

    def __init__(self, app: "App", title: str, stem: str, formats: Sequence[Format]) -> None:
        super().__init__(app, stem + formats[0].suffix)
        self.title = title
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
        write = partial(self._write, path, self._format.text().encode())
        if os.path.lexists(path):
            text = f"{path.name} already exists in {path.parent}."
            ask = Confirmation(self.app, "Replace the file?", text, "Replace", write)
            self.app.open_dialog(ask)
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
            self.app.scene.say(f"Exported to {path}")


def export_deck(app: "App", deal: CardOrder) -> Export:
    labels = ("Words, a card a line", "FreeCell board")
    formats = [
        Format(label, ".txt", partial(write_deck, deal.cards, form))
        for label, form in zip(labels, FORMATS, strict=True)
    ]
    stem = f"deal-{deal.number}" if deal.number else "shuffled-deck"
    return Export(app, "Export deck", stem, formats)
