"""The in-game file browser, on which the Open and Export dialogs are built."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import platformdirs
from pygame import Rect

from game.desktop.errors import RefusalError
from game.desktop.files.system import is_hidden, refuse_reserved, volumes
from game.desktop.files.text import reason
from game.desktop.folders import shipped_decks
from game.dialogs.form import Form
from game.storage.settings import LAST_FOLDER
from game.ui.actions import Action
from game.ui.dialog import Message
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, split_bottom, split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, RAISED
from game.ui.widgets.buttons import Button, Offer, Widget, WidgetState
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.text_field import Field, TextField
from game.words import tr

_WIDTH = 720
_HEIGHT = 400
_ROW_HEIGHT = 30
_FORMAT_HEIGHT = 52


class _Entry(NamedTuple):
    """A file, folder or drive in the listing. `is_file` comes first so that folders sort first."""

    is_file: bool
    sort_name: str
    name: str
    path: Path


class _Parts(NamedTuple):
    folder: Rect
    listing: Rect
    formats: Rect


class _Row(Widget):
    focusable = False

    def __init__(self, rect: Rect, action: Action, entry: _Entry) -> None:
        super().__init__(rect, action, key=entry)
        self._entry = entry

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        if self.action.checked:
            canvas.box(self.rect, RAISED, ACCENT)
        self.wash(canvas, state)
        shape, ink = (Glyph.FILE, MUTED) if self._entry.is_file else (Glyph.FOLDER, ACCENT)
        left = self.rect.move(theme.space, 0).midleft
        icon = canvas.icon(shape, theme.px(18), ink, midleft=left)
        name = theme.shorten(self._entry.name, Type.BODY, self.rect.width - theme.px(48))
        canvas.text(name, midleft=icon.move(theme.space, 0).midright)


class FileBrowser(Form):
    """A dialog in which the player browses folders, and picks or types a file's name.

    Subclasses implement `use` to act on the chosen path. `folder` is the folder on show, or None
    while the drives are listed.
    """

    offers_decks = True
    """Whether the folder of decks that ship with the game is among the places to go to."""
    starts_in = LAST_FOLDER
    """The setting that holds the folder to start in."""

    def __init__(self, host: Host, title: str, verb: str, failure: str) -> None:
        """Start in the folder last used, or failing that in Documents or the home folder.

        `verb` is the main button's label, and `failure` is the title of any error message.
        """
        super().__init__(host, title)
        self.verb = verb
        self._failure = failure
        self.field = TextField("", tr("A file's name, or a path"))
        self._scroller = Scroller()
        self._selected = -1
        self._entries: list[_Entry] = []
        self._complaint = ""
        self.folder: Path | None = None
        documents = platformdirs.user_documents_path()
        enter = partial(self.enter, documents)
        self._to_documents = Action(tr("Documents"), enter, enabled=os.path.isdir(documents))
        starts = (host.settings[self.starts_in], str(documents), str(Path.home()))
        self.enter(Path(next(filter(os.path.isdir, starts), Path.home().anchor)))

    @property
    def typed(self) -> str:
        """The name field's text, without the quotes that a file manager puts round a path."""
        return self.field.text.strip().strip('"')

    def use(self, path: Path) -> None:
        """Act on the chosen path and call `finish`. Raise RefusalError if the path is unusable."""
        raise NotImplementedError

    def name_to_offer(self) -> str:
        """Return the text that refills the name field after a typed folder has been opened."""
        return ""

    def finish(self, path: Path) -> None:
        """Close the dialog, and remember the file's folder as the place to start next time.

        Opening starts there after an export too, so that the file is easy to find again. The folder
        of decks that ship with the game is never remembered.
        """
        if path.parent != shipped_decks():
            self.host.settings[self.starts_in] = self.host.settings[LAST_FOLDER] = str(path.parent)
        self.close()

    def report(self, refusal: RefusalError) -> None:
        self.host.open_dialog(Message(self.host, self._failure, str(refusal)))

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, min(_HEIGHT, self.height_that_fits(_WIDTH))

    def buttons(self) -> list[Action]:
        accept = Action(self.verb, self._accept, ("Enter",), bool(self.field.text.strip()))
        return [Action(tr("Cancel"), self.close, ("Esc",)), accept]

    def formats(self) -> list[Action]:
        """Return the file formats to offer under the listing. The default is none."""
        return []

    def tabs(self) -> list[list[Action]]:
        places = [
            Action(tr("Up"), self._go_up, ("Alt+Up",), enabled=self.folder is not None),
            Action(tr("Home folder"), partial(self.enter, Path.home())),
            self._to_documents,
            Action(tr("Drives"), self._list_drives),
        ]
        if self.offers_decks:
            places.append(Action(tr("Shipped decks"), lambda: self.enter(shipped_decks())))
        return [places]

    def body_widgets(self) -> list[Widget]:
        parts = self._parts()
        formats = self.formats()
        places = columns(parts.formats, len(formats), self.theme.space) if formats else []
        widgets = list[Widget](map(Offer, places, formats))
        inner = parts.listing.inflate(-self.theme.space, -self.theme.space)
        for index, rect in self._scroller.fit(
            inner, self.theme.px(_ROW_HEIGHT), len(self._entries)
        ):
            entry = self._entries[index]
            action = Action(
                entry.name, partial(self._clicked, index), checked=index == self._selected
            )
            widgets.append(_Row(rect, action, entry))
        return widgets

    def fields(self) -> list[Field]:
        """Return the name field, which shares a line with the buttons to leave the list room."""
        theme = self.theme
        footer = self.footer
        taken = sum(Button.width(theme, each) + theme.space for each in self.buttons())
        return [Field(tr("File name"), split_left(footer, footer.width - taken)[0], self.field)]

    def on_key(self, key: str) -> bool:
        if key in ("Up", "Down") and self._entries:
            self.focused = None
            index = self._selected + (1 if key == "Down" else -1)
            self._select(max(0, min(index, len(self._entries) - 1)))
            return True
        return self._scroller.on_key(key) or super().on_key(key)

    def scrollers(self) -> list[Scroller]:
        return [self._scroller]

    def body_labels(self) -> list[Label]:
        parts = self._parts()
        where = str(self.folder) if self.folder else tr("Drives and volumes")
        labels = [Label(where, parts.folder, colour=MUTED)]
        if not self._entries:
            empty = self._complaint or tr("This folder is empty")
            labels.append(Label(empty, parts.listing, colour=MUTED, align=Align.CENTRE))
        return labels

    def draw_body(self, canvas: Canvas) -> None:
        parts = self._parts()
        canvas.box(parts.listing, BAR, EDGE)
        self._scroller.draw(canvas)
        super().draw_body(canvas)

    def _parts(self) -> _Parts:
        px = self.theme.px
        folder, rest = split_top(self.body, px(22), px(4))
        formats = (px(_FORMAT_HEIGHT), px(8)) if self.formats() else (0, 0)
        return _Parts(folder, *split_bottom(rest, *formats))

    def _list(self, folder: Path | None, entries: list[_Entry], complaint: str = "") -> None:
        self.folder = folder
        self._entries = entries
        self._complaint = complaint
        self._selected = -1
        self._scroller = Scroller()
        self.focused = None

    def enter(self, folder: Path) -> None:
        """Show what a folder holds."""
        try:
            self._list(folder, _entries_in(folder))
        except (OSError, ValueError) as error:
            self._list(folder, [], tr("Cannot look in here: {reason}", reason=reason(error)))

    def _list_drives(self) -> None:
        self._list(None, [_Entry(False, "", str(path), path) for path in volumes()])

    def _go_up(self) -> None:
        if self.folder and self.folder.parent != self.folder:
            self.enter(self.folder.parent)
        else:
            self._list_drives()

    def _select(self, index: int) -> None:
        self._selected = index
        self._scroller.reveal(index)
        self.field.set(self._entries[index].name)

    def _clicked(self, index: int) -> None:
        entry = self._entries[index]
        is_double = self.host.is_double_click
        if is_double and index == self._selected:
            self._accept()
        elif is_double and self._selected < 0:
            # The first click opened a folder, and left an unrelated row under the pointer.
            return
        elif entry.is_file:
            self._select(index)
        else:
            self.enter(entry.path)

    def _accept(self) -> None:
        try:
            path = self._typed_path()
            refuse_reserved(path)
            # A path with no name is a drive's root. Treat it as a folder even if the drive is
            # missing.
            if os.path.isdir(path) or not path.name:
                self.enter(path)
                self.field.set(self.name_to_offer())
            else:
                self.use(path)
        except RefusalError as refusal:
            self.report(refusal)

    def _typed_path(self) -> Path:
        for entry in self._entries:
            if entry.name == self.field.text:
                return entry.path
        path = (self.folder or Path()) / _path_from(self.typed)
        if self.folder is None and not path.is_absolute():
            raise RefusalError(tr("Choose a drive first, or type the whole path."))
        return Path(os.path.normpath(path))


def _entries_in(folder: Path) -> list[_Entry]:
    # In the folder of decks that ship with the game, list only the .txt deck files.
    wanted = ".txt" if folder == shipped_decks() else ""
    with os.scandir(folder) as found:
        return sorted(
            _Entry(not os.path.isdir(each), each.name.casefold(), each.name, Path(each))
            for each in found
            if each.name.endswith(wanted) and not is_hidden(each)
        )


def _path_from(typed: str) -> str:
    """Turn typed text into a path, expanding `~` and decoding a file manager's `file://` URL."""
    if typed.startswith("file:///"):
        path = unquote(typed.removeprefix("file://"))
        # On Windows the path now looks like "/C:/cards", so drop the first slash.
        return path.removeprefix("/") if sys.platform == "win32" else path
    return os.path.expanduser(typed)
