"""The review's chart: a bar for each move, as tall as the fewest piles in reach after it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from engine.reasons import Phrase
from engine.skip3.review import Remark
from game.ui.actions import Action
from game.ui.canvas import Canvas, Pixel
from game.ui.geometry import columns, placed_rect, split_top
from game.ui.glyphs import Glyph, glyph
from game.ui.theme import ACCENT, EDGE, MUTED, PANEL, WARNING, WHITE, Theme, Type
from game.ui.widgets import Widget
from game.words import tr, worded

# By whether a costly move was a mistake.
_KINDS = {
    True: (Phrase("Mistake: {count}"), Glyph.CLOSE, WARNING),
    False: (Phrase("Bad luck: {count}"), Glyph.DIE, ACCENT),
}
_MARK_SIZE = 16


class _Bar(Widget):
    focusable = False


class Chart:
    def __init__(self, theme: Theme, rect: Rect, remarks: Sequence[Remark]) -> None:
        self._rect = rect
        self._remarks = remarks
        inner = rect.inflate(-3 * theme.space, -2 * theme.space)
        self._heading, plot = split_top(inner, theme.px(24), theme.px(2))
        slots = columns(plot, len(remarks))
        self._slots = [slot.move((plot.right - slots[-1].right) // 2, 0) for slot in slots]

    def widgets(self, choose: Callable[[int], object]) -> list[Widget]:
        return [
            _Bar(slot, Action(tr("Move {number}", number=index + 1), partial(choose, index)))
            for index, slot in enumerate(self._slots)
        ]

    def draw(self, canvas: Canvas, measure: str, chosen: int) -> None:
        px, first, last = canvas.theme.px, self._remarks[0], self._remarks[-1]
        canvas.box(self._rect, PANEL, EDGE, radius=12)
        title = tr(
            "{measure}, move by move: from {first} to {last}",
            measure=measure,
            first=first.before,
            last=last.after,
        )
        canvas.text(title, Type.STRONG, midleft=self._heading.midleft)
        self._draw_legend(canvas)
        for slot, remark in zip(self._slots, self._remarks, strict=True):
            unit = (slot.height - px(2 * _MARK_SIZE + 8)) / max(last.after, 3)
            foot = slot.move(0, -px(3)).midbottom
            width = max(1, slot.width - px(4))
            bar = placed_rect((width, max(1, round(unit * remark.after))), midbottom=foot)
            canvas.box(bar, EDGE, radius=2)
            if remark.better:
                lost = Rect(bar.topleft, (width, round(unit * (remark.after - remark.before))))
                canvas.box(lost, _KINDS[remark.is_mistake][2], radius=2)
                figure = canvas.text(str(remark.after), Type.TAG, midbottom=bar.midtop)
                _mark(canvas, remark.is_mistake, midbottom=figure.move(0, px(2)).midtop)
        canvas.outline(self._slots[chosen], WHITE, radius=4, line=1.5)

    def _draw_legend(self, canvas: Canvas) -> None:
        right = self._heading.midright
        for is_mistake in (False, True):
            count = sum(bool(r.better) and r.is_mistake == is_mistake for r in self._remarks)
            if not count:
                continue
            text = worded(_KINDS[is_mistake][0], count)
            words = canvas.text(text, Type.SMALL, MUTED, midright=right)
            mark = _mark(canvas, is_mistake, midright=words.move(-canvas.theme.px(4), 0).midleft)
            right = mark.move(-2 * canvas.theme.space, 0).midleft


def _mark(canvas: Canvas, is_mistake: bool, **anchor: Pixel) -> Rect:
    _, shape, colour = _KINDS[is_mistake]
    return canvas.put(glyph(shape, canvas.theme.px(_MARK_SIZE), colour), **anchor)
