"""The statistics screen: totals, a histogram of results, and recent games."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.event import Event

from game.screens import Screen
from game.solitaire.playthrough import STARTS
from game.storage import statistics
from game.storage.statistics import Record
from game.table import marks
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import columns, placed_rect, split_left, split_top
from game.ui.scroller import Scroller
from game.ui.theme import ACCENT, BAR, BUTTON_HEIGHT, EDGE, MUTED, TEXT, Type
from game.ui.widgets import State, Widget, button_row
from game.wording import counted

if TYPE_CHECKING:
    from game.app import App

_BARS = 15


class _RecordRow(Widget):
    def __init__(self, rect: Rect, action: Action, record: Record, outcome: str) -> None:
        super().__init__(rect, action, key=record.id)
        self._record, self._outcome = record, outcome

    def paint(self, canvas: Canvas, state: State) -> None:
        self.wash(canvas, state)
        record, inner = self._record, self.rect.inflate(-2 * canvas.theme.space, -6)
        about = [record.day, f"deal {record.number}" if record.number else "own deck"]
        canvas.text(self._outcome, Type.STRONG, TEXT, topleft=inner.topleft)
        detail = ", ".join(about + ["helped"] * record.helped)
        canvas.text(detail, Type.SMALL, MUTED, bottomleft=inner.bottomleft)
        canvas.text(self.action.label, Type.TAG, ACCENT, topright=inner.move(0, 3).topright)


class Statistics(Dialog):
    title = "Statistics"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._streak = statistics.streak(app.store, date.today())
        screen = app.scene.screen if app.scene.screen in STARTS else Screen.CLASSIC
        # It opens on the side that the last game was counted on.
        self._show(screen, any(last.helped for last in statistics.recent(app.store, screen)[:1]))

    def body_size(self) -> tuple[float, float]:
        return 800, 490

    def body_widgets(self) -> list[Widget]:
        tabs, _, _, listing = self._parts()
        games = [
            Action(
                each.label, partial(self._show, each, self._helped), checked=each is self._screen
            )
            for each in STARTS
        ]
        kinds = [
            Action(label, partial(self._show, self._screen, helped), checked=helped == self._helped)
            for label, helped in (("On your own", False), ("With help", True))
        ]
        widgets = button_row(self.theme, games, topleft=tabs.topleft)
        widgets += button_row(self.theme, kinds, topright=tabs.topright)
        inner = listing.inflate(-self.theme.space, -self.theme.space)
        for index, rect in self._scroller.fit(inner, self.theme.px(48), len(self._records)):
            record = self._records[index]
            label = "Continue" if record.result is None else "Play again"
            action = Action(label, partial(self._play, record))
            widgets.append(_RecordRow(rect, action, record, self._outcome(record)))
        return widgets

    def on_key(self, key: str) -> bool:
        return key.startswith("Page") and self._scroller.on_key(key)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        self._scroller.on_event(event)

    def draw_body(self, canvas: Canvas) -> None:
        _, figures, chart, listing = self._parts()
        counters = self._counters()
        for rect, (label, value) in zip(columns(figures, len(counters)), counters, strict=True):
            marks.counter(canvas, label, value, rect.center)
        left = f"Finished games, by {self._unit}s left"
        for rect, title in ((chart, left), (listing, "Recent games")):
            canvas.box(rect, BAR, EDGE)
            canvas.text(title, Type.STRONG, bottomleft=rect.move(2, -self.theme.px(5)).topleft)
        if self.summary.results:
            self._draw_histogram(canvas, chart.inflate(-self.theme.px(24), -self.theme.px(60)))
        else:
            canvas.text("None yet", Type.BODY, MUTED, center=chart.center)
        if not self._records:
            canvas.text("None yet", Type.BODY, MUTED, center=listing.center)
        self._scroller.draw(canvas)

    @property
    def _unit(self) -> str:
        return "card" if self._screen is Screen.FREECELL else "pile"

    def _counters(self) -> list[tuple[str, str]]:
        summary = self.summary
        figures = [("Best", summary.best, ""), ("Average", summary.average, ".1f")]
        if self._screen is Screen.CLASSIC:
            figures.append(("Over par", summary.over_par, "+.1f"))
        if self._screen is Screen.FREECELL:
            won, begun = summary.results.get(0, 0), summary.finished + summary.abandoned
            figures.append(("Win rate", won / begun if begun else None, ".0%"))
        figures = [
            ("Finished", summary.finished, ","),
            ("Abandoned", summary.abandoned, ","),
            *figures,
            ("Day streak", self._streak, ""),
        ]
        return [
            (name, "–" if value is None else format(value, form)) for name, value, form in figures
        ]

    def _draw_histogram(self, canvas: Canvas, area: Rect) -> None:
        results = self.summary.results
        if self._screen is Screen.FREECELL:
            names = ["Won", *(f"{low}–{low + 12}" for low in range(1, 52, 13))]
            bins = [(result + 12) // 13 for result in results]
        else:
            names = [*map(str, range(1, _BARS)), f"{_BARS}+"]
            bins = [min(result, _BARS) - 1 for result in results]
        counts = [0] * len(names)
        for index, count in zip(bins, results.values(), strict=True):
            counts[index] += count
        for rect, name, count in zip(columns(area, len(names), 4), names, counts, strict=True):
            height = max(2, area.height * count // max(counts))
            bar = placed_rect((rect.width, height), midbottom=rect.midbottom)
            canvas.box(bar, ACCENT if count else EDGE, radius=3)
            canvas.text(name, Type.SMALL, MUTED, midtop=rect.move(0, 3).midbottom)
            canvas.text(str(count or ""), Type.TAG, midbottom=bar.midtop)

    def _outcome(self, record: Record) -> str:
        if record.result is None:
            return "Unfinished"
        left = f"{counted(record.result, self._unit)} left" if record.result else "Won"
        return left + (f", par {record.par}" if record.par else "")

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        px = self.theme.px
        tabs, rest = split_top(self.body, px(BUTTON_HEIGHT), px(12))
        figures, rest = split_top(rest, px(76), px(42))
        return tabs, figures, *split_left(rest, px(470), px(16))

    def _show(self, screen: Screen, helped: bool) -> None:
        self._screen, self._helped, self._scroller = screen, helped, Scroller()
        self.summary = statistics.summary(self.app.store, screen, helped)
        self._records = statistics.recent(self.app.store, screen)

    def _play(self, record: Record) -> None:
        if play := self.app.store.load(record.id):
            self.app.play(play if record.result is None else play.again())
