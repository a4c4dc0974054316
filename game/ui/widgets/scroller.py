"""A list's scroll position, moved by the wheel, the page keys, a swipe and a draggable bar."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import rows
from game.ui.theme.palette import MUTED

_WHEEL_ROWS = 3
_TRACK_ALPHA = 64


class Scroller:
    """Keeps a scroll position, and draws a scroll bar.

    Whenever the screen is laid out, call `fit` for a list of rows, or `over` for any other
    content. `over` treats each `step` of pixels as one row.
    """

    def __init__(self) -> None:
        self._first = 0
        self._is_on_the_bar = self._is_swiping = False
        self._swipe_from: tuple[int, int] | None = None
        """The pointer's height, and the first row on show, when the list was pressed."""
        self._area = Rect(0, 0, 0, 0)
        self._row_height = 1
        self._count = 0

    def fit(self, area: Rect, row_height: int, count: int) -> list[tuple[int, Rect]]:
        """Set the list's area and length, and return each visible row's index and rectangle."""
        self._area = area
        self._row_height = row_height
        self._count = count
        self._scroll_to(self._first)
        beside_bar = Rect(area.topleft, (area.width - self._track.width, area.height))
        return list(enumerate(rows(beside_bar, min(self._page, count), row_height), self._first))

    def reveal(self, index: int) -> None:
        self._first = min(index, max(self._first, index - self._page + 1))

    def over(self, area: Rect, height: int, step: int) -> int:
        """Set up scrolling for content `height` pixels tall, and return its offset in pixels.

        The content is seen through `area`, and scrolls `step` pixels at a time.
        """
        hidden = max(0, height - area.height)
        self.fit(area, step, area.height // step + -(-hidden // step))
        return min(hidden, self._first * step)

    def bring_in(self, rect: Rect) -> None:
        """Scroll until `rect` is in view. If `rect` is too tall to fit, show its top.

        `over` must have been called first.
        """
        above, below = rect.top - self._area.top, rect.bottom - self._area.bottom
        rows_down = min(above // self._row_height, max(0, -(-below // self._row_height)))
        self._scroll_to(self._first + rows_down)

    @property
    def is_needed(self) -> bool:
        return self._count > self._page

    @property
    def has_the_pointer(self) -> bool:
        """Whether the pointer is dragging the bar or swiping the list, and so presses nothing."""
        return self._is_on_the_bar or self._is_swiping

    def on_key(self, key: str) -> bool:
        steps = {"Up": -1, "Down": 1, "Page Up": 1 - self._page, "Page Down": self._page - 1}
        before = self._first
        self._scroll_to(before + steps.get(key, 0))
        return self._first != before

    def on_event(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            # pygame drops the events whose whole `y` is 0, so `precise_y` would lose most of a
            # touchpad's travel. SDL adds the fractions up in `y`.
            self._scroll_to(self._first - event.y * _WHEEL_ROWS)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            is_inside = self.is_needed and self._area.collidepoint(event.pos)
            self._is_on_the_bar = is_inside and self._track.collidepoint(event.pos)
            self._swipe_from = (event.pos[1], self._first) if is_inside else None
            self._is_swiping = False
            self._follow(event.pos[1])
        elif event.type == pygame.MOUSEMOTION and event.buttons[0]:
            self._follow(event.pos[1])
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._is_on_the_bar = False
            self._is_swiping = False
            self._swipe_from = None

    def _follow(self, y: int) -> None:
        """Scroll with a pointer that is held down at height `y`."""
        if self._is_on_the_bar:
            share = (y - self._area.top) / self._area.height
            self._scroll_to(round(share * self._count - self._page / 2))
        elif self._swipe_from:
            start, first = self._swipe_from
            rows_down = round((start - y) / self._row_height)
            self._is_swiping = self._is_swiping or rows_down != 0
            self._scroll_to(first + rows_down)

    def draw(self, canvas: Canvas) -> None:
        """Draw the bar if any row is hidden. `fit` or `over` must have been called first."""
        if not self.is_needed:
            return
        track = self._track.inflate(-self._track.width // 2, -4)
        thumb = track.copy()
        # However short the list's area is, some of the track shows beside the thumb.
        least = min(self._row_height, track.height // 3)
        thumb.height = max(least, track.height * self._page // self._count)
        thumb.top += (track.height - thumb.height) * self._first // (self._count - self._page)
        canvas.box(track, canvas.theme.faded(MUTED, _TRACK_ALPHA), radius=3)
        canvas.box(thumb, MUTED, radius=3)

    @property
    def _page(self) -> int:
        return max(1, self._area.height // self._row_height)

    @property
    def _track(self) -> Rect:
        width = self._row_height // 2
        return Rect(self._area.right - width, self._area.top, width, self._area.height)

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, self._count - self._page))
