"""The chart of the player's skill over time, shown in the Statistics dialog."""

import math
from typing import NamedTuple

from pygame import Rect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, placed_rect
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED
from game.words import tr

_SHOWN = 30
_MEAN_OF = 10


class SkillChart(NamedTuple):
    """A bar chart of the piles that the player's choices lost per game, with a running mean.

    `costs` holds the piles lost in each game, oldest first.
    """

    costs: list[float]
    rect: Rect

    @property
    def means(self) -> list[float]:
        runs = (self.costs[max(0, end - _MEAN_OF) : end] for end in range(1, len(self.costs) + 1))
        return [sum(run) / len(run) for run in runs]

    def labels(self, theme: Theme) -> list[Label]:
        above = placed_rect(
            (self.rect.width, theme.px(34)), bottomleft=self.rect.move(2, 0).topleft
        )
        labels = [Label(tr("Piles lost by your choices, game by game"), above, Type.STRONG)]
        if not self.costs:
            return [*labels, Label(tr("None yet"), self.rect, colour=MUTED, align=Align.CENTRE)]
        plot = self._plot(theme)
        size = (theme.px(26), theme.px(16))
        for value, y in ((0, plot.bottom), (self._top, plot.top)):
            rect = placed_rect(size, midright=(plot.left - theme.px(6), y))
            labels.append(Label(str(value), rect, Type.SMALL, MUTED, Align.RIGHT, speech=""))
        lately = tr("Lately {cost:.1f} a game. Lower is better", cost=self.means[-1])
        below = placed_rect((plot.width, theme.px(36)), topleft=plot.bottomleft)
        return [*labels, Label(lately, below, Type.SMALL, ACCENT)]

    def draw(self, canvas: Canvas) -> None:
        px = canvas.theme.px
        plot = self._plot(canvas.theme)
        canvas.box(self.rect, BAR, EDGE)
        games = zip(columns(plot, _SHOWN), self.costs[-_SHOWN:], self.means[-_SHOWN:], strict=False)
        for slot, cost, mean in games:
            height = max(2, round(plot.height * cost / self._top))
            canvas.fill(
                placed_rect((max(1, slot.width - px(4)), height), midbottom=slot.midbottom), EDGE
            )
            level = (slot.centerx, slot.bottom - round(plot.height * min(1, mean / self._top)))
            canvas.fill(placed_rect((slot.width, max(1, px(3))), center=level), ACCENT)

    @property
    def _top(self) -> int:
        return max(1, math.ceil(max(self.costs[-_SHOWN:])))

    def _plot(self, theme: Theme) -> Rect:
        return self.rect.inflate(-theme.px(52), -theme.px(54)).move(theme.px(14), -theme.px(12))
