"""Describes the window to screen readers (Orca, NVDA, VoiceOver) as a tree of accesskit nodes."""

import sys
from collections.abc import Sequence
from ctypes import c_void_p
from enum import Enum, auto
from typing import Any, NamedTuple

import pygame
from pygame import Rect

from game.desktop import sdl

try:
    import accesskit
except ImportError:  # accesskit has no build for Windows on ARM.
    accesskit = None

ASKED = pygame.event.custom_type()
"""The type of the event posted when a screen reader asks to focus or press a node.

The event's `target` is the node's id, and `presses` is true for a press. The event is also posted
with a target of 0 when a screen reader starts listening, just to wake the main loop.
"""
_WINDOW = 0
# A text run's id is this much more than its field's.
_TEXT_RUN = 2**32


class Role(Enum):
    """What a node is to a screen reader. The names must match those of `accesskit.Role`."""

    DIALOG = auto()
    PANE = auto()
    PARAGRAPH = auto()
    BUTTON = auto()
    TEXT_INPUT = auto()
    LIST_ITEM = auto()


class Node(NamedTuple):
    """One item on the screen, such as a button or a paragraph, as a screen reader is told of it."""

    id: int
    role: Role
    name: str
    rect: Rect
    about: str = ""
    value: str | None = None
    """The contents of a text field."""
    selection: tuple[int, int] = (0, 0)
    """Where a text field's selection began, and where its caret is."""
    shortcut: str = ""
    is_enabled: bool = True
    is_checked: bool | None = None


class ScreenReader:
    """The window's connection to the system's screen reader.

    `is_listening` becomes true when a screen reader asks for the tree of nodes. Until then, callers
    can skip building the nodes.
    """

    def __init__(self, window: c_void_p) -> None:
        self.is_listening = False
        self._window = window
        self._adapter: Any = None

    def connect(self) -> None:
        """Register the window with the system's accessibility service, if accesskit is installed.

        On Windows and macOS, call this before the window is shown.
        """
        if accesskit is None:
            return
        driver = pygame.display.get_driver()
        if driver == "windows":
            adapter = accesskit.windows.SubclassingAdapter
            self._adapter = adapter(sdl.native_window(self._window), self._activate, self._act)
        elif driver == "cocoa":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            adapter = accesskit.macos.SubclassingAdapter.for_window
            self._adapter = adapter(sdl.native_window(self._window), self._activate, self._act)
        elif driver in ("x11", "wayland"):
            self._adapter = accesskit.unix.Adapter(self._activate, self._act, self._deactivate)

    def publish(self, group: Node, nodes: Sequence[Node], focus: int, has_focus: bool) -> None:
        """Send the screen reader the nodes now on show, and the id of the node in `focus`.

        `group` is the screen or dialog that holds `nodes`. `has_focus` says whether the window
        itself has the keyboard focus.
        """
        window = accesskit.Node(accesskit.Role.WINDOW)
        holder = _converted(group)
        window.set_label("Skip-3")
        window.set_children([group.id])
        holder.set_children([node.id for node in nodes])
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.extend([(_WINDOW, window), (group.id, holder)])
        update.nodes.extend((node.id, _converted(node)) for node in nodes)
        fields = (node for node in nodes if node.value is not None)
        update.nodes.extend((_TEXT_RUN + field.id, _text_run(field)) for field in fields)
        if sys.platform == "linux":
            bounds = _bounds(self._place_on_the_screen())
            self._adapter.set_root_window_bounds(bounds, bounds)
        if events := self._adapter.update_if_active(lambda: update):
            events.raise_events()
        if sys.platform == "linux":
            self._adapter.update_window_focus_state(has_focus)
        elif sys.platform == "darwin" and (
            events := self._adapter.update_view_focus_state(has_focus)
        ):
            events.raise_events()

    def _place_on_the_screen(self) -> Rect:
        """Return the window's rectangle in pixels. Wayland does not report the position."""
        corner = sdl.pair("SDL_GetWindowPosition", self._window)
        return Rect(corner, sdl.pair("SDL_GetWindowSizeInPixels", self._window))

    # accesskit may call _activate, _deactivate and _act on another thread.

    def _activate(self) -> None:
        self.is_listening = True
        pygame.event.post(pygame.event.Event(ASKED, target=_WINDOW, presses=False))

    def _deactivate(self) -> None:
        self.is_listening = False

    def _act(self, request: Any) -> None:
        presses = request.action == accesskit.Action.CLICK
        if presses or request.action == accesskit.Action.FOCUS:
            pygame.event.post(pygame.event.Event(ASKED, target=request.target, presses=presses))


def _converted(node: Node) -> Any:
    converted = accesskit.Node(getattr(accesskit.Role, node.role.name))
    converted.set_bounds(_bounds(node.rect))
    converted.set_label(node.name)
    converted.add_action(accesskit.Action.FOCUS)
    if node.role in (Role.BUTTON, Role.LIST_ITEM):
        converted.add_action(accesskit.Action.CLICK)
    if node.about:
        converted.set_description(node.about)
    if node.value is not None:
        converted.set_value(node.value)
        run = _TEXT_RUN + node.id
        converted.set_children([run])
        ends = (accesskit.TextPosition(run, end) for end in node.selection)
        converted.set_text_selection(accesskit.TextSelection(*ends))
    if node.shortcut:
        converted.set_keyboard_shortcut(node.shortcut)
    if not node.is_enabled:
        converted.set_disabled()
    if node.is_checked is not None:
        converted.set_toggled(
            accesskit.Toggled.TRUE if node.is_checked else accesskit.Toggled.FALSE
        )
    return converted


def _text_run(field: Node) -> Any:
    """Return the child that holds a field's text. On Linux a reader finds it nowhere else."""
    text = (field.value or "").encode(errors="replace").decode()
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_bounds(_bounds(field.rect))
    run.set_value(text)
    run.set_character_lengths([len(character.encode()) for character in text])
    return run


def _bounds(rect: Rect) -> Any:
    return accesskit.Rect(rect.left, rect.top, rect.right, rect.bottom)
