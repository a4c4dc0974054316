"""Draws a small marker under the first card of each suit in a bridge hand.

A hand is a linked list that keeps a pointer, called a finger, to each suit's first card. The marker
that shows a finger is called a pin, because it is shaped like a map pin.
"""

from collections.abc import Mapping

from pygame import Surface

from engine.cards import Suit
from game.storage.settings import Settings
from game.table.motion import FLIGHT_SECONDS, Glide, Pose
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.theme.palette import ACCENT, ON_ACCENT
from sprites.cache import cached
from sprites.pen import Colour, Pen
from sprites.suits import suit_outline


class Fingers:
    """Draws and animates the markers (pins) that point at the first card of each suit.

    Each pin is identified by a (player index, suit) pair.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._glides: dict[tuple[int, Suit], Glide] = {}

    def point(self, tips: Mapping[tuple[int, Suit], Pixel]) -> None:
        """Start moving each pin to its position in `tips`. Pins that are not in `tips` vanish."""
        before, self._glides = self._glides, {}
        for key, (x, y) in tips.items():
            tip, seconds = Pose(x, y, 1), FLIGHT_SECONDS * self._settings.time_scale
            self._glides[key] = Glide(before[key].pose if key in before else tip, tip, seconds)

    def settle(self) -> None:
        self._glides = {key: Glide(old.end, old.end, 0) for key, old in self._glides.items()}

    def update(self, dt: float) -> bool:
        """Move the pins on by `dt` seconds, and return whether any of them was moving."""
        moving = [glide for glide in self._glides.values() if not glide.is_done]
        for glide in moving:
            glide.advance(dt)
        return bool(moving)

    def draw(self, canvas: Canvas, width: int) -> None:
        fill, ink = map(canvas.theme.colour, (ACCENT, ON_ACCENT))
        for (_, suit), glide in self._glides.items():
            tip = (round(glide.pose.x), round(glide.pose.y))
            canvas.put(_pin(suit, width, fill, ink), midtop=tip)


@cached
def _pin(suit: Suit, width: int, fill: Colour, ink: Colour) -> Surface:
    pen = Pen((width, round(width * 1.4)), 20, fill)
    pen.fill("M 10 0 L 17.6 12.5 2.4 12.5", fill)
    pen.disc((10, 18), 9.6, fill)
    pen.fill(suit_outline(suit, (10, 18), 13), ink)
    return pen.finish()
