"""Draws the marks on and around cards: rings, highlights, empty places, counters and arrows."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.theme.palette import ACCENT, BAR, BLACK, FOCUS, MUTED, ON_ACCENT, WELL, WHITE, Paint
from sprites.cache import cached
from sprites.pen import Colour, Pen, Size, faded, placed, trace
from sprites.shapes import rounded
from sprites.style import GOLD, INK, NAVY, corner_radius


def ring(
    canvas: Canvas, rect: Rect, colour: Paint = ACCENT, line: float = 3, gap: float = 0
) -> None:
    """Draw a ring `line` units thick round a card, `gap` units from its edge."""
    unit = _unit(canvas, rect)
    width = max(1, round(line * unit))
    reach = width + round(gap * unit) - 1
    size = rect.inflate(2 * reach, 2 * reach).size
    radius = corner_radius(rect.width) + reach
    clear = canvas.theme.faded(colour, 0)
    ink = canvas.theme.colour(colour)
    canvas.put(rounded(size, radius, clear, ink, width), center=rect.center)


def movable_ring(canvas: Canvas, rect: Rect) -> None:
    """Draw the gold ring that marks a card as movable.

    A dark line separates the ring from the card, because gold is hard to see against cream.
    """
    ring(canvas, rect, ON_ACCENT, line=3, gap=-0.6)
    ring(canvas, rect, ACCENT, line=3.5, gap=1.3)


def quiet_ring(canvas: Canvas, rect: Rect) -> None:
    """Draw the thin line round a card that can move, though another move is favoured."""
    ring(canvas, rect, MUTED, line=1.2, gap=3)


def focus_ring(canvas: Canvas, rect: Rect, is_bold: bool = False) -> None:
    """Draw the ring that marks the keyboard focus, with a thin line between it and the card.

    A bold ring stands out among the gold rings of movable cards. Avoid it where cards overlap in a
    column, because it would hide the rank of the card above.
    """
    if is_bold:
        ring(canvas, rect, BAR, line=9)
        ring(canvas, rect, FOCUS, line=4.5, gap=3)
    else:
        ring(canvas, rect, BAR, line=3, gap=-0.6)
        ring(canvas, rect, FOCUS, line=3.5, gap=1.3)


def caret(canvas: Canvas, rect: Rect) -> None:
    """Fill `rect` with a triangle that points down, in the colour of the focus ring."""
    canvas.put(_caret(rect.size, canvas.theme.colour(FOCUS)), topleft=rect.topleft)


def light_up(canvas: Canvas, rect: Rect, strong: bool) -> None:
    """Ring `rect` in gold, to mark a card to move or a place that it can go to."""
    movable_ring(canvas, rect)
    if strong:
        ring(canvas, rect, line=6, gap=1.3)


def dim(canvas: Canvas, rect: Rect) -> None:
    """Shade a card, so that the others stand out."""
    canvas.put(rounded(rect.size, corner_radius(rect.width), faded(INK, 90)), topleft=rect.topleft)


def empty_place(canvas: Canvas, rect: Rect) -> None:
    fill = canvas.theme.colour(WELL)
    edge = canvas.theme.faded(MUTED, 90)
    outline = rounded(rect.size, corner_radius(rect.width), fill, edge, 1.5)
    canvas.put(outline, topleft=rect.topleft)


def free_place(canvas: Canvas, rect: Rect) -> None:
    """Outline, faintly, a place that a card will come to."""
    fill = canvas.theme.faded(BLACK, 18)
    edge = canvas.theme.faded(MUTED, 50)
    outline = rounded(rect.size, corner_radius(rect.width), fill, edge, 1.5)
    canvas.put(outline, topleft=rect.topleft)


def hop(canvas: Canvas, source: Rect, target: Rect, is_below: bool, is_plain: bool = False) -> None:
    """Draw an arrow between two cards of a small picture, above their row or below it."""
    (start, y), (end, _) = (
        card.midbottom if is_below else card.midtop for card in (source, target)
    )
    level = y + source.width * (1 if is_below else -1) // 3
    trail(canvas, [(start, y), (start, level), (end, level), (end, y)], source, is_plain)


def trail(canvas: Canvas, corners: Sequence[Pixel], card: Rect, is_plain: bool = False) -> None:
    """Draw an arrow through `corners`, with its tip at the last. Its width suits `card`'s size.

    The arrow is gold, or blue if `is_plain` is true.
    """
    width = max(3, min(canvas.theme.px(7), round(card.width / 11)))
    _put_line(canvas, corners, width, *((NAVY, WHITE) if is_plain else (GOLD, INK)))


def track(canvas: Canvas, corners: Sequence[Pixel]) -> None:
    """Draw a faint line along `corners`."""
    _put_line(canvas, corners, max(2, canvas.theme.px(1.5)), canvas.theme.faded(MUTED, 70), None)


def _unit(canvas: Canvas, card: Rect) -> float:
    """Return the pixels per unit for the marks on `card`.

    The card's width limits this, so that large text does not thicken the marks on a small card.
    """
    return min(canvas.theme.scale, max(0.9, card.width / 80))


def _put_line(
    canvas: Canvas, corners: Sequence[Pixel], width: int, ink: Colour, edge: Colour | None
) -> None:
    left, top = (min(axis) - 3 * width for axis in zip(*corners, strict=True))
    inside = tuple((x - left, y - top) for x, y in corners)
    canvas.put(_line(inside, width, ink, edge), topleft=(left, top))


@cached
def _line(corners: tuple[Pixel, ...], width: int, ink: Colour, edge: Colour | None) -> Surface:
    """Return an image of a line with rounded corners.

    If `edge` is given, the line gets an outline in that colour and an arrowhead.
    """
    across, down = (max(axis) + 3 * width for axis in zip(*corners, strict=True))
    pen = Pen((across, down), across, (edge or ink)[:3])
    points = [Vector2(corner) for corner in corners]
    tip = corners[-1]
    degrees = (points[-1] - points[-2]).as_polar()[1]
    if edge:
        points[-1] = points[-1].move_towards(points[-2], 2 * width)
    path = "M {:.1f} {:.1f}".format(*points[0])
    for before, corner, following in zip(points, points[1:], points[2:], strict=False):
        radius = min(5 * width, corner.distance_to(before) / 2, corner.distance_to(following) / 2)
        bend = (
            *corner.move_towards(before, radius),
            *corner,
            *corner.move_towards(following, radius),
        )
        path += " L {:.1f} {:.1f} Q {:.1f} {:.1f} {:.1f} {:.1f}".format(*bend)
    shaft = trace(path + " L {:.1f} {:.1f}".format(*points[-1]))
    head = placed("M 0 0 L -2.5 1.8 -2.5 -1.8", tip, width, degrees)
    if edge:
        pen.stroke(shaft, edge, width * 1.45)
        pen.fill(head, edge, edge, width * 0.45)
        pen.fill(head, ink)
    pen.stroke(shaft, ink, width)
    return pen.finish()


@cached
def _caret(size: Size, colour: Colour) -> Surface:
    pen = Pen(size, size[0], colour)
    pen.fill([(0, 0), (size[0], 0), (size[0] / 2, size[1])], colour)
    return pen.finish()
