"""The dialog that jumps to any board of a set."""

from collections.abc import Callable
from functools import partial

from game.scenes.bridge.boards.stored import BoardSet
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns
from game.ui.host import Host
from game.ui.widgets.buttons import Widget
from game.ui.widgets.cells import Cell
from game.ui.widgets.scroller import Scroller
from game.words import tr

_WIDTH, _ACROSS, _ROW_HEIGHT, _MOST_ROWS = 520, 8, 46, 8


class BoardChooser(Dialog):
    """A grid of the boards' numbers. Picking one calls `show` with its index in the set.

    Typing a number moves the focus to that board.
    """

    def __init__(self, host: Host, board_set: BoardSet, show: Callable[[int], object]) -> None:
        super().__init__(host, tr("Go to a board"))
        self._set, self._show = board_set, show
        self._rows = -(-len(board_set.boards) // _ACROSS)
        self._scroller, self._typed = Scroller(), ""
        # The scroller learns how many rows fit when they are first laid out.
        self.body_widgets()
        self._scroller.reveal(board_set.shown // _ACROSS)

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, min(self._rows, _MOST_ROWS) * _ROW_HEIGHT + _ROW_HEIGHT // 4

    def body_widgets(self) -> list[Widget]:
        gap, height = self.theme.px(4), self.theme.px(_ROW_HEIGHT)
        return [
            Cell(rect, self._action(index), [], key=index)
            for row, line in self._scroller.fit(self.body, height, self._rows)
            for index, rect in enumerate(
                columns(line.inflate(0, -gap), _ACROSS, gap), row * _ACROSS
            )
            if index < len(self._set.boards)
        ]

    def on_key(self, key: str) -> bool:
        if key.isdecimal():
            self._type(key)
            return True
        return key.startswith("Page") and self._scroller.on_key(key)

    def scrollers(self) -> list[Scroller]:
        return [self._scroller, *super().scrollers()]

    def draw_body(self, canvas: Canvas) -> None:
        self._scroller.draw(canvas)

    def _type(self, digit: str) -> None:
        """Add a digit to the typed number, or start afresh with it if no board's number fits."""
        numbers = [str(board.number) for board in self._set.boards]
        for typed in (self._typed + digit, digit):
            if fitting := [number for number in numbers if number.startswith(typed)]:
                index = numbers.index(min(fitting, key=len))
                self._typed, self.focused = typed, index
                self._scroller.reveal(index // _ACROSS)
                return

    def _action(self, index: int) -> Action:
        label, is_shown = str(self._set.boards[index].number), index == self._set.shown
        return self.closing(Action(label, partial(self._show, index), checked=is_shown))
