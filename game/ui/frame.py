"""The bar and the status line, round a scene."""

from collections.abc import Callable

from pygame import Rect
from pygame.event import Event

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect
from game.ui.glyphs import Glyph
from game.ui.host import Host
from game.ui.labels import Label
from game.ui.layer import Layer
from game.ui.scene import Scene
from game.ui.status import Notice, status_labels
from game.ui.tags import tag, tag_width
from game.ui.theme import ACCENT, BAR, BUTTON_HEIGHT, Type
from game.ui.widgets import Button, IconButton, Look, Widget, button_row
from game.words import tr, worded

_LEAST_BADGE_WIDTH = 116


class Frame(Layer):
    def __init__(
        self,
        host: Host,
        scene: Scene,
        open_menu: Callable[[], None],
        help_action: Callable[[], Action],
    ) -> None:
        super().__init__()
        self._host = host
        self.scene = scene
        self._open_menu = open_menu
        self._help_action = help_action

    @property
    def notice(self) -> Notice:
        """What the status line says now."""
        if self._host.answers.is_awaited:
            return Notice(tr("Thinking…"))
        return self._host.status.notice or Notice(self.scene.prompt())

    def widgets(self) -> list[Widget]:
        on_table = self.scene.table_widgets()
        return [*on_table, self._menu_button(), *self._tools(), *self._status_buttons()]

    def labels(self) -> list[Label]:
        return [*self._heading(), *self.scene.table_labels(), *self._status()]

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), *self.scene.menu(), *self._host.general_actions()]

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
        if badge := self.scene.badge():
            left = theme.status.move(theme.space, 0).midleft
            tag(canvas, badge.text, badge.fill, badge.icon, midleft=left)
        self.scene.draw_table(canvas)
        super().draw(canvas)

    def _heading(self) -> list[Label]:
        """It is left out where the actions need the room."""
        theme, text = self._host.theme, self.scene.heading()
        left = self._menu_button().rect.right + 2 * theme.space
        right = min((tool.rect.left for tool in self._tools()), default=theme.bar.right)
        room = Rect(left, theme.bar.top, right - left - theme.space, theme.bar.height)
        fits = theme.measure(text, Type.STRONG) < room.width
        return [Label(text, room, Type.STRONG, ACCENT)] if fits else []

    def _status(self) -> list[Label]:
        theme, fault = self._host.theme, self._host.store.fault
        room = theme.status.inflate(-2 * theme.space, 0)
        if badge := self.scene.badge():
            width = max(theme.px(_LEAST_BADGE_WIDTH), tag_width(theme, badge.text, badge.icon))
            room.left += width + theme.space
            room.width -= width + theme.space
        room.width -= sum(button.rect.width + theme.space for button in self._status_buttons())
        warning = tr("Not saving: {cause}", cause=worded(fault)) if fault else ""
        return status_labels(theme, room, self.notice, warning)

    def _tools(self) -> list[Widget]:
        theme = self._host.theme
        side = theme.px(BUTTON_HEIGHT)
        corner = placed_rect((side, side), midright=theme.bar.move(-theme.space, 0).midright)
        tools = button_row(theme, self.scene.toolbar(), Look.FLAT, midright=corner.midleft)
        return [*tools, IconButton(corner, self._help_action(), Glyph.HELP)]

    def _status_buttons(self) -> list[Widget]:
        theme, actions = self._host.theme, self.notice.actions or self.scene.status_actions()
        right = theme.status.move(-theme.space, 0).midright
        buttons = button_row(theme, actions, primary=next(iter(actions), None), midright=right)
        for button in buttons:
            button.rect.inflate_ip(0, -theme.px(8))
        return buttons

    def _menu_button(self) -> Button:
        theme, action = self._host.theme, Action(tr("Menu"), self._open_menu, self.scene.menu_keys)
        size = (Button.width(theme, action, Glyph.MENU), theme.px(BUTTON_HEIGHT))
        rect = placed_rect(size, midleft=theme.bar.move(theme.space, 0).midleft)
        return Button(rect, action, Look.FLAT, Glyph.MENU)
