"""The base class for dialogs, and the two simplest ones: a message and a confirmation."""

from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import placed_rect, split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.layer import Layer
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import SCRIM
from game.ui.widgets.buttons import ButtonLook, IconButton, Widget, button_row, row_height
from game.words import tr

_PADDING = 22
_NARROW_PADDING = 16
_MARGIN = 4
_TITLE_HEIGHT = 34
_GAP = 12


class _Bands(NamedTuple):
    panel: Rect
    title: Rect
    viewport: Rect
    tabs: list[Pixel]
    body: Rect
    footer: Rect


class Dialog(Layer):
    """A modal panel over the scene, with a title, optional tabs, a body and a row of buttons.

    A subclass supplies the buttons, the body's contents and the body's size. The size is in layout
    units, which `Theme.px` turns into pixels. The body is narrowed to fit the window, and scrolls
    if it is too tall.
    """

    has_pages = False
    """Whether the first row of tabs turns pages, rather than choosing an option."""
    page_height: float | None = None
    """The height that the tabs and the body have on every page, so that the tabs hold still."""

    def __init__(self, host: Host, title: str) -> None:
        super().__init__()
        self.host = host
        self.title = title
        self._while_drawn: _Bands | None = None
        self._drawn_viewport: Rect | None = None

    def body_size(self) -> tuple[float, float]:
        raise NotImplementedError

    def body_widgets(self) -> list[Widget]:
        return []

    def body_labels(self) -> list[Label]:
        return []

    def tabs(self) -> list[list[Action]]:
        """Return the rows of buttons to show above the body."""
        return []

    def buttons(self) -> list[Action]:
        """Return the buttons to show below the body. The last is drawn as the primary one."""
        return []

    def draw_body(self, canvas: Canvas) -> None:
        """Draw the body's background and pictures. Its labels and widgets are drawn on top."""

    @property
    def theme(self) -> Theme:
        return self.host.theme

    @property
    def room(self) -> float:
        """The greatest width that the window allows the body, in layout units."""
        return (self.theme.size[0] - 2 * self._padding) / self.theme.scale - 2 * _MARGIN

    def height_of(self, text: str, width: float) -> float:
        """Return the height of `text` when it is wrapped to `width`, both in layout units.

        `width` is first reduced to what the window allows.
        """
        pixels = self.theme.px(min(width, self.room)) - 2
        return self.theme.text_height(text, Type.BODY, pixels) / self.theme.scale

    def height_that_fits(self, width: float) -> float:
        """Return the tallest body of this `width` that needs no scrolling, in layout units."""
        _, tabs, fixed, tallest = self._heights_round_body(self.theme.px(min(width, self.room)))
        if self.page_height:
            tallest = min(tallest, fixed + self.theme.px(self.page_height))
        return (tallest - fixed - tabs - 1) / self.theme.scale

    @property
    def rect(self) -> Rect:
        return self._bands().panel

    @property
    def viewport(self) -> Rect:
        return self._bands().viewport

    @property
    def body(self) -> Rect:
        return self._bands().body

    @property
    def footer(self) -> Rect:
        return self._bands().footer

    def name(self) -> str:
        return self.title

    def close(self) -> None:
        self.host.close_dialog(self)

    def dismiss(self) -> None:
        """Handle a click on the corner's cross, or outside the dialog."""
        self.close()

    def closing(self, action: Action) -> Action:
        """Return a copy of `action` that closes this dialog before it runs."""

        def run() -> None:
            self.close()
            action.run()

        return action._replace(run=run)

    def inner_widgets(self) -> list[Widget]:
        bands = self._bands()
        tabs = list[Widget]()
        look = ButtonLook.TAB if self.has_pages else ButtonLook.RAISED
        for row, corner in zip(self.tabs(), bands.tabs, strict=True):
            tabs += button_row(self.theme, row, look, width=bands.body.width, topleft=corner)
            look = ButtonLook.RAISED
        return tabs + self.body_widgets()

    def outer_widgets(self) -> list[Widget]:
        (_, title, _, _, _, footer) = self._bands()
        buttons = self.buttons()
        primary = buttons[-1] if buttons else None
        corner = placed_rect((title.height, title.height), topright=title.topright)
        return [
            *button_row(
                self.theme,
                buttons,
                ButtonLook.RAISED,
                primary,
                footer.width,
                topright=footer.topright,
            ),
            IconButton(corner, Action(tr("Close"), self.dismiss), Glyph.CLOSE),
        ]

    def outer_labels(self) -> list[Label]:
        title = self._bands().title
        return [Label(self.name(), split_left(title, title.width - title.height)[0], Type.HEADING)]

    def inner_labels(self) -> list[Label]:
        return self.body_labels()

    def draw_inner(self, canvas: Canvas) -> None:
        self.draw_body(canvas)

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), Action(tr("Close"), self.close, ("Esc",))]

    def on_event(self, event: Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and not self.rect.collidepoint(event.pos):
            self.dismiss()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.theme.window, SCRIM)
        # Show the focus when the dialog opens, and when the window or the text changes size.
        if (viewport := self.viewport) != self._drawn_viewport and (focus := self.focus_rect()):
            self.scroller.bring_in(focus)
        self._drawn_viewport = viewport
        # Drawing asks for the layout many times, so cache it until this frame is drawn.
        self._while_drawn = self._bands()
        try:
            canvas.panel(self.rect)
            super().draw(canvas)
        finally:
            self._while_drawn = None

    @property
    def _padding(self) -> int:
        return self.theme.px(_NARROW_PADDING if self.theme.is_narrow else _PADDING)

    def _bands(self) -> _Bands:
        return self._while_drawn or self._laid_out()

    def _heights_round_body(self, width: int) -> tuple[list[int], int, int, int]:
        """Return the heights that do not depend on the body, in pixels.

        They are each row of tabs' top, all the tabs, the title with the buttons, and the most that
        the window allows for everything.
        """
        theme = self.theme
        px = self.theme.px
        tabs = [0, *accumulate(row_height(theme, row, width) + theme.space for row in self.tabs())]
        buttons = row_height(theme, self.buttons(), width)
        fixed = px(_TITLE_HEIGHT) + px(_GAP) + (buttons + px(_GAP) if buttons else 0)
        tallest = theme.size[1] - 2 * (self._padding + px(_MARGIN))
        return tabs, tabs[-1] + (px(4) if tabs[-1] else 0), fixed, tallest

    def _laid_out(self) -> _Bands:
        theme = self.theme
        px = self.theme.px
        padding = self._padding
        wanted, height = self.body_size()
        width = px(min(wanted, self.room))
        gap = px(_GAP)
        tabs, above_body, fixed, tallest = self._heights_round_body(width)
        content = above_body + px(height)
        wanted_height = fixed + (px(self.page_height) if self.page_height else content)
        inner = placed_rect((width, min(wanted_height, tallest)), center=theme.window.center)
        title, rest = split_top(inner, px(_TITLE_HEIGHT), gap)
        shown, footer = split_top(rest, inner.height - fixed, gap)
        # The scroll bar is drawn at the right edge of `viewport`. Widen it into the padding, so
        # that the bar does not cover the body.
        viewport = shown.inflate(2 * padding - 4, px(8))
        top = shown.top - self.scroller.over(viewport, content + px(8), px(24))
        body = Rect(shown.left, top + above_body, width, px(height))
        corners = [(shown.left, top + down) for down in tabs[:-1]]
        return _Bands(
            inner.inflate(2 * padding, 2 * padding), title, viewport, corners, body, footer
        )


class Message(Dialog):
    _WIDTH = 520

    def __init__(self, host: Host, title: str, text: str) -> None:
        super().__init__(host, title)
        self.text = text

    def body_size(self) -> tuple[float, float]:
        return self._WIDTH, self.height_of(self.text, self._WIDTH)

    def buttons(self) -> list[Action]:
        return [Action(tr("OK"), self.close, ("Enter",))]

    def body_labels(self) -> list[Label]:
        return [Label(self.text, self.body, wraps=True)]


class Confirmation(Message):
    """A dialog that asks the player to confirm something that cannot be undone.

    Unlike `Message`, it does not give Enter to its main button, so a stray Enter does no harm.
    """

    def __init__(self, host: Host, title: str, text: str, *choices: Action) -> None:
        super().__init__(host, title, text)
        self._choices = choices

    def buttons(self) -> list[Action]:
        return [Action(tr("Cancel"), self.close, ("Esc",)), *map(self.closing, self._choices)]
