"""Animates one card from one pose to another, with easing."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from sprites.style import card_size

SLIDE_SECONDS = 0.2
FLIGHT_SECONDS = 0.25
LIFT_SECONDS = 0.12


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return (1 - math.cos(math.pi * t)) / 2


def spring(t: float) -> float:
    """Ease towards 1, overshooting a little before settling."""
    return 1 + 2.2 * (t - 1) ** 3 + 1.2 * (t - 1) ** 2


class Pose(NamedTuple):
    """How a card is placed at one instant: its centre, width, flip and height above the table.

    `face` runs from 0 (face down) to 1 (face up), and `lift` from 0 (lying) to 1 (held).
    """

    x: float
    y: float
    width: float
    face: float = 1
    lift: float = 0

    @staticmethod
    def at(rect: Rect, face_up: bool) -> "Pose":
        return Pose(rect.left + rect.width / 2, rect.top + rect.height / 2, rect.width, face_up)

    @property
    def rect(self) -> Rect:
        """The rectangle that the card is drawn in: larger when lifted, narrower in mid-flip."""
        width, height = card_size(round(self.width * (1 + 0.06 * self.lift)))
        width = max(1, round(width * abs(math.cos(math.pi * self.face))))
        return Rect(round(self.x - width / 2), round(self.y - height / 2), width, height)


class Glide:
    """An animation from one pose to another that lasts `seconds` and starts after `delay`."""

    def __init__(
        self,
        start: Pose,
        end: Pose,
        seconds: float,
        delay: float = 0,
        ease: Callable[[float], float] = ease_out,
    ) -> None:
        self.end = end
        self._start = start
        self._seconds = seconds
        self._elapsed = -delay
        self._ease = ease

    @property
    def is_waiting(self) -> bool:
        return self._elapsed < 0

    @property
    def is_done(self) -> bool:
        return self._elapsed >= self._seconds

    @property
    def pose(self) -> Pose:
        if self.is_done:
            return self.end
        if self.is_waiting:
            return self._start
        t = self._elapsed / self._seconds
        share = self._ease(t)
        x, y, width, _, lift = (
            a + (b - a) * share for a, b in zip(self._start, self.end, strict=True)
        )
        face = self._start.face + (self.end.face - self._start.face) * t
        return Pose(x, y, max(width, 1), face, max(lift, 0))

    def advance(self, dt: float) -> None:
        self._elapsed += dt
