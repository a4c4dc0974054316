"""The Open and Export dialogs, and the functions that show them."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from engine.deals import Deal, Puzzle, SetPosition
from engine.deck import CardOrder
from engine.deck_text.files import FORMATS, write_deck
from game.desktop.errors import RefusalError
from game.desktop.files.text import (
    refuse_the_source,
    refuse_unless_ordinary,
)
from game.desktop.files.writing import write_whole
from game.desktop.folders import standard_deck_path
from game.dialogs.browser import FileBrowser
from game.dialogs.importing import open_file
from game.storage.replacing import loss_from_writing
from game.storage.settings import EXPORT_FOLDER, FILES_READ, Setting
from game.ui.actions import Action
from game.ui.dialog import Confirmation
from game.ui.host import Host
from game.words import tr


class OpenFile(FileBrowser):
    """The dialog that opens a file. If the file cannot be used, it says why and stays open."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Open a file"), tr("Open file"), tr("Cannot open that"))

    def use(self, path: Path) -> None:
        open_file(self.host, path)
        self.finish(path)


class Format(NamedTuple):
    """A file format that the Export dialog offers.

    Calling `text` returns the file's contents. It raises RefusalError if the cards cannot be
    written in this format.
    """

    label: str
    suffix: str
    text: Callable[[], str]
    about: str = ""
    """The file's first line, or a few words on what it is for."""
    name_ending: str = ""
    """What a proposed name has before its suffix, to tell it from another format's."""

    def fits(self, name: str) -> bool:
        return name.lower().endswith(self.suffix)


class Export(FileBrowser):
    """The dialog that saves a file in one of several formats.

    Typing a suffix selects its format, and selecting a format changes the name's suffix.
    """

    offers_decks = False
    starts_in = EXPORT_FOLDER

    def __init__(
        self, host: Host, title: str, stem: str, formats: Sequence[Format], kind: str = ""
    ) -> None:
        """Suggest `stem` as the file's name, and select the format that was last used.

        The settings remember one last format for each `kind` of export, such as "deck". The default
        `kind` is the suffixes of `formats`, joined together.
        """
        self._stem = stem
        self._formats = formats
        self.gives_an_answer = False
        """Whether the file tells the player something that counts as a hint."""
        kind = kind or "".join(each.suffix for each in formats)
        self._last_format = Setting(f"export_format:{kind}", "")
        last = host.settings[self._last_format]
        self._chosen = next((each for each in formats if self._id(each) == last), formats[0])
        super().__init__(host, title, tr("Export"), tr("Cannot export that"))
        self.field.set(self.name_to_offer())

    @property
    def format(self) -> Format:
        """The format to write: the selected one, unless the typed suffix belongs to another."""
        candidates = (self._chosen, *self._formats)
        return next((each for each in candidates if each.fits(self.typed)), self._chosen)

    def name_to_offer(self) -> str:
        """Return a name that no file in the folder on show has."""
        name = self._stem + self._chosen.name_ending + self._chosen.suffix
        return unused((self.folder or Path()) / name).name

    def enter(self, folder: Path) -> None:
        is_as_offered = self.field.text == self.name_to_offer()
        super().enter(folder)
        if is_as_offered:
            self.field.set(self.name_to_offer())

    def formats(self) -> list[Action]:
        return [
            Action(
                each.label,
                partial(self._choose, each),
                checked=each == self.format,
                about=each.about,
            )
            for each in self._formats
            if len(self._formats) > 1
        ]

    def write_to(self, path: Path) -> None:
        """Write the file, or raise RefusalError."""
        write_whole(path, self.format.text().encode())

    def loss_from(self, path: Path) -> str:
        """Return a sentence on what writing to `path` would lose, or "" if nothing."""
        return loss_from_writing(path, self.format.text().encode())

    def news_of(self, path: Path) -> str:
        """Return what the status line says once the file is written."""
        return tr("Exported to {path}", path=path)

    def use(self, path: Path) -> None:
        refuse_unless_ordinary(path)
        if not self.format.fits(path.name) and (path.suffix or not os.path.lexists(path)):
            path = path.with_name(path.name.rstrip(".") + self.format.suffix)
            refuse_unless_ordinary(path)
        for source in (standard_deck_path(), *self.host.settings[FILES_READ].values()):
            refuse_the_source(path, Path(str(source)))
        write = partial(self._write, path)
        if loss := self.loss_from(path):
            keep = partial(self._write, unused(path))
            choices = Action(tr("Replace"), write, ("R",)), Action(tr("Keep both"), keep, ("K",))
            self.host.open_dialog(Confirmation(self.host, tr("Replace the file?"), loss, *choices))
        else:
            write()

    def _id(self, form: Format) -> str:
        """Return the id under which a format is stored in the settings, such as ".txt 0".

        The number tells apart formats that share a suffix. The label cannot be the id, because it
        changes with the language.
        """
        alike = [each for each in self._formats if each.suffix == form.suffix]
        return f"{form.suffix} {alike.index(form)}"

    def _choose(self, chosen: Format) -> None:
        is_as_offered = self.field.text == self.name_to_offer()
        if self.format.fits(self.typed):
            self.field.set(self.typed[: -len(self.format.suffix)] + chosen.suffix)
        self._chosen = chosen
        self.focused = None
        if is_as_offered:
            self.field.set(self.name_to_offer())

    def _write(self, path: Path) -> None:
        try:
            self.write_to(path)
        except RefusalError as refusal:
            self.report(refusal)
        else:
            self.finish(path)
            if len(self._formats) > 1:
                self.host.settings[self._last_format] = self._id(self.format)
            self.host.status.say(self.news_of(path), is_an_answer=self.gives_an_answer)


def unused(path: Path) -> Path:
    """Return `path` or, if it exists, the same with the first free number added to its name."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def export_deck(host: Host, deal: Deal, position: str = "") -> None:
    """Open the Export dialog for the deck in `deal`.

    `position` is the text of a game in progress. If it is given, "Position" is offered as an extra
    format. It is the only one for a game that began from a position, and so has no deck.
    """
    in_play = Format(tr("Position"), ".board", lambda: position, tr("The game so far"))
    as_position = [in_play] if position else []
    if isinstance(deal, SetPosition):
        host.open_dialog(Export(host, tr("Export the position"), "position", as_position))
        return
    formats = [
        each._replace(about=f"{each.text().splitlines()[0]} …") for each in _deck_formats(deal)
    ]
    host.open_dialog(_deck_export(host, deal, formats + as_position))


def export_hidden_deck(host: Host, deal: CardOrder) -> None:
    """Open the Export dialog for a deck that the player has not seen, and show none of it."""
    formats = [each._replace(about=tr("Counts as a hint")) for each in _deck_formats(deal)]
    dialog = _deck_export(host, deal, formats)
    dialog.gives_an_answer = True
    host.open_dialog(dialog)


def _deck_formats(deal: CardOrder | Puzzle) -> list[Format]:
    in_words, as_a_board = (partial(write_deck, deal.cards, form) for form in FORMATS)
    return [
        Format(tr("Words"), ".txt", in_words),
        Format(tr("FreeCell board"), ".txt", as_a_board, name_ending="-board"),
    ]


def _deck_export(host: Host, deal: CardOrder | Puzzle, formats: Sequence[Format]) -> Export:
    stem = f"deal-{deal.number}" if deal.number else "shuffled-deck"
    return Export(host, tr("Export deck"), stem, formats, "deck")


def open_file_action(host: Host) -> Action:
    return Action(tr("Open a file…"), lambda: host.open_dialog(OpenFile(host)), ("Ctrl+O",))
