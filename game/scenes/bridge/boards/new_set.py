"""The dialog that deals a new set of bridge boards (numbered deals)."""

from pygame import Rect

from engine.bridge.boards import MOST_BOARDS, deal_boards
from engine.errors import NotationError
from game.dialogs.files import open_file_action
from game.dialogs.form import Form
from game.scenes.bridge.boards.stored import BoardSet, show_board, show_set
from game.ui.actions import Action
from game.ui.drawing.geometry import rows, split_left, split_top
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED, WARNING
from game.ui.widgets.text_field import Field, TextField
from game.words import explained, tr

_ROW_HEIGHT = 50


class NewSet(Form):
    def __init__(self, host: Host, screen: str) -> None:
        super().__init__(host, tr("A set of boards"))
        self._screen, self._kept = screen, BoardSet.stored(host.settings)
        event = self._kept.boards[0].event if self._kept.boards else ""
        self._editors = [TextField("24"), TextField("1"), TextField(event, tr("Optional"))]
        self._complaint = ""

    def body_size(self) -> tuple[float, float]:
        return 580, len(self._editors) * _ROW_HEIGHT + 44

    def fields(self) -> list[Field]:
        names = (tr("Boards, 1 to {most}", most=MOST_BOARDS), tr("First number"), tr("Event"))
        return list(map(Field, names, (field for _, field in self._lines()), self._editors))

    def buttons(self) -> list[Action]:
        def resume() -> None:
            show_board(self.host, self._screen, self._kept.shown)

        return [
            self.closing(open_file_action(self.host)._replace(label=tr("Open PBN…"))),
            *([Action(tr("Show the last set"), resume)] if self._kept.boards else []),
            Action(tr("Deal"), self._deal, ("Enter",)),
        ]

    def body_labels(self) -> list[Label]:
        names = zip(self.fields(), self._lines(), strict=True)
        below = split_top(self.body, self.theme.px(len(self._editors) * _ROW_HEIGHT))[1]
        note = tr("Each board gets its standard dealer and vulnerability.")
        if self._kept.boards:
            note = tr("This replaces the last set, so export that first if you want to keep it.")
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
        count, first, event = (editor.text.strip() for editor in self._editors)
        try:
            boards = deal_boards(_whole_number(count), _whole_number(first), event)
        except NotationError as error:
            self._complaint = explained(error)
        else:
            show_set(self.host, self._screen, boards)


def _whole_number(text: str) -> int:
    """Return `text` as a whole number, or 0 if it is not one.

    `deal_boards` rejects 0, so the player sees the same message as for a number out of range.
    """
    return int(text) if text.isdecimal() else 0
