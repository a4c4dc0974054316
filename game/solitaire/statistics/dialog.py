"""The Statistics dialog (totals, charts of results, recent games), for every game."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from pygame import Rect

from game.solitaire.declaration import AnySolitaire, Solitaire
from game.solitaire.playthrough import Playthrough
from game.solitaire.statistics import house
from game.solitaire.statistics.puzzles import PAGE_HEIGHT, PAGE_WIDTH, PuzzleStatistics
from game.solitaire.statistics.record_row import RecordRow
from game.solitaire.statistics.skill import SkillChart
from game.solitaire.variant_tabs import kind_of
from game.solving.worker import Question
from game.storage import statistics
from game.storage.records import Record, records_of
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, grid, placed_rect, split_bottom, split_left, split_top
from game.ui.drawing.labels import Align, Label, counter
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, BAR, DISABLED, EDGE, MUTED
from game.ui.widgets.buttons import Widget
from game.ui.widgets.scroller import Scroller
from game.words import numeral, tr, tr_n, tr_phrase

_FIGURE_HEIGHT = 80
_FIGURE_WIDTH = 110
_PANEL_HEIGHT = 200
_TITLE = 36
_LEAST_PANELS_HEIGHT = 300


class _Parts(NamedTuple):
    figures: Rect
    histogram: Rect
    skill: Rect
    listing: Rect


class Statistics(Dialog):
    has_pages = True
    page_height = PAGE_HEIGHT

    def __init__(self, host: Host, solitaire: AnySolitaire) -> None:
        super().__init__(host, tr("Statistics"))
        self._streak = statistics.streak(host.store, date.today())
        self._played = [
            each
            for each in solitaire.family(host.catalogue.values())
            if each is solitaire or host.store.last_begun(each.id)
        ]
        self._show(solitaire)

    def figures(self) -> dict[str, str]:
        figures = {}
        for name, value_in, written in self._solitaire.scoring.figures:
            value = value_in(self.summary)
            figures[tr_phrase(name)] = "–" if value is None else written(value)
        return figures | {
            tr_n("Day in a row", "Days in a row", self._streak): numeral(self._streak)
        }

    def histogram(self, results: Counter[int]) -> dict[str, int]:
        bins = self._solitaire.scoring.bins
        names = [*map(str, bins[:-1]), f"{bins[-1]}+"]
        counts = dict.fromkeys(names, 0)
        for result, count in results.items():
            counts[names[max(0, bisect_right(bins, result) - 1)]] += count
        return counts

    def body_size(self) -> tuple[float, float]:
        figures = -(-len(self.figures()) // self._figures_across) * _FIGURE_HEIGHT
        figures += self._tallies_height
        if self._is_stacked:
            return PAGE_WIDTH, figures + self._panels * (_PANEL_HEIGHT + _TITLE)
        return PAGE_WIDTH, max(self.height_that_fits(PAGE_WIDTH), figures + _LEAST_PANELS_HEIGHT)

    def tabs(self) -> list[list[Action]]:
        """Return a tab for each game, and a button for each kind of this one that was played."""
        kinds = [
            Action(kind_of(each), partial(self._show, each), checked=each is self._solitaire)
            for each in self._played
        ]
        return [_game_tabs(self._solitaire, self), *([kinds] if len(kinds) > 1 else [])]

    def body_widgets(self) -> list[Widget]:
        listing = self._parts().listing
        widgets = list[Widget]()
        inner = listing.inflate(-self.theme.space, -self.theme.space)
        for index, rect in self._scroller.fit(inner, self.theme.px(48), len(self._records)):
            record = self._records[index]
            label = tr("Continue") if record.standing.result is None else tr("Play again")
            action = Action(label, partial(self._open, record))
            widgets.append(RecordRow(rect, action, record, self._solitaire))
        return widgets

    def body_labels(self) -> list[Label]:
        """Return the figures and then each panel, title first, in the order that they are read."""
        parts = self._parts()
        px = self.theme.px
        figures = self.figures()
        skill = self._skill()
        labels = self._tallies().labels(self.theme)
        cells = grid(
            parts.figures, len(figures), self._figures_across, px(_FIGURE_HEIGHT - 14), px(4)
        )
        for rect, (name, value) in zip(cells, figures.items(), strict=True):
            labels += counter(self.theme, name, value, rect)
        if self._solitaire.scoring.bins:
            title = tr("Games by piles left. The bright ones were clean")
            labels += self._titled(parts.histogram, title, bool(self.summary.results))
        return [
            *labels,
            *self._bar_labels(),
            *(skill.labels(self.theme) if skill else []),
            *self._titled(parts.listing, tr("Recent games"), bool(self._records)),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        self._tallies().draw(canvas)
        for rect in (self._parts().histogram, self._parts().listing):
            canvas.box(rect, BAR, EDGE)
        if skill := self._skill():
            skill.draw(canvas)
        for _, count, clean, bar in self._bars():
            canvas.box(bar, DISABLED if count else EDGE, radius=3)
            if clean:
                canvas.box(
                    split_bottom(bar, max(2, bar.height * clean // count))[1], ACCENT, radius=3
                )
        self._scroller.draw(canvas)

    def on_key(self, key: str) -> bool:
        return (
            key in ("Page Up", "Page Down") and self._shows_the_list and self._scroller.on_key(key)
        )

    def scrollers(self) -> list[Scroller]:
        return [self._scroller, self.scroller] if self._shows_the_list else [self.scroller]

    @property
    def _shows_the_list(self) -> bool:
        """Whether the dialog is scrolled far enough to show the bottom of the recent games list.

        Until it is, scrolling moves the whole dialog instead of the list.
        """
        return self._parts().listing.bottom <= self.viewport.bottom

    def _titled(self, panel: Rect, title: str, has_any: bool) -> list[Label]:
        """Return the title above `panel` and, if the panel is empty, a label that says so."""
        above = placed_rect((panel.width, self.theme.px(34)), bottomleft=panel.move(2, 0).topleft)
        empty = Label(tr("None yet"), panel, colour=MUTED, align=Align.CENTRE)
        return [Label(title, above, Type.STRONG), *([] if has_any else [empty])]

    def _bar_labels(self) -> list[Label]:
        px = self.theme.px
        labels = []
        for name, count, _, bar in self._bars():
            below = placed_rect((2 * bar.width, px(24)), midtop=bar.midbottom)
            labels.append(Label(name, below, Type.SMALL, MUTED, Align.CENTRE, speech=""))
            if count:
                above = placed_rect((2 * bar.width, px(18)), midbottom=bar.midtop)
                said = tr_n(
                    "Piles left, {bin}: {count} game",
                    "Piles left, {bin}: {count} games",
                    count,
                    bin=name,
                )
                labels.append(
                    Label(numeral(count), above, Type.TAG, align=Align.CENTRE, speech=said)
                )
        return labels

    def _bars(self) -> list[tuple[str, int, int, Rect]]:
        """Return each bar's name, its games, how many of those were clean, and its place."""
        if not (self._solitaire.scoring.bins and self.summary.results):
            return []
        area = self._parts().histogram.inflate(-self.theme.px(24), -self.theme.px(60))
        counts, clean = map(self.histogram, (self.summary.results, self.summary.clean))
        tallest = max(counts.values())
        bars = []
        for slot, (name, count) in zip(columns(area, len(counts), 4), counts.items(), strict=True):
            size = (slot.width, max(2, area.height * count // tallest))
            bars.append((name, count, clean[name], placed_rect(size, midbottom=slot.midbottom)))
        return bars

    @property
    def _is_judged(self) -> bool:
        return self._solitaire.cost_of is not None

    @property
    def _is_stacked(self) -> bool:
        return self.room < 680

    @property
    def _panels(self) -> int:
        return 1 + bool(self._solitaire.scoring.bins) + self._is_judged

    @property
    def _figures_across(self) -> int:
        count = len(self._solitaire.scoring.figures) + 1
        most = max(3, int(min(self.room, PAGE_WIDTH) // _FIGURE_WIDTH))
        return ceil(count / ceil(count / most))

    def _parts(self) -> _Parts:
        px = self.theme.px
        is_judged = self._is_judged
        lines = -(-(len(self._solitaire.scoring.figures) + 1) // self._figures_across)
        below_the_house = split_top(self.body, px(self._tallies_height))[1]
        figures, rest = split_top(below_the_house, px(lines * _FIGURE_HEIGHT), px(_TITLE))
        if self._is_stacked:
            panels = grid(rest, self._panels, 1, px(_PANEL_HEIGHT), px(_TITLE))
            return _Parts(figures, panels[0], panels[len(panels) // 2], panels[-1])
        if self._panels == 1:
            return _Parts(figures, rest, rest, rest)
        charts, listing = split_left(rest, rest.width * 56 // 100, px(16))
        halves = split_top(charts, (charts.height - px(_TITLE)) // 2, px(_TITLE))
        return _Parts(figures, halves[0] if is_judged else charts, halves[1], listing)

    @property
    def _tallies_height(self) -> int:
        return house.HEIGHT + 8 if self.by_level else 0

    def _tallies(self) -> house.Tallies:
        return house.Tallies(self.by_level, split_top(self.body, self.theme.px(house.HEIGHT))[0])

    def _skill(self) -> SkillChart | None:
        return SkillChart(self.costs, self._parts().skill) if self._is_judged else None

    def _show(self, solitaire: AnySolitaire) -> None:
        records = records_of(self.host.store, solitaire)
        self._solitaire = solitaire
        self._scroller = Scroller()
        self.summary = statistics.summary(records, solitaire.counting.win)
        self._records = statistics.recent(records)
        self.by_level: dict[str, statistics.Tally] = {}
        if opponent := solitaire.house:
            for level in opponent.levels:
                tally = statistics.tally(self.host.store, solitaire, level)
                self.by_level[opponent.name_of(level)] = tally
        self._costs = {game.id: game.cost for game, _ in statistics.showing_skill(records)}

    @property
    def costs(self) -> list[float]:
        """The piles that the player's choices lost in each recent clean game, oldest first."""
        return [cost for cost in self._costs.values() if cost is not None]

    def work_out_costs(self) -> None:
        """Have the solver fill in, one by one, the costs of the games that were left too soon."""
        store = self.host.store
        solitaire = self._solitaire
        for row in [row for row, cost in reversed(self._costs.items()) if cost is None]:
            if solitaire.cost_of and (game := solitaire.resume(store, store.load(row))):
                whole = game.history.to_the_end()
                question = Question(solitaire.cost_of, (whole.start, tuple(whole.steps)))
                self.host.ask(question, partial(self._take_cost, row, game))
                return

    def _take_cost(self, row: int, game: Playthrough[Any, Any], cost: float) -> None:
        game.note_cost(cost)
        self._costs[row] = cost
        self.work_out_costs()

    def _open(self, record: Record) -> None:
        host = self.host
        solitaire = self._solitaire
        if game := solitaire.resume(host.store, host.store.load(record.game.id)):
            is_over = record.standing.result is not None
            host.show(solitaire.id, solitaire.new_game(host.store, game.deal) if is_over else game)


def open_statistics(host: Host) -> None:
    """Open the statistics of the game on show, or else of the one played last."""
    games = {game.id: game for game in _counted(host)}
    _open_page(host, games.get(host.scene.screen) or _last_played(host, games.values()))


def _last_played(host: Host, games: Iterable[AnySolitaire]) -> AnySolitaire:
    return max(games, key=lambda game: host.store.last_opened(game.id))


def _counted(host: Host) -> list[AnySolitaire]:
    entries = host.catalogue.values()
    return [entry for entry in entries if isinstance(entry, Solitaire) and not entry.is_a_guide]


def _open_page(host: Host, solitaire: AnySolitaire) -> Dialog:
    page: Dialog
    if solitaire.report:
        report = solitaire.report(host.store)
        page = PuzzleStatistics(host, report, partial(_game_tabs, solitaire))
    else:
        page = Statistics(host, solitaire)
    host.open_dialog(page)
    if isinstance(page, Statistics) and solitaire.cost_of:
        page.work_out_costs()
    return page


def _game_tabs(shown: AnySolitaire, page: Dialog) -> list[Action]:
    """Return a tab for each game. A game's variants share the tab of the main one."""

    def turn_to(solitaire: AnySolitaire) -> None:
        page.close()
        family = solitaire.family(page.host.catalogue.values())
        _open_page(page.host, _last_played(page.host, family)).focused = page.focused

    head = shown.variant.head if shown.variant else shown.id
    return [
        Action(tr_phrase(game.title), partial(turn_to, game), checked=game.id == head)
        for game in _counted(page.host)
        if not game.variant or game.variant.head == game.id
    ]
