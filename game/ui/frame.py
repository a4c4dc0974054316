"""The frame around every scene: the toolbar at the top and the status line at the bottom."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect
from pygame.event import Event

from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import in_a_line, placed_rect, split_left
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import TAG_HEIGHT, Label, tag, tag_width
from game.ui.host import Host
from game.ui.layer import Layer
from game.ui.scene import Scene
from game.ui.speech.spoken import SpokenItem
from game.ui.status import Badge, Notice, status_labels
from game.ui.theme.measures import BUTTON_HEIGHT, Type
from game.ui.theme.palette import ACCENT, BAR
from game.ui.widgets.buttons import Button, ButtonLook, IconButton, Widget, button_row
from game.words import tr, tr_phrase


class _Toolbar(NamedTuple):
    """The toolbar's buttons, from the left."""

    menu_and_home: list[Button]
    tools: list[Widget]
    """The buttons of as many of the scene's actions, from the first, as there is room for."""
    help: Button


class Frame(Layer):
    """Shows a scene between the toolbar and the status line, and passes input to the scene."""

    def __init__(self, host: Host, scene: Scene, open_menu: Callable[[], None]) -> None:
        super().__init__()
        self._host = host
        self.scene = scene
        self._open_menu = open_menu

    @property
    def notice(self) -> Notice:
        """The message that the status line shows now."""
        if self._host.answers.is_awaited:
            return Notice(tr("Thinking…"))
        return self._host.status.notice or Notice(self.scene.prompt())

    @property
    def viewport(self) -> Rect:
        return self._host.theme.between_bars

    def inner_widgets(self) -> list[Widget]:
        return self.scene.table_widgets()

    def outer_widgets(self) -> list[Widget]:
        bar = self._toolbar()
        return [*bar.menu_and_home, *bar.tools, bar.help, *self._status_buttons()]

    def inner_labels(self) -> list[Label]:
        return self.scene.table_labels()

    def outer_labels(self) -> list[Label]:
        # A badge is drawn as a tag, so its label is only for a screen reader.
        badges = [Label("", rect, speech=badge.text) for badge, rect in self._badges()]
        return [*self._heading(), *badges, *self._status(self.notice)]

    def draw_inner(self, canvas: Canvas) -> None:
        self.scene.draw_table(canvas)

    def name(self) -> str:
        return self.scene.heading() or "Skip-3"

    def spoken_items(self) -> list[SpokenItem]:
        return self.scene.spoken_items()

    def off_the_bar(self) -> list[Action]:
        """Return the actions that do not fit in the toolbar. The menu offers them instead."""
        return self.scene.toolbar()[len(self._toolbar().tools) :]

    def shortcuts(self) -> list[Action]:
        elsewhere = [*self.off_the_bar(), *self.scene.menu(), *self._host.general_actions()]
        return [*super().shortcuts(), *elsewhere]

    def on_key(self, key: str) -> bool:
        if is_used := self.scene.on_key(key):
            self.focused = None
        return is_used

    def on_event(self, event: Event) -> None:
        self.scene.on_event(event)

    def refuse(self, reason: str) -> None:
        self._host.status.refuse(reason)

    def let_go(self) -> None:
        super().let_go()
        self.scene.let_go()

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.fill(theme.bar, BAR)
        canvas.fill(theme.status, BAR)
        super().draw(canvas)

    def draw_outer(self, canvas: Canvas) -> None:
        # Laying the bars out is over a third of a frame's work. No button answers during a drag,
        # so then they are laid out only when their words change.
        if self.scene.is_dragging:
            scene = self.scene
            words = (scene.heading(), *scene.badges(), self.notice, self._host.store.fault)
            canvas.part(self._draw_bars, words)
        else:
            self._draw_bars(canvas)

    def _draw_bars(self, canvas: Canvas, /, _words: Hashable = None) -> None:
        """Draw what lies on the two bars. `_words` tells one drawing from another, for reuse."""
        for badge, rect in self._badges():
            tag(canvas, badge.text, badge.fill, badge.icon, topleft=rect.topleft)
        super().draw_outer(canvas)

    def _heading(self) -> list[Label]:
        """Return the label for the scene's heading, or no label if the buttons leave no room."""
        theme = self._host.theme
        text = self.scene.heading()
        bar = self._toolbar()
        left = bar.menu_and_home[-1].rect.right + theme.space
        right = [*bar.tools, bar.help][0].rect.left
        room = Rect(left, theme.bar.top, right - left - theme.space, theme.bar.height)
        fits = theme.measure(text, Type.STRONG) < room.width
        return [Label(text, room, Type.STRONG, ACCENT)] if fits else []

    def _status(self, notice: Notice) -> list[Label]:
        theme = self._host.theme
        fault = self._host.store.fault
        room = theme.status.inflate(-2 * theme.space, 0)
        for _, rect in self._badges():
            room = split_left(room, rect.width, theme.space)[1]
        room.width -= sum(button.rect.width + theme.space for button in self._status_buttons())
        warning = tr("Not saving: {cause}", cause=tr_phrase(fault)) if fault else ""
        return status_labels(theme, room, notice, warning)

    def _badges(self) -> list[tuple[Badge, Rect]]:
        theme = self._host.theme
        badges = self.scene.badges()
        widths = [tag_width(theme, badge.text, badge.icon) for badge in badges]
        left = theme.status.move(theme.space, 0).midleft
        rects = in_a_line(widths, theme.px(TAG_HEIGHT), theme.space, midleft=left)
        return list(zip(badges, rects, strict=True))

    def _toolbar(self) -> _Toolbar:
        theme = self._host.theme
        general = {action.keys: action for action in self._host.general_actions()}
        menu_and_home = self._menu_and_home(general[("F2",)])
        side = theme.px(BUTTON_HEIGHT)
        corner = placed_rect((side, side), midright=theme.bar.move(-theme.space, 0).midright)
        actions = self.scene.toolbar()
        room = corner.left - menu_and_home[-1].rect.right
        while sum(Button.width(theme, action) for action in actions) > room:
            actions = actions[:-1]
        tools = button_row(theme, actions, ButtonLook.FLAT, midright=corner.midleft)
        return _Toolbar(menu_and_home, tools, IconButton(corner, general[("F1",)], Glyph.HELP))

    def _status_buttons(self) -> list[Widget]:
        theme = self._host.theme
        actions = self.scene.status_actions()
        right = theme.status.move(-theme.space, 0).midright
        buttons = button_row(theme, actions, primary=next(iter(actions), None), midright=right)
        for button in buttons:
            button.rect.inflate_ip(0, -theme.px(4))
        return buttons

    def _menu_and_home(self, home: Action) -> list[Button]:
        """Return the Menu button and, except on Home, the button that leads there."""
        theme = self._host.theme
        menu = Action(tr("Menu"), self._open_menu, self.scene.menu_keys)
        side = theme.px(BUTTON_HEIGHT)
        widths = [Button.width(theme, menu, Glyph.MENU), side]
        left, right = in_a_line(widths, side, 0, midleft=theme.bar.move(theme.space, 0).midleft)
        buttons = [Button(left, menu, ButtonLook.FLAT, Glyph.MENU)]
        return [*buttons, IconButton(right, home, Glyph.HOME)] if home.enabled else buttons
