"""The dialog that deals a new set of bridge boards (numbered deals)."""

import re
from datetime import date
from functools import partial

from pygame import Rect

from engine.bridge.boards import MOST_BOARDS, deal_boards
from engine.errors import NotationError
from game.dialogs.files import open_file_action
from game.dialogs.form import Form
from game.scenes.bridge.boards.stored import BoardSet, show_set
from game.scenes.bridge.entries import BOARDS, BOARDS_ARE_UNSAVED, LAST_EVENT
from game.ui.actions import Action
from game.ui.drawing.geometry import rows, split_left, split_top
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED, WARNING
from game.ui.widgets.text_field import Field, TextField
from game.words import tr, tr_error

_ROW_HEIGHT = 50


class NewSet(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("A set of boards"))
        self._kept = BoardSet.stored(host.settings)
        event = host.settings[LAST_EVENT]
        self._editors = [
            TextField("24"),
            TextField("1"),
            TextField(event, tr("Optional")),
            TextField(str(date.today()), tr("Optional")),
        ]
        self._complaint = ""

    def body_size(self) -> tuple[float, float]:
        return 580, len(self._editors) * _ROW_HEIGHT + 44

    def fields(self) -> list[Field]:
        names = (
            tr("Boards, 1 to {most}", most=MOST_BOARDS),
            tr("First number"),
            tr("Event"),
            tr("Date"),
        )
        return list(map(Field, names, (field for _, field in self._lines()), self._editors))

    def buttons(self) -> list[Action]:
        resume = Action(tr("Show the last set"), partial(self.host.show, BOARDS.id))
        can_resume = self._kept.boards and self.host.scene.screen != BOARDS.id
        return [
            self.closing(open_file_action(self.host)),
            *([resume] if can_resume else []),
            Action(tr("Deal"), self._deal, ("Enter",)),
        ]

    def body_labels(self) -> list[Label]:
        names = zip(self.fields(), self._lines(), strict=True)
        below = split_top(self.body, self.theme.px(len(self._editors) * _ROW_HEIGHT))[1]
        note = tr("Each board gets its standard dealer and vulnerability.")
        if self.host.settings[BOARDS_ARE_UNSAVED]:
            note = tr("This replaces the last set. To keep that one, export it as PBN first.")
        ink = WARNING if self._complaint else MUTED
        return [
            *(Label(field.name, rect) for field, (rect, _) in names),
            Label(self._complaint or note, below, Type.SMALL, ink, wraps=True),
        ]

    def _lines(self) -> list[tuple[Rect, Rect]]:
        px = self.theme.px
        lines = rows(self.body, len(self._editors), px(_ROW_HEIGHT))
        return [split_left(line.inflate(0, -px(10)), px(170)) for line in lines]

    def _deal(self) -> None:
        count, first, event, day = (editor.text.strip() for editor in self._editors)
        try:
            boards = deal_boards(_whole_number(count), _whole_number(first), event)
            boards = [board._replace(date=day and _pbn_date(day)) for board in boards]
        except NotationError as error:
            self._complaint = tr_error(error)
        except ValueError:
            self._complaint = tr("Write the date year first, like {date}", date=str(date.today()))
        else:
            self.host.settings[LAST_EVENT] = event
            show_set(self.host, boards, are_unsaved=True)


def _pbn_date(text: str) -> str:
    """Return a date typed year first as PBN writes it. Raises ValueError if it is no such date."""
    if not (parts := re.fullmatch(r"(\d{4})[-./ ](\d\d?)[-./ ](\d\d?)", text)):
        raise ValueError(text)
    return str(date(*map(int, parts.groups()))).replace("-", ".")


def _whole_number(text: str) -> int:
    """Return `text` as a whole number, or 0 if it is not one.

    `deal_boards` rejects 0, so the player sees the same message as for a number out of range.
    """
    return int(text) if text.isdecimal() else 0


def new_set_action(host: Host, label: str, *keys: str) -> Action:
    return Action(label, lambda: host.open_dialog(NewSet(host)), keys)
