"""Draws the middle of a duplicate board: its number, and a coloured band for each seat."""

from pygame import Rect

from engine.bridge.boards import Board, Seat
from game.scenes.bridge.captions import COMPASS
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Type
from game.ui.theme.palette import BLACK, EDGE, PANEL, WHITE
from game.words import tr_phrase

# A real board marks a vulnerable side in red, and the other in white or green.
VULNERABLE_RED = (186, 28, 42)
_LARGEST, _BAND = 160, 0.2


def draw_plate(canvas: Canvas, area: Rect, board: Board) -> None:
    side = min(canvas.theme.px(_LARGEST), area.width, area.height) * 15 // 16
    plate, thick = placed_rect((side, side), center=area.center), round(side * _BAND)
    canvas.box(plate, PANEL, EDGE, radius=12)
    inner, long = plate.inflate(-side // 12, -side // 12), side - 2 * thick - side // 8
    bands = (
        placed_rect((long, thick), midtop=inner.midtop),
        placed_rect((thick, long), midright=inner.midright),
        placed_rect((long, thick), midbottom=inner.midbottom),
        placed_rect((thick, long), midleft=inner.midleft),
    )
    for seat, band in zip(Seat, bands, strict=True):
        fill, ink = (VULNERABLE_RED, WHITE) if board.vulnerable.includes(seat) else (WHITE, BLACK)
        canvas.box(band, fill, EDGE, radius=5)
        canvas.text(tr_phrase(COMPASS[seat])[0], Type.TAG, ink, center=band.center)
    middle = placed_rect((long, long), center=plate.center)
    Label(str(board.number), middle, Type.FIGURE, align=Align.CENTRE).draw(canvas)
