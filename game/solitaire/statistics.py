"""The statistics screen: totals, a histogram of results, and recent games."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import pairwise

from pygame import Rect
from pygame.event import Event

from engine.deck import CardOrder
from engine.reasons import Phrase
from game.solitaire.kind import AnyKind
from game.solitaire.numbers import name_of
from game.solitaire.skill import SkillChart
from game.storage import statistics
from game.storage.statistics import Record
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.geometry import columns, placed_rect, split_left, split_top
from game.ui.host import Host
from game.ui.labels import Align, Label, counter
from game.ui.scroller import Scroller
from game.ui.theme import ACCENT, BAR, BUTTON_HEIGHT, EDGE, MUTED, TEXT, Type
from game.ui.widgets import State, Widget, button_row
from game.words import tr, worded


class _RecordRow(Widget):
    def __init__(self, rect: Rect, action: Action, record: Record, outcome: str) -> None:
        super().__init__(rect, action, key=record.id)
        self._record, self._outcome = record, outcome

    def paint(self, canvas: Canvas, state: State) -> None:
        self.wash(canvas, state)
        record, inner = self._record, self.rect.inflate(-2 * canvas.theme.space, -6)
        name = name_of(CardOrder((), record.number, record.daily or "", record.layout))
        about = [name] if record.daily else [record.day, name]
        about += [tr("helped")] if record.helped else []
        canvas.text(self._outcome, Type.STRONG, TEXT, topleft=inner.topleft)
        canvas.text(", ".join(about), Type.SMALL, MUTED, bottomleft=inner.bottomleft)
        canvas.text(self.action.label, Type.TAG, ACCENT, topright=inner.move(0, 3).topright)


class Statistics(Dialog):
    def __init__(self, host: Host, kinds: Sequence[AnyKind]) -> None:
        super().__init__(host, tr("Statistics"))
        self._kinds = kinds
        self._streak = statistics.streak(host.store, date.today())
        kind = next((kind for kind in kinds if kind.id == host.scene.screen), kinds[0])
        # It opens on the side that the last game was counted on.
        self._show(kind, any(last.helped for last in statistics.recent(host.store, kind.id)[:1]))

    def figures(self) -> dict[str, str]:
        figures = {}
        for name, value_in, written in self._kind.scoring.figures:
            value = value_in(self.summary)
            figures[worded(name)] = "–" if value is None else written(value)
        return figures | {tr("Day streak"): str(self._streak)}

    def histogram(self) -> dict[str, int]:
        bins = self._kind.scoring.bins
        names = [_bin_name(low, above) for low, above in pairwise(bins)] + [f"{bins[-1]}+"]
        counts = dict.fromkeys(names, 0)
        for result, count in self.summary.results.items():
            counts[names[max(0, bisect_right(bins, result) - 1)]] += count
        return counts

    def body_size(self) -> tuple[float, float]:
        return 800, 490

    def body_widgets(self) -> list[Widget]:
        tabs, _, _, listing = self._parts()
        family = self._kind.family
        games = [
            self._tab(kind, kind.title, kind.id in (self._kind.id, family and family.head))
            for kind in self._kinds
            if not kind.family or kind.family.head == kind.id
        ]
        relatives = [
            self._tab(kind, kind.family.short_title, kind is self._kind)
            for kind in self._kind.relatives(self._kinds)
            if kind.family
        ]
        sides = [
            Action(label, partial(self._show, self._kind, helped), checked=helped == self._helped)
            for label, helped in ((tr("On your own"), False), (tr("With help"), True))
        ]
        widgets = button_row(self.theme, games, topleft=tabs.topleft)
        widgets += button_row(self.theme, relatives, bottomleft=tabs.bottomleft)
        widgets += button_row(self.theme, sides, topright=tabs.topright)
        inner = listing.inflate(-self.theme.space, -self.theme.space)
        for index, rect in self._scroller.fit(inner, self.theme.px(48), len(self._records)):
            record = self._records[index]
            label = tr("Continue") if record.result is None else tr("Play again")
            action = Action(label, partial(self._open, record))
            widgets.append(_RecordRow(rect, action, record, self._outcome(record)))
        return widgets

    def body_labels(self) -> list[Label]:
        (_, band, chart, listing), px = self._parts(), self.theme.px
        figures, labels = self.figures(), []
        for rect, (name, value) in zip(columns(band, len(figures)), figures.items(), strict=True):
            labels += counter(self.theme, name, value, rect)
        for rect, title, has_any in (
            (chart, worded(self._kind.scoring.chart_title), self.summary.results),
            (listing, tr("Recent games"), self._records),
        ):
            above = placed_rect((rect.width, px(32)), bottomleft=rect.move(2, 0).topleft)
            labels.append(Label(title, above, Type.STRONG))
            if not has_any:
                labels.append(Label(tr("None yet"), rect, colour=MUTED, align=Align.CENTRE))
        if skill := self._skill():
            labels += skill.labels(self.theme)
        for name, count, bar in self._bars():
            below = placed_rect((2 * bar.width, px(24)), midtop=bar.midbottom)
            above = placed_rect((2 * bar.width, px(18)), midbottom=bar.midtop)
            labels.append(Label(name, below, Type.SMALL, MUTED, Align.CENTRE))
            labels.append(Label(str(count or ""), above, Type.TAG, align=Align.CENTRE))
        return labels

    def draw_body(self, canvas: Canvas) -> None:
        for rect in self._parts()[2:]:
            canvas.box(rect, BAR, EDGE)
        if skill := self._skill():
            skill.draw(canvas)
        for _, count, bar in self._bars():
            canvas.box(bar, ACCENT if count else EDGE, radius=3)
        self._scroller.draw(canvas)

    def on_key(self, key: str) -> bool:
        return key in ("Page Up", "Page Down") and self._scroller.on_key(key)

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        self._scroller.on_event(event)

    def _tab(self, kind: AnyKind, title: Phrase, is_shown: bool) -> Action:
        return Action(worded(title), partial(self._show, kind, self._helped), checked=is_shown)

    def _bars(self) -> list[tuple[str, int, Rect]]:
        area = self._parts()[2].inflate(-self.theme.px(24), -self.theme.px(60))
        counts, bars = self.histogram(), []
        tallest = max(counts.values())
        for slot, (name, count) in zip(columns(area, len(counts), 4), counts.items(), strict=True):
            size = (slot.width, max(2, area.height * count // max(1, tallest)))
            bars.append((name, count, placed_rect(size, midbottom=slot.midbottom)))
        return bars if tallest else []

    def _outcome(self, record: Record) -> str:
        if record.result is None:
            return tr("Unfinished")
        left = worded(self._kind.scoring.left, record.result) if record.result else tr("Won")
        return tr("{result}, par {par}", result=left, par=record.par) if record.par else left

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        px = self.theme.px
        tabs, rest = split_top(
            self.body, px(BUTTON_HEIGHT + (42 if self._kind.family else 0)), px(12)
        )
        figures, rest = split_top(rest, px(76), px(42))
        charts, listing = split_left(rest, px(470), px(16))
        if self._kind.scoring.is_judged:
            charts.height = (charts.height - px(36)) // 2
        return tabs, figures, charts, listing

    def _skill(self) -> SkillChart | None:
        _, _, histogram, listing = self._parts()
        rect = placed_rect(histogram.size, bottomleft=(histogram.left, listing.bottom))
        return SkillChart(self.costs, rect) if self._kind.scoring.is_judged else None

    def _show(self, kind: AnyKind, helped: bool) -> None:
        self._kind, self._helped, self._scroller = kind, helped, Scroller()
        self.summary = statistics.summary(self.host.store, kind.id, helped, kind.scoring.win)
        self.costs = statistics.costs(self.host.store, kind.id, helped)
        self._records = statistics.recent(self.host.store, kind.id)

    def _open(self, record: Record) -> None:
        host, kind = self.host, self._kind
        if game := kind.resume(host.store, host.store.load(record.id)):
            host.switch_to(kind.scene_for(host, game if record.result is None else game.again()))


def _bin_name(low: int, above: int) -> str:
    if above - low > 1:
        return f"{low}–{above - 1}"
    return str(low) if low else tr("Won")
