"""A panel over the scene, and the simplest ones: a message and a confirmation."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect, split_bottom, split_top
from game.ui.glyphs import Glyph
from game.ui.host import Host
from game.ui.labels import Label
from game.ui.layer import Layer
from game.ui.theme import BUTTON_HEIGHT, SCRIM, Theme, Type
from game.ui.widgets import IconButton, Widget, button_row
from game.words import tr

_PADDING, _TITLE_HEIGHT, _GAP = 22, 34, 14


class Dialog(Layer):
    """Subclasses give the size of the body in units, what is in it, and the buttons below it."""

    def __init__(self, host: Host, title: str) -> None:
        super().__init__()
        self.host = host
        self.title = title

    def body_size(self) -> tuple[float, float]:
        raise NotImplementedError

    def body_widgets(self) -> list[Widget]:
        return []

    def body_labels(self) -> list[Label]:
        return []

    def buttons(self) -> list[Action]:
        """The last is the primary one."""
        return []

    def draw_body(self, canvas: Canvas) -> None:
        """Whatever lies under the labels and widgets."""

    @property
    def theme(self) -> Theme:
        return self.host.theme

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
        self.host.close_dialog(self)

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
            IconButton(corner, Action(tr("Close"), self.close), Glyph.CLOSE),
        ]

    def labels(self) -> list[Label]:
        title = self._bands()[0]
        title.width -= title.height
        return [Label(self.title, title, Type.HEADING), *self.body_labels()]

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), Action(tr("Close"), self.close, ("Esc",))]

    def on_event(self, event: Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and not self.rect.collidepoint(event.pos):
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.theme.window, SCRIM)
        canvas.panel(self.rect)
        self.draw_body(canvas)
        super().draw(canvas)

    def _bands(self) -> tuple[Rect, Rect, Rect]:
        px = self.theme.px
        inner = self.rect.inflate(-px(2 * _PADDING), -px(2 * _PADDING))
        title, rest = split_top(inner, px(_TITLE_HEIGHT), px(_GAP))
        body, footer = split_bottom(rest, px(BUTTON_HEIGHT), px(_GAP))
        return title, body if self.buttons() else rest, footer


class Message(Dialog):
    _WIDTH = 520

    def __init__(self, host: Host, title: str, text: str) -> None:
        super().__init__(host, title)
        self.text = text

    def body_size(self) -> tuple[float, float]:
        height = self.theme.text_height(self.text, Type.BODY, self.theme.px(self._WIDTH) - 2)
        return self._WIDTH, height / self.theme.scale

    def buttons(self) -> list[Action]:
        return [Action(tr("OK"), self.close, ("Enter",))]

    def body_labels(self) -> list[Label]:
        return [Label(self.text, self.body, wraps=True)]


class Confirmation(Message):
    """Asks before something that cannot be undone, so Enter alone does not agree to it."""

    def __init__(self, host: Host, title: str, text: str, agree: Action) -> None:
        super().__init__(host, title, text)
        self._agree = self.closing(agree)

    def buttons(self) -> list[Action]:
        return [Action(tr("Cancel"), self.close, ("Esc",)), self._agree]
