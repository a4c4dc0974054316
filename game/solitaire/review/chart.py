"""The notes that a game's review makes on each move, and the bar chart that shows them."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from typing import Any, Generic, NamedTuple

from pygame import Rect

from engine.history import S
from engine.reasons import Phrase
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import placed_rect, split_bottom, split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, EDGE, FOCUS, MUTED, PANEL, WARNING
from game.ui.widgets.buttons import Widget
from game.words import tr_phrase


class Rating(Enum):
    ALREADY_LOST = auto()
    GOOD = auto()
    MISTAKE = auto()
    UNSURE = auto()
    RISKY = auto()
    EXCEPTION = auto()
    """The move kept the rule that was taught, and still lost something."""


class Note(NamedTuple, Generic[S]):
    """The review's comment on one move: the `move` that was made after `cursor` steps.

    `height` is the height of the move's bar in the chart. If that value is only the best that the
    solver found, `is_exact` is False and the bar is drawn hollow.
    """

    cursor: int
    move: S
    grade: Rating
    height: float
    title: str
    text: str
    better: S | None = None
    is_exact: bool = True
    actions: tuple[Action, ...] = ()
    """Ways to look further into the move."""


class Notes(NamedTuple, Generic[S]):
    """A whole game's review, with a note for each move.

    `measure` is the chart's title, saying what the bars measure. `legend` names each rating.
    `summary` is a line about the whole game, shown below the chart. `charts_costs` says that the
    notes are on the player's choices alone, and that a bar's height is what its choice cost.
    """

    moves: list[Note[S]]
    measure: str
    legend: dict[Rating, str]
    summary: str = ""
    charts_costs: bool = False

    def mistakes(self) -> list[int]:
        """Return the costly moves' indexes: the worst first if `charts_costs`, else in order."""
        costly = (Rating.MISTAKE, Rating.EXCEPTION)
        found = [index for index, note in enumerate(self.moves) if note.grade in costly]
        return sorted(found, key=lambda at: -self.moves[at].height) if self.charts_costs else found

    def summary_height(self, theme: Theme) -> int:
        width = theme.table.width - theme.px(_MARGINS)
        return theme.text_height(self.summary, Type.SMALL, width) if self.summary else 0


_MARKS = {
    Rating.ALREADY_LOST: (Glyph.DOT, MUTED),
    Rating.GOOD: (Glyph.TICK, ACCENT),
    Rating.MISTAKE: (Glyph.CLOSE, WARNING),
    Rating.UNSURE: (Glyph.HELP, MUTED),
    Rating.RISKY: (Glyph.STAR, WARNING),
    Rating.EXCEPTION: (Glyph.FLAG, ACCENT),
}
_MARK_SIZE = 15
_MARGINS = 24


class _Bar(Widget):
    focusable = False


class Chart:
    """A bar chart with a clickable bar for each move, topped by an icon for the move's rating."""

    def __init__(self, theme: Theme, rect: Rect, notes: Notes[Any]) -> None:
        px = theme.px
        count = len(notes.moves)
        self._theme = theme
        self._rect = rect
        self._notes = notes
        self._heading, rest = split_top(rect.inflate(-px(_MARGINS), -px(14)), px(24))
        rest, self._summary = split_bottom(rest, notes.summary_height(theme))
        self._key = self._heading
        if theme.is_narrow:
            self._key, rest = split_top(rest, px(24))
        self._scale, rest = split_left(rest, px(26), px(6))
        self._plot, self._axis = split_bottom(rest, px(20))
        if theme.is_short:
            # Only the bars are kept, beside what they measure.
            inner = rect.inflate(-px(_MARGINS), -px(10))
            self._heading, self._plot = split_left(inner, px(150), theme.space)
        self._top = max(1, math.ceil(max(note.height for note in notes.moves)))
        edges = [self._plot.left + self._plot.width * index // count for index in range(count + 1)]
        self._slots = [
            Rect(left, self._plot.top, max(1, right - left), self._plot.height)
            for left, right in pairwise(edges)
        ]

    def widgets(self, choose: Callable[[int], object]) -> list[Widget]:
        name = Phrase("Choice {number}") if self._notes.charts_costs else Phrase("Move {number}")
        return [
            _Bar(slot, Action(tr_phrase(name, number=index + 1), partial(choose, index)))
            for index, slot in enumerate(self._slots)
        ]

    def labels(self) -> list[Label]:
        if self._theme.is_short:
            return [Label(self._notes.measure, self._heading, Type.TAG)]
        px = self._theme.px
        legend = self._legend()
        room = min(rect.left for _, _, rect in legend) - px(24) - self._heading.left
        room = self._heading.width if self._theme.is_narrow else room
        labels = [Label(self._notes.measure, split_left(self._heading, room)[0], Type.TAG)]
        labels += [Label(text, rect, Type.SMALL, MUTED) for _, text, rect in legend]
        for value in (0, self._top):
            rect = placed_rect((px(26), px(16)), midright=(self._scale.right, self._y(value)))
            labels.append(Label(str(value), rect, Type.SMALL, MUTED, Align.RIGHT, speech=""))
        width = self._slots[0].width
        every = 1 if width >= px(36) else 5 if width >= px(14) else 20
        for number in range(every, len(self._slots) + 1, every):
            below = (self._slots[number - 1].centerx, self._axis.top)
            rect = placed_rect((px(40), self._axis.height), midtop=below)
            labels.append(Label(str(number), rect, Type.SMALL, MUTED, Align.CENTRE, speech=""))
        summary = Label(self._notes.summary, self._summary, Type.SMALL, wraps=True)
        return [*labels, summary] if summary.text else labels

    def draw(self, canvas: Canvas, chosen: int) -> None:
        px = canvas.theme.px
        plot = self._plot
        canvas.box(self._rect, PANEL, EDGE, radius=12)
        canvas.fill(Rect(plot.left, self._y(self._top), plot.width, 1), EDGE)
        canvas.fill(Rect(plot.bottomleft, (plot.width, 1)), MUTED)
        canvas.fill(Rect(plot.topleft, (1, plot.height)), MUTED)
        for slot, note in zip(self._slots, self._notes.moves, strict=True):
            size = (max(1, min(px(22), slot.width - px(4))), plot.bottom - self._y(note.height))
            bar = placed_rect(size, midbottom=slot.midbottom)
            if bar.height and not note.is_exact:
                canvas.outline(bar, MUTED, radius=2, line=1)
            elif bar.height:
                canvas.box(bar, WARNING if note.grade is Rating.MISTAKE else EDGE, radius=2)
            side = (
                px(_MARK_SIZE)
                if note.grade in (Rating.MISTAKE, Rating.RISKY, Rating.EXCEPTION)
                else slot.width
            )
            _mark(canvas, note.grade, min(side, px(_MARK_SIZE)), midbottom=bar.move(0, -1).midtop)
        for grade, _, rect in self._legend():
            _mark(canvas, grade, px(_MARK_SIZE), midright=rect.move(-px(3), 0).midleft)
        canvas.outline(self._slots[chosen].inflate(2, 4), FOCUS, radius=4, line=1.5)

    def _y(self, value: float) -> int:
        tallest = self._plot.height - self._theme.px(_MARK_SIZE + 4)
        return self._plot.bottom - round(tallest * value / self._top)

    def _legend(self) -> list[tuple[Rating, str, Rect]]:
        present = {note.grade for note in self._notes.moves}
        right = self._heading.right
        entries = []
        for grade, text in reversed(self._notes.legend.items()):
            if grade in present and not self._theme.is_short:
                size = (self._theme.measure(text, Type.SMALL), self._heading.height)
                entries.append((grade, text, placed_rect(size, topright=(right, self._key.top))))
                right -= size[0] + self._theme.px(32)
        return entries


def _mark(canvas: Canvas, grade: Rating, size: int, **anchor: Pixel) -> None:
    shape, colour = _MARKS[grade]
    canvas.icon(shape, max(size, 2), colour, **anchor)
