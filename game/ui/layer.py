"""The base class of dialogs and the main frame. It handles hover, press, focus and scrolling."""

from collections.abc import Hashable

import pygame
from pygame import Rect
from pygame.event import Event

from game.desktop.window.input import DIRECTIONS, chord
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import neighbour
from game.ui.drawing.labels import TAG_HEIGHT, Label, tag
from game.ui.speech.spoken import SpokenItem
from game.ui.theme.palette import MUTED, WARNING
from game.ui.widgets.buttons import Widget, WidgetState
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.text_field import Field


class Layer:
    """A set of labels and widgets that receives all input while it is the topmost layer.

    Input that no widget takes goes to `on_key` and `on_event`. Labels and widgets are either inner
    or outer. Inner ones lie in the `viewport` rectangle, and scroll if they do not fit. Outer ones,
    such as a title, never scroll.
    """

    def __init__(self) -> None:
        self.focused: Hashable = None
        self._hovered: Hashable = None
        self._pressed: Hashable = None
        self.scroller = Scroller()

    @property
    def viewport(self) -> Rect:
        raise NotImplementedError

    def inner_widgets(self) -> list[Widget]:
        return []

    def outer_widgets(self) -> list[Widget]:
        return []

    def inner_labels(self) -> list[Label]:
        return []

    def outer_labels(self) -> list[Label]:
        return []

    def draw_inner(self, canvas: Canvas) -> None:
        """Draw the background of the scrolling area. The inner labels and widgets go on top."""

    def widgets(self) -> list[Widget]:
        return [*self.inner_widgets(), *self.outer_widgets()]

    def labels(self) -> list[Label]:
        return [*self.outer_labels(), *self.inner_labels()]

    def shortcuts(self) -> list[Action]:
        return [widget.action for widget in self.widgets()]

    def spoken_items(self) -> list[SpokenItem]:
        return []

    def name(self) -> str:
        raise NotImplementedError

    def type_in(self, index: int) -> None:
        """Give the keyboard focus to the text field at `index` in `fields()`."""

    def fields(self) -> list[Field]:
        return []

    def scrollers(self) -> list[Scroller]:
        """Return everything that the wheel, a scroll bar or a swipe can scroll."""
        return [self.scroller]

    @property
    def typing_in(self) -> Field | None:
        return None

    def focusable(self) -> dict[Hashable, Rect]:
        return {w.key: w.rect for w in self.widgets() if w.focusable and w.action.enabled}

    def on_key(self, key: str) -> bool:
        """Handle a key that no widget took, and return whether it was used."""
        return False

    def on_event(self, event: Event) -> None:
        """Handle a pointer, wheel or text event that no widget took."""

    def refuse(self, reason: str) -> None:
        """Tell the player why nothing happened."""

    def let_go(self) -> None:
        """Cancel any hover, press or drag. Called when the layer stops getting mouse input."""
        self._hovered = self._pressed = None

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            before = self.focus_rect()
            self._key_down(chord(event))
            if (after := self.focus_rect()) and after != before:
                self.scroller.bring_in(after)
            return
        scrollers = self.scrollers()
        for scroller in scrollers:
            scroller.on_event(event)
        if any(scroller.has_the_pointer for scroller in scrollers):
            self._hovered = self._pressed = None
            return
        if not self._pointer_on_widget(event):
            self.on_event(event)

    def draw(self, canvas: Canvas) -> None:
        # Laying a list out is what tells its scroll bar the length, so that comes before drawing.
        labels = self.inner_labels()
        widgets = self.inner_widgets()
        with canvas.clipped(self.viewport if self.scroller.is_needed else canvas.theme.window):
            self.draw_inner(canvas)
            self._draw_all(canvas, labels, widgets)
        self.scroller.draw(canvas)
        self.draw_outer(canvas)
        self._draw_tips(canvas, widgets)

    def draw_outer(self, canvas: Canvas) -> None:
        """Draw the labels and widgets that never scroll."""
        widgets = self.outer_widgets()
        self._draw_all(canvas, self.outer_labels(), widgets)
        self._draw_tips(canvas, widgets)

    def press(self, action: Action) -> None:
        if action.enabled:
            action.run()
        elif action.why_not:
            self.refuse(action.why_not)

    def focus_rect(self) -> Rect | None:
        """Return the rectangle that scrolling must keep in view, or None if nothing scrolls."""
        if not self.scroller.is_needed:
            return None
        if field := self.typing_in:
            return field.rect
        return next((w.rect for w in self.inner_widgets() if w.key == self.focused), None)

    def _draw_all(self, canvas: Canvas, labels: list[Label], widgets: list[Widget]) -> None:
        for label in labels:
            label.draw(canvas)
        for widget in widgets:
            hovered = widget.key == self._hovered and widget.action.enabled
            pressed = hovered and widget.key == self._pressed
            widget.draw(canvas, WidgetState(hovered, pressed, widget.key == self.focused))

    def _draw_tips(self, canvas: Canvas, widgets: list[Widget]) -> None:
        for widget in widgets:
            if widget.key == (self._hovered or self.focused) and widget.action.enabled:
                _draw_tip(canvas, widget)

    def move_focus(self, key: str) -> bool:
        """Move the keyboard focus as `key` directs, and return whether the key was used.

        Tab cycles through the widgets in order. An arrow key goes to the nearest widget in that
        direction.
        """
        rects = self.focusable()
        order = list(rects)[:: -1 if key in ("Shift+Tab", "Up") else 1]
        if not order or key not in ("Tab", "Shift+Tab", *DIRECTIONS):
            return False
        if self.focused not in rects:
            self.focused = order[0]
        elif key in DIRECTIONS:
            self.focused = neighbour(rects[self.focused], rects, DIRECTIONS[key]) or self.focused
        else:
            self.focused = order[(order.index(self.focused) + 1) % len(order)]
        return True

    def _key_down(self, key: str) -> None:
        focused = next((widget for widget in self.widgets() if widget.key == self.focused), None)
        if focused and key in ("Enter", "Space"):
            self.press(focused.action)
        elif not self.on_key(key):
            bound = [action for action in self.shortcuts() if key in action.keys]
            if bound:
                self.press(bound[0])
            elif (digit := key.removeprefix("Shift+")) != key and digit.isdecimal():
                # French and Czech keyboards type their digits with Shift.
                self._key_down(digit)
            elif not (key.startswith("Page") and self.scroller.on_key(key)):
                self.move_focus(key)

    def _pointer_on_widget(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            if event.buttons[0] and self._pressed is None:
                # A card is being dragged, and no button answers it.
                return False
            widget = self._widget_at(event.pos)
            self._hovered = widget.key if widget else None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            widget = self._widget_at(event.pos)
            self._hovered = self._pressed = widget.key if widget else None
            self.focused = None
            return widget is not None
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed is not None:
            if event.button == pygame.BUTTON_LEFT:
                widget = self._widget_at(event.pos)
                pressed = self._pressed
                self._pressed = None
                if widget and widget.key == pressed:
                    self.press(widget.action)
            return True
        return False

    def _widget_at(self, point: Pixel) -> Widget | None:
        is_hidden = self.scroller.is_needed and not self.viewport.collidepoint(point)
        widgets = self.outer_widgets() if is_hidden else self.widgets()
        return next((w for w in reversed(widgets) if w.rect.collidepoint(point)), None)


def _draw_tip(canvas: Canvas, widget: Widget) -> None:
    """Draw a widget's tip below it, or above it at the foot of the window."""
    theme = canvas.theme
    rect = widget.rect
    if text := widget.tip:
        is_low = rect.bottom + theme.px(2 * TAG_HEIGHT) > theme.size[1]
        y = rect.top - theme.px(TAG_HEIGHT + 3) if is_low else rect.bottom + theme.px(3)
        tag(canvas, text, WARNING if widget.action.caution else MUTED, midtop=(rect.centerx, y))
