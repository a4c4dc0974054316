"""The games won, tied and lost against each level of the house."""

from typing import NamedTuple

from pygame import Rect

from game.storage.statistics import Tally
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, BAR, EDGE
from game.words import tr

HEIGHT = 76


def tally_in_words(tally: Tally) -> str:
    return tr("won {won}, tied {tied}, lost {lost}", **tally._asdict())


class Tallies(NamedTuple):
    """A box for each level, side by side in `rect`. `by_level` is indexed by the level's name."""

    by_level: dict[str, Tally]
    rect: Rect

    def labels(self, theme: Theme) -> list[Label]:
        labels = []
        for box, (level, tally) in zip(self._boxes(theme), self.by_level.items(), strict=True):
            above, below = split_top(box.inflate(-theme.space, -theme.space), theme.px(26))
            title = tr("Against {level}", level=level)
            labels.append(Label(title, above, Type.STRONG, ACCENT, Align.CENTRE))
            labels.append(Label(tally_in_words(tally), below, Type.STRONG, align=Align.CENTRE))
        return labels

    def draw(self, canvas: Canvas) -> None:
        for box in self._boxes(canvas.theme):
            canvas.box(box, BAR, EDGE)

    def _boxes(self, theme: Theme) -> list[Rect]:
        return columns(self.rect, len(self.by_level), theme.space) if self.by_level else []
