"""The canvas, which records a frame as a list of surfaces and the places to draw them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Concatenate, ParamSpec

from pygame import Rect, Surface

from game.desktop.window.window import Blit
from game.ui.drawing.glyphs import Glyph, glyph
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import BLACK, EDGE, PANEL, TEXT, Paint
from sprites.cache import cached
from sprites.lettering import lettering
from sprites.pen import Colour, blank
from sprites.shapes import halo, rounded

P = ParamSpec("P")
Pixel = tuple[int, int]

_STRIP_HEIGHT = 64


class Canvas:
    """Records the drawing of one frame in `blits`.

    Methods that take `**anchor` expect one pygame Rect attribute, such as `midleft=(x, y)`. That
    point of the drawn item is placed at (x, y).
    """

    def __init__(self, theme: Theme, previous: "Canvas | None" = None) -> None:
        self.theme = theme
        self.blits: list[Blit] = []
        self._clip = theme.window
        self._parts: dict[Hashable, list[Blit]] = {}
        self._previous_parts = previous._parts if previous and previous.theme == theme else {}

    def part(
        self, draw: "Callable[Concatenate[Canvas, P], None]", *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Call `draw`, or reuse its output if the last frame called it with the same arguments.

        The arguments must be hashable. What `draw` draws must depend only on them and the theme.
        """
        key = (draw, args, *kwargs.items(), self.theme.scale, *self._clip)
        if blits := self._previous_parts.get(key):
            self.blits += blits
        else:
            start = len(self.blits)
            draw(self, *args, **kwargs)
            blits = self.blits[start:]
        self._parts[key] = blits

    def at_scale(self, scale: float) -> "Canvas":
        """Return a canvas that draws into this same frame, with text and marks at `scale`."""
        scaled = copy(self)
        scaled.theme = self.theme._replace(scale=scale)
        return scaled

    def put(self, surface: Surface, **anchor: Pixel) -> Rect:
        rect = surface.get_rect(**anchor)
        if shown := rect.clip(self._clip):
            area = (shown.x - rect.x, shown.y - rect.y, shown.width, shown.height)
            self.blits.append((surface, shown.topleft, area))
        return rect

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self._clip
        self._clip = rect.clip(self._clip)
        yield
        self._clip = outer

    def fill(self, rect: Rect, colour: Paint) -> None:
        with self.clipped(rect):
            for top in range(rect.top, rect.bottom, _STRIP_HEIGHT):
                self.put(_strip(self.theme.size[0], self.theme.colour(colour)), topleft=(0, top))

    def box(
        self,
        rect: Rect,
        fill: Paint,
        edge: Paint | None = None,
        radius: float = 8,
        line: float = 1,
    ) -> None:
        px = self.theme.px
        colour = self.theme.colour
        art = rounded(rect.size, px(radius), colour(fill), edge and colour(edge), max(1, px(line)))
        self.put(art, topleft=rect.topleft)

    def outline(self, rect: Rect, colour: Paint, radius: float = 8, line: float = 2) -> None:
        self.box(rect, self.theme.faded(colour, 0), colour, radius, line)

    def panel(self, rect: Rect) -> None:
        px = self.theme.px
        self.put(halo(rect.size, px(14), px(18), BLACK, 130), center=rect.move(0, px(6)).center)
        self.box(rect, PANEL, EDGE, radius=14)

    def text(
        self, text: str, style: Type = Type.BODY, colour: Paint = TEXT, **anchor: Pixel
    ) -> Rect:
        size, bold = self.theme.font(style)
        return self.put(lettering(text, size, self.theme.colour(colour), bold), **anchor)

    def icon(self, shape: Glyph, size: int, colour: Paint, **anchor: Pixel) -> Rect:
        return self.put(glyph(shape, size, self.theme.colour(colour)), **anchor)


@cached
def _strip(width: int, colour: Colour) -> Surface:
    size = (width, _STRIP_HEIGHT)
    strip = blank(size) if len(colour) == 4 else Surface(size)
    strip.fill(colour)
    return strip
