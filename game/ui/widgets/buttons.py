"""The base class for widgets, and the buttons and menu items built on it.

These widgets keep no state between frames, and are created afresh whenever they are needed.
"""

from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import in_a_line, in_lines, placed_rect, split_bottom, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Align, Label
from game.ui.theme import palette as colours
from game.ui.theme.measures import BUTTON_HEIGHT, Theme, Type
from game.ui.theme.palette import ACCENT, EDGE, MUTED, ON_ACCENT, RAISED, TEXT, Paint


class WidgetState(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool


class Widget:
    """A rectangle that runs an action when it is pressed. Subclasses give it an appearance.

    `key` is an id that identifies the widget from one frame to the next. The default is the
    action's shortcut, or its label if there is no shortcut. The shortcut is preferred because a
    label can change, as from Play to Pause.
    """

    focusable = True

    def __init__(self, rect: Rect, action: Action, key: Hashable = None) -> None:
        self.rect = rect
        self.action = action
        self.key = next(iter(action.keys), action.label) if key is None else key

    @property
    def spoken(self) -> str:
        return self.action.label

    @property
    def tip(self) -> str:
        """What pointing at this widget says: what it does, then its key, then any cost.

        A widget with no key has only its cost to add to its label.
        """
        shortcut = self.action.shortcut
        caution = self.action.caution
        if not shortcut:
            return caution
        return " · ".join(filter(None, (f"{self.purpose} ({shortcut})", caution)))

    @property
    def purpose(self) -> str:
        """What the widget does, in words. By default that is its label."""
        return self.action.label

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.paint(canvas, state)
        if self.action.caution and self.action.enabled:
            corner = self.rect.move(-canvas.theme.px(1), canvas.theme.px(2)).topright
            canvas.icon(Glyph.LOST_STAR, canvas.theme.px(13), colours.WARNING, topright=corner)
        if state.focused:
            reach = canvas.theme.px(6)
            canvas.outline(self.rect.inflate(reach, reach), colours.FOCUS, radius=10)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        self.wash(canvas, state)

    def wash(self, canvas: Canvas, state: WidgetState) -> None:
        """Tint the widget if it is hovered or pressed."""
        if state.pressed or state.hovered:
            ink, alpha = (colours.BLACK, 50) if state.pressed else (colours.TEXT, 20)
            canvas.box(self.rect, canvas.theme.faded(ink, alpha))

    @property
    def inks(self) -> tuple[Paint, Paint]:
        """The colours of the label and of its shortcut."""
        if self.action.enabled:
            return colours.TEXT, colours.MUTED
        return colours.DISABLED, colours.DISABLED


class ButtonLook(Enum):
    FLAT = auto()
    RAISED = auto()
    PRIMARY = auto()
    TAB = auto()


class Button(Widget):
    def __init__(
        self,
        rect: Rect,
        action: Action,
        look: ButtonLook = ButtonLook.RAISED,
        icon: Glyph | None = None,
        key: Hashable = None,
    ) -> None:
        super().__init__(rect, action, key)
        self.look = look
        self.icon = icon

    @staticmethod
    def parts(theme: Theme, action: Action, icon: Glyph | None) -> list[int]:
        """Return the widths of the icon, with its gap, and of the label."""
        return [
            theme.px(18) + theme.space * bool(action.label) if icon else 0,
            theme.measure(action.label, Type.STRONG),
        ]

    @staticmethod
    def width(theme: Theme, action: Action, icon: Glyph | None = None) -> int:
        return sum(Button.parts(theme, action, icon)) + theme.px(24)

    @property
    def purpose(self) -> str:
        return self.action.about or self.action.label

    @property
    def shown(self) -> Action:
        return self.action

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        action = self.shown
        ink = self.inks[0]
        if self.look is ButtonLook.PRIMARY and action.enabled:
            canvas.box(self.rect, colours.ACCENT)
            ink = colours.ON_ACCENT
        elif self.look is ButtonLook.TAB:
            ink = colours.ACCENT if action.checked else colours.MUTED
            line = split_bottom(self.rect, theme.px(3 if action.checked else 1))[1]
            canvas.fill(line, colours.ACCENT if action.checked else colours.EDGE)
        elif action.checked:
            ink = colours.ACCENT
            canvas.box(self.rect, colours.BAR, ink, line=2.5)
        elif self.look is not ButtonLook.FLAT:
            canvas.box(self.rect, colours.RAISED, colours.EDGE)
        self.wash(canvas, state)
        if not self.icon and self.width(theme, action) > self.rect.width:
            room = self.rect.inflate(-theme.space, 0)
            Label(action.label, room, Type.STRONG, ink, Align.CENTRE).draw(canvas)
            return
        centre = self.rect.move(0, state.pressed).center
        icon, label = in_a_line(self.parts(theme, action, self.icon), 0, 0, center=centre)
        if self.icon:
            canvas.icon(self.icon, theme.px(18), ink, midleft=icon.midleft)
        canvas.text(action.label, Type.STRONG, ink, midleft=label.midleft)


class IconButton(Button):
    """A button that shows only an icon. Help and screen readers still use its action's label."""

    def __init__(
        self, rect: Rect, action: Action, icon: Glyph, look: ButtonLook = ButtonLook.FLAT
    ) -> None:
        super().__init__(rect, action, look, icon, key=icon)

    @property
    def tip(self) -> str:
        return super().tip or self.action.label

    @property
    def shown(self) -> Action:
        return self.action._replace(label="")


def button_row(
    theme: Theme,
    actions: Sequence[Action],
    look: ButtonLook = ButtonLook.RAISED,
    primary: Action | None = None,
    width: int | None = None,
    **anchor: Pixel,
) -> list[Widget]:
    """Return a row of buttons for `actions`, wrapped at `width` (by default the table's width)."""
    gap = 0 if look in (ButtonLook.FLAT, ButtonLook.TAB) else theme.space
    widths = [Button.width(theme, action) for action in actions]
    rects = in_lines(widths, theme.px(BUTTON_HEIGHT), gap, width or theme.table.width, **anchor)
    return [
        Button(rect, action, ButtonLook.PRIMARY if action is primary else look)
        for rect, action in zip(rects, actions, strict=True)
    ]


def row_height(theme: Theme, actions: Sequence[Action], width: int | None = None) -> int:
    buttons = button_row(theme, actions, width=width, topleft=(0, 0))
    return buttons[-1].rect.bottom if buttons else 0


class MenuItem(Widget):
    """A menu row with a label and a shortcut. An action that toggles also gets an on/off switch."""

    def __init__(
        self, rect: Rect, action: Action, key: Hashable = None, leads_on: bool = False
    ) -> None:
        """A row that `leads_on` to a submenu ends in an arrowhead."""
        super().__init__(rect, action, key)
        self._leads_on = leads_on

    @property
    def tip(self) -> str:
        return self.action.caution

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        ink, faint = self.inks
        self.wash(canvas, state)
        inner = self.rect.inflate(-3 * theme.space, 0)
        if self.action.checked is not None:
            inner.width -= _draw_switch(canvas, inner.midright, self.action.checked) + theme.space
        if self._leads_on:
            key = canvas.icon(Glyph.RIGHT, theme.px(15), faint, midright=inner.midright)
        else:
            key = canvas.text(self.action.shortcut, Type.SMALL, faint, midright=inner.midright)
        inner.width -= key.width + theme.px(4)
        Label(self.action.label, inner, colour=ink).draw(canvas)


def _draw_switch(canvas: Canvas, midright: Pixel, on: bool) -> int:
    px = canvas.theme.px
    track = placed_rect((px(40), px(22)), midright=midright)
    canvas.box(track, colours.ACCENT if on else colours.BAR, None if on else colours.EDGE, 11)
    centre = (track.centerx + px(9 if on else -9), track.centery)
    knob = placed_rect((px(16), px(16)), center=centre)
    canvas.box(knob, colours.ON_ACCENT if on else colours.MUTED, radius=8)
    return track.width


class Offer(Widget):
    """A large button with a line of description, `action.about`, under its label."""

    def __init__(self, rect: Rect, action: Action, is_primary: bool = False) -> None:
        super().__init__(rect, action)
        self._is_primary = is_primary

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        action = self.action
        ink, faint = (ON_ACCENT, ON_ACCENT) if self._is_primary else (TEXT, MUTED)
        style = Type.HEADING if self._is_primary else Type.STRONG
        if action.checked:
            ink = ACCENT
            canvas.box(self.rect, colours.BAR, ACCENT, radius=10, line=2.5)
        else:
            canvas.box(self.rect, ACCENT if self._is_primary else RAISED, EDGE, radius=10)
        self.wash(canvas, state)
        inner = self.rect.inflate(-theme.px(28), 0)
        words = inner.inflate(0, -theme.px(8))
        label, about = split_top(words, words.height * 48 // 100)
        align = Align.CENTRE if self._is_primary else Align.LEFT
        if self._is_primary:
            label.top += theme.px(6)
        Label(action.label, label, style, ink, align).draw(canvas)
        Label(action.about, about, Type.SMALL, faint, align).draw(canvas)
