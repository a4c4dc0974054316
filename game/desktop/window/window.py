"""Opens the game's window, tracks its size and placement, and paints frames into it."""

import os
import sys
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.desktop import sdl
from game.desktop.errors import RefusalError
from game.desktop.window.display import open_display
from game.desktop.window.scale import display_scale
from game.desktop.window.screen_reader import ScreenReader
from sprites.felt import felt
from sprites.icon import icon
from sprites.pen import Colour, Size

Blit = tuple[Surface, tuple[int, int], tuple[int, int, int, int]]


def changed_region(before: list[Blit], after: list[Blit]) -> Rect | None:
    """Return a rectangle covering what differs between two frames, or None if nothing does."""
    changed = set(before) ^ set(after)
    kept_before = [blit for blit in before if blit not in changed]
    kept_after = [blit for blit in after if blit not in changed]
    if len(kept_before) != len(kept_after):
        changed.update(after)
    else:
        # A blit that is in both frames also counts as changed if its place in the drawing order
        # differs.
        changed.update(new for old, new in zip(kept_before, kept_after, strict=True) if old != new)
    rects = [Rect(corner, area[2:]) for _, corner, area in changed]
    return rects[0].unionall(rects[1:]) if rects else None


DEFAULT_SIZE = (1280, 800)
SMALLEST_SIZE = (480, 360)
_TITLE_AND_PANEL = 80
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class WindowPlacement(NamedTuple):
    """The window's size, state and monitor, as the player left them.

    `size` is the size that the window has when it is neither maximised nor full screen. It is in
    the system's units: points on macOS and Wayland, and pixels elsewhere.
    """

    size: Size | None = None
    is_maximised: bool = False
    is_full_screen: bool = False
    monitor: int = 0


_FIRST_TIME = WindowPlacement()


class Window:
    """The game's window. Its `size`, its `surface` and all that is drawn in it are in pixels."""

    def __init__(self, placement: WindowPlacement = _FIRST_TIME) -> None:
        start_video()
        desktops = pygame.display.get_desktop_sizes()
        monitor = placement.monitor if placement.monitor in range(len(desktops)) else 0
        self._desktop_scale = display_scale(monitor)
        size = fitted_size(placement.size, desktops[monitor], self._desktop_scale)
        self._title = "Skip-3"
        # Windows and macOS need the icon and the screen reader set up before the window is shown.
        # Other systems get them after the first frame, so as not to delay it.
        self._lacks_extras = pygame.display.get_driver() not in ("windows", "cocoa")
        try:
            self._display = open_display(self._title, size, monitor, not self._lacks_extras)
        except pygame.error as error:
            raise RefusalError(f"cannot open a window: {error}") from error
        pygame.key.set_repeat(350, 45)
        self._handle = self._display.handle
        self._limit_size()
        self.reader = ScreenReader(self._handle)
        if not self._lacks_extras:
            self._add_extras()
            sdl.video().SDL_ShowWindow(self._handle)
        self._placement = placement
        self._felt = Surface((0, 0))
        self._cloth: tuple[Colour, Colour] | None = None
        self._shown: list[Blit] | None = None
        self._snapshot: Surface | None = None
        self._set_full_screen(placement.is_full_screen)

    @property
    def surface(self) -> Surface:
        return self._display.surface

    @property
    def size(self) -> Size:
        return self.surface.get_size()

    @property
    def scale(self) -> float:
        """The factor by which to enlarge everything drawn: 1 at 96 DPI, 2 on a Retina screen."""
        return self._desktop_scale * self._pixels_per_point

    @property
    def _system_size(self) -> Size:
        return sdl.pair("SDL_GetWindowSize", self._handle)

    @property
    def _pixels_per_point(self) -> float:
        return self.size[0] / self._system_size[0]

    @property
    def _monitor(self) -> int:
        return max(0, int(sdl.video().SDL_GetWindowDisplayIndex(self._handle)))

    def in_pixels(self, event: Event) -> Event:
        """Return `event`, with any mouse position converted from the system's units to pixels."""
        if event.type not in _POINTER_EVENTS:
            return event
        return Event(event.type, event.dict | {"pos": _scaled(event.pos, self._pixels_per_point)})

    def notice(self, event: Event) -> None:
        """Repaint if the window was uncovered, and reread the scale if it may have changed."""
        if event.type == pygame.WINDOWEXPOSED:
            self.invalidate()
        # SDL has no event for a change to the desktop's scale setting. The player must leave the
        # window to change it, so the scale is read again when the focus returns.
        elif event.type in (pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWFOCUSGAINED):
            before = self._desktop_scale
            self._desktop_scale = display_scale(self._monitor)
            if self._desktop_scale != before:
                self._resize_by(self._desktop_scale / before)

    def _resize_by(self, factor: float) -> None:
        """Keep the window's apparent size at a new scale. SDL would keep its size in pixels."""
        monitor = self._monitor
        wanted = _scaled(self._system_size, factor)
        self._limit_size()
        if not self._has(sdl.FULL_SCREEN_DESKTOP | sdl.MAXIMISED):
            desktop = pygame.display.get_desktop_sizes()[monitor]
            size = fitted_size(wanted, desktop, self._desktop_scale)
            sdl.video().SDL_SetWindowSize(self._handle, *size)
            # Left in place, it could grow back onto the monitor that it came from.
            place = sdl.CENTRED_ON_MONITOR | monitor
            sdl.video().SDL_SetWindowPosition(self._handle, place, place)

    def _limit_size(self) -> None:
        desktop = pygame.display.get_desktop_sizes()[self._monitor]
        least = fitted_size((0, 0), desktop, self._desktop_scale)
        sdl.video().SDL_SetWindowMinimumSize(self._handle, *least)

    @property
    def is_full_screen(self) -> bool:
        return self._has(sdl.FULL_SCREEN_DESKTOP)

    def toggle_full_screen(self) -> None:
        """Enter or leave full screen, on the window's own monitor and in the same video mode."""
        self._set_full_screen(not self.is_full_screen)

    def _set_full_screen(self, is_on: bool) -> None:
        sdl.video().SDL_SetWindowFullscreen(self._handle, sdl.FULL_SCREEN_DESKTOP if is_on else 0)
        if self._placement.is_maximised and not is_on:
            sdl.video().SDL_MaximizeWindow(self._handle)
        pygame.event.pump()
        self.invalidate()

    def note_placement(self) -> WindowPlacement:
        """Record and return the window's present placement.

        Call this only after resizing has stopped. The system reports a new size and the maximised
        state separately, so an earlier call could record the maximised size as the normal size.
        """
        now = self._placement._replace(is_full_screen=self.is_full_screen, monitor=self._monitor)
        if not now.is_full_screen:
            is_maximised = self._has(sdl.MAXIMISED)
            size = now.size if is_maximised else self._system_size
            now = now._replace(is_maximised=is_maximised, size=size)
        self._placement = now
        return now

    def _has(self, flags: int) -> bool:
        return bool(sdl.video().SDL_GetWindowFlags(self._handle) & flags)

    def hide(self) -> None:
        sdl.video().SDL_HideWindow(self._handle)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            sdl.video().SDL_SetWindowTitle(self._handle, title.encode(errors="replace"))

    def invalidate(self) -> None:
        """Make the next frame repaint the whole window."""
        self._shown = None

    def present(self, blits: list[Blit], size: Size, cloth: tuple[Colour, Colour]) -> None:
        """Paint a frame of `blits` over the felt background, redrawing only what has changed.

        `cloth` is the felt's colour in the middle and at the edge.
        """
        surface = self.surface
        self._snapshot = None
        if (self._felt.get_size(), self._cloth) != (size, cloth):
            self._felt = felt(size, *cloth)
            self._cloth = cloth
            self._shown = None
        whole = self._shown is None
        region = surface.get_rect() if whole else changed_region(self._shown or [], blits)
        self._shown = blits
        if region:
            surface.set_clip(region)
            surface.blit(self._felt, (0, 0))
            surface.blits(blits, False)
            surface.set_clip(None)
            self._display.update(region)
        if self._lacks_extras:
            self._add_extras()

    def _add_extras(self) -> None:
        self._lacks_extras = False
        # On macOS this icon replaces the Dock's, which is large.
        self._display.set_icon(icon(512 if sys.platform == "darwin" else 64))
        self.reader.connect()

    def stretch(self) -> None:
        """Stretch the last frame to fill the window, which is quick enough to follow a resize."""
        if self._snapshot is None:
            # Draw the last frame onto the cached felt background, and keep that as the snapshot.
            # Overwriting the felt is safe, because the new window size needs a new one anyway.
            self._snapshot = self._felt
            self._felt = Surface((0, 0))
            self._snapshot.blits(self._shown or [], False)
        surface = self.surface
        if self._snapshot.get_bitsize() != surface.get_bitsize():
            self._snapshot = self._snapshot.convert(surface)
        pygame.transform.scale(self._snapshot, surface.get_size(), surface)
        self._display.update(surface.get_rect())


def fitted_size(wanted: Size | None, desktop: Size, scale: float) -> Size:
    """Return the `wanted` window size, limited to fit the desktop and to a usable minimum.

    If `wanted` is None, the default size at the display's scale is used.
    """
    width, height = wanted or _scaled(DEFAULT_SIZE, scale)
    tallest = desktop[1] - round(_TITLE_AND_PANEL * scale)
    least_width, least_height = _scaled(SMALLEST_SIZE, scale)
    return min(max(least_width, width), desktop[0]), min(max(least_height, height), tallest)


def _scaled(pair: tuple[int, int], scale: float) -> tuple[int, int]:
    return round(pair[0] * scale), round(pair[1] * scale)


_VIDEO = 0x20


def start_video() -> None:
    """Start SDL's video system, or raise RefusalError if there is no display.

    Other threads can run while it starts. Calling this again is harmless.
    """
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Linux desktops link the window to its menu entry by this class name, on both X11 and Wayland.
    # `setdefault` would not work here, because importing pygame sets the variable.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "skip3"
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # By default SDL asks X11 to turn off compositing, which can remove every window's shadow.
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    # By default SDL swallows the click that gives the window the focus.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    if not pygame.display.get_init():
        sdl.video().SDL_InitSubSystem(_VIDEO)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise RefusalError(f"cannot open a window: {error}") from error
    driver = pygame.display.get_driver()
    # With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise RefusalError("cannot open a window: there is no display")
    if driver == "x11":
        # Turn off SDL's use of OpenGL. Frames are drawn in software, so OpenGL would only cost time
        # and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
