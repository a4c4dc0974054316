"""The calendar dialog, which shows a month of daily games so that missed ones can be played."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.solitaire.daily import play_daily
from game.solitaire.declaration import AnySolitaire, Daily
from game.storage import statistics
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, placed_rect, rows
from game.ui.drawing.glyphs import Glyph, solved_mark
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED
from game.ui.widgets.buttons import IconButton, Widget
from game.ui.widgets.cells import Cell, Legend
from game.words import date_name, month_name, tr, tr_phrase, weekday_names

_ROW_HEIGHT = 44
_ROWS = 10
_FIRST_MONTH = date(2000, 1, 1)


class Calendar(Dialog):
    """A dialog in which the player picks a date and plays one of that date's daily games."""

    def __init__(self, host: Host, dailies: Sequence[tuple[AnySolitaire, Daily]]) -> None:
        super().__init__(host, tr("Past days"))
        self._dailies = dailies
        self._today = date.today()
        self._choose(self._today)

    def body_size(self) -> tuple[float, float]:
        return 760, _ROWS * _ROW_HEIGHT - 14

    def buttons(self) -> list[Action]:
        return [
            Action(tr_phrase(daily.play), partial(self._play, solitaire, daily), (str(key),))
            for key, (solitaire, daily) in enumerate(self._dailies, start=1)
        ]

    def body_widgets(self) -> list[Widget]:
        heading, _, *weeks, _, _ = self._lines()
        first = self.day.replace(day=1)
        before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
        back = Action(
            tr("The month before"),
            partial(self._choose, before),
            ("Page Up",),
            first > _FIRST_MONTH,
        )
        on = Action(
            tr("The month after"),
            partial(self._choose, after),
            ("Page Down",),
            after <= self._today,
        )
        side = (heading.height, heading.height)
        cells = [cell for week in weeks for cell in columns(week, 7, self.theme.px(5))]
        days = (first + timedelta(later) for later in range((after - first).days))
        return [
            IconButton(placed_rect(side, topleft=heading.topleft), back, Glyph.LEFT),
            IconButton(placed_rect(side, topright=heading.topright), on, Glyph.RIGHT),
            *map(self._cell, days, cells[first.weekday() :]),
        ]

    def body_labels(self) -> list[Label]:
        heading, names, *_ = self._lines()
        places = columns(names, 7, self.theme.px(5))
        return [
            Label(month_name(self.day), heading, Type.STRONG, align=Align.CENTRE),
            *(
                Label(name, place, Type.TAG, MUTED, Align.CENTRE)
                for name, place in zip(weekday_names(), places, strict=True)
            ),
            Label(date_name(self.day), self._lines()[-1], Type.STRONG, align=Align.RIGHT),
            *self._legend().labels(self.theme),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        self._legend().draw(canvas)

    def on_key(self, key: str) -> bool:
        steps = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
        if self.focused is not None or key not in steps:
            return False
        self._choose(self.day + timedelta(steps[key]))
        return True

    def _cell(self, day: date, rect: Rect) -> Cell:
        results = (result for done in self._done for result in done.get(day, []))
        icons = [
            Glyph.CARD if game.grade is None else solved_mark(standing.is_clean)
            for game, standing in results
        ]
        choose = partial(self._choose, day)
        is_past = day <= self._today
        action = Action(str(day.day), choose, (), is_past, day == self.day, about=date_name(day))
        return Cell(rect, action, icons, key=day)

    def _legend(self) -> Legend:
        icons = {
            tr("Clean"): Glyph.STAR,
            tr("Solved"): Glyph.TICK,
            tr("Deal of the day"): Glyph.CARD,
        }
        return Legend(icons, self._lines()[-2])

    def _lines(self) -> list[Rect]:
        """Return the dialog's rows: month, weekday names, six weeks, legend and chosen date."""
        px = self.theme.px
        return [row.inflate(0, -px(5)) for row in rows(self.body, _ROWS, px(_ROW_HEIGHT))]

    def _choose(self, day: date) -> None:
        self.day = max(_FIRST_MONTH, min(day, self._today))
        first = self.day.replace(day=1)
        self._done = [
            statistics.daily_results(self.host.store, game, first, first + timedelta(31))
            for game, _ in self._dailies
        ]

    def _play(self, solitaire: AnySolitaire, daily: Daily) -> None:
        play_daily(self.host, solitaire.id, daily, self.day)
