"""A panel over the scene, and the simplest ones: a message and a confirmation."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect, split_bottom, split_top
from game.ui.glyphs import Glyph
from game.ui.layer import Layer
from game.ui.theme import BUTTON_HEIGHT, SCRIM, TEXT, Theme, Type
from game.ui.widgets import Button, Look, Widget, button_row

if TYPE_CHECKING:
    from game.app import App

_PADDING, _TITLE_HEIGHT, _GAP = 22, 34, 14


class Dialog(Layer):
    """Subclasses give the size of the body in units, what is in it, and the buttons below it."""

    title = ""

    def __init__(self, app: "App") -> None:
        super().__init__()
        self.app = app

    def body_size(self) -> tuple[float, float]:
        raise NotImplementedError

    def body_widgets(self) -> list[Widget]:
        return []

    def buttons(self) -> list[Action]:
        """The last is the primary one."""
        return []

    def draw_body(self, canvas: Canvas) -> None:
        pass

    @property
    def theme(self) -> Theme:
        return self.app.theme

    @property
    def rect(self) -> Rect:
        width, height = self.body_size()
        height += _TITLE_HEIGHT + _GAP + (BUTTON_HEIGHT + _GAP if self.buttons() else 0)
        size = self.theme.px(width + 2 * _PADDING), self.theme.px(height + 2 * _PADDING)
        return placed_rect(size, center=self.theme.window.center)

    @property
    def body(self) -> Rect:
        return self._bands()[1]

    @property
    def footer(self) -> Rect:
        return self._bands()[2]

    def close(self) -> None:
        self.app.close_dialog(self)

    def closing(self, action: Action) -> Action:
        """The same action, closing this dialog first."""

        def run() -> None:
            self.close()
            action.run()

        return action._replace(run=run)

    def widgets(self) -> list[Widget]:
        title, _, footer = self._bands()
        buttons = self.buttons()
        primary = buttons[-1] if buttons else None
        corner = placed_rect((title.height, title.height), topright=title.topright)
        return [
            *self.body_widgets(),
            *button_row(self.theme, buttons, primary=primary, midright=footer.midright),
            Button(corner, Action("", self.close), Look.FLAT, Glyph.CLOSE, key="close"),
        ]

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), Action("Close", self.close, ("Esc",))]

    def on_event(self, event: Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and not self.rect.collidepoint(event.pos):
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.theme.window, SCRIM)
        canvas.panel(self.rect)
        title = self._bands()[0]
        heading = self.theme.shorten(self.title, Type.HEADING, title.width - title.height)
        canvas.text(heading, Type.HEADING, TEXT, midleft=title.midleft)
        self.draw_body(canvas)
        self.draw_widgets(canvas)

    def _bands(self) -> tuple[Rect, Rect, Rect]:
        px = self.theme.px
        inner = self.rect.inflate(-px(2 * _PADDING), -px(2 * _PADDING))
        title, rest = split_top(inner, px(_TITLE_HEIGHT), px(_GAP))
        body, footer = split_bottom(rest, px(BUTTON_HEIGHT), px(_GAP))
        return title, body if self.buttons() else rest, footer


class Message(Dialog):
    _WIDTH = 520

    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title = title
        self.text = text

    def body_size(self) -> tuple[float, float]:
        lines = self.theme.wrap(self.text, Type.BODY, self.theme.px(self._WIDTH) - 2)
        return self._WIDTH, len(lines) * self.theme.line_height(Type.BODY) / self.theme.scale

    def buttons(self) -> list[Action]:
        return [Action("OK", self.close, ("Enter",))]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, self.body)


class Confirmation(Message):
    """Asks before something that cannot be undone, so Enter alone does not agree to it."""

    def __init__(
        self, app: "App", title: str, text: str, verb: str, agreed: Callable[[], object]
    ) -> None:
        super().__init__(app, title, text)
        self._agree = self.closing(Action(verb, agreed, (verb[0],)))

    def buttons(self) -> list[Action]:
        return [Action("Cancel", self.close, ("Esc",)), self._agree]
