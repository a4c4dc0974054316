"""What every screen has: the bar, the menu, help and the status line."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.deck import CardOrder
from engine.deckfile import DeckFile
from game.desktop.files import load_deck, skipped_note
from game.desktop.sound import Cue
from game.dialogs.deal_number import DealNumber
from game.dialogs.help import Help, Page
from game.dialogs.menu import Menu
from game.dialogs.preferences import Preferences
from game.screens import Screen
from game.solving.worker import AnyQuestion, Question, T
from game.table import marks
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect, split_left
from game.ui.glyphs import Glyph
from game.ui.layer import Layer
from game.ui.theme import ACCENT, BAR, BUTTON_HEIGHT, TEXT, WARNING, Theme, Type
from game.ui.widgets import Button, Look, Widget, button_row
from sprites.pen import Colour

if TYPE_CHECKING:
    from game.app import App

_BADGE_WIDTH = 124


class Badge(NamedTuple):
    text: str
    icon: Glyph | None = None
    fill: Colour | None = None


class Scene(Layer):
    screen: Screen

    def __init__(self, app: "App") -> None:
        super().__init__()
        self.app = app
        self._notice: tuple[str, Colour] | None = None

    # What a screen supplies.

    def enter(self) -> None:
        self.resized()

    def leave(self) -> None:
        self.let_go()

    def resized(self) -> None:
        """Lay the screen out for `self.theme`."""

    def update(self, dt: float) -> bool:
        """Let the game move on by itself; a dialog pauses this. Returns whether it is busy."""
        return False

    def animate(self, dt: float) -> bool:
        """Advance whatever is in motion. Returns whether anything was."""
        return False

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def toolbar(self) -> list[Action]:
        return []

    def menu(self) -> list[Action]:
        return []

    def menu_keys(self) -> tuple[str, ...]:
        """A screen that has its own use for Esc leaves it out."""
        return ("Esc", "F10")

    def badge(self) -> Badge | None:
        """A word that stays at the left of the status line."""
        return None

    def status_actions(self) -> list[Action]:
        """Buttons at the right of the status line."""
        return []

    def questions(self) -> list[AnyQuestion]:
        """What the solver should work on, the most pressing first."""
        return []

    def take_answers(self) -> None:
        """The solver has answered something."""

    def table_widgets(self) -> list[Widget]:
        return []

    def help_pages(self) -> list[Page]:
        raise NotImplementedError

    def prompt(self) -> str:
        """What to do next, for the status line."""
        raise NotImplementedError

    def use_deck(self, deck: DeckFile, name: str) -> str:
        """Start afresh with a deck that was opened. Returns any note about it."""
        self.app.show(self.screen, CardOrder(deck.cards))
        return ""

    def heading(self) -> str:
        return self.screen.label

    def caption(self) -> str:
        return f"Skip-3 – {self.heading().removeprefix('Skip-3 ')}"

    # What every screen gets.

    @property
    def theme(self) -> Theme:
        return self.app.theme

    @property
    def look(self) -> CardLook:
        return CardLook.chosen(self.app.settings)

    @property
    def status(self) -> str:
        if self.app.answers.is_awaited:
            return "Thinking…"
        return self._notice[0] if self._notice else self.prompt()

    def say(self, text: str) -> None:
        """Put news in the status line, until `hush`."""
        self._notice = (text, ACCENT)

    def refuse(self, reason: str) -> None:
        self._notice = (reason, WARNING)
        self.app.speaker.play(Cue.REFUSAL)

    def hush(self) -> None:
        self._notice = None

    def ask(self, question: Question[T], use: Callable[[T], object]) -> None:
        """Have the solver answer this next, while the status line says that it is thinking."""
        failed = partial(self.refuse, "The solver failed. The details are in errors.log")
        self.app.answers.request(question, use, failed)

    def open_deck(self, path: Path) -> None:
        """Raises RefusalError, and changes nothing, if the file is not a deck."""
        deck = load_deck(path)
        notes = (f"Opened {path.name}.", self.use_deck(deck, path.name), skipped_note(deck))
        self.app.scene.say(" ".join(filter(None, notes)))

    def open_action(self) -> Action:
        def browse() -> None:
            from game.dialogs.files import OpenDeck

            self.app.open_dialog(OpenDeck(self.app))

        return Action("Open deck…", browse, ("Ctrl+O",))

    def export_deck(self, deal: CardOrder) -> None:
        from game.dialogs.files import export_deck

        self.app.open_dialog(export_deck(self.app, deal))

    def deal_number_action(self, number: int | None, use: Callable[[CardOrder], object]) -> Action:
        def open_field() -> None:
            self.app.open_dialog(DealNumber(self.app, number, use))

        return Action("Deal number…", open_field, ("Ctrl+D",))

    def open_menu(self) -> None:
        general = [*self.general_actions(), *self.app.window_actions()]
        self.app.open_dialog(Menu(self.app, self.heading() or "Menu", self.menu(), general))

    def general_actions(self) -> list[Action]:
        app = self.app
        away = self.screen is not Screen.HOME
        return [
            Action("Home", partial(app.show, Screen.HOME), ("F2",), enabled=away),
            Action("Statistics", self._open_statistics, ("F3",)),
            Action("Settings", lambda: app.open_dialog(Preferences(app)), ("F4",)),
            Action("Help", lambda: app.open_dialog(Help(app, self.help_pages())), ("F1",)),
        ]

    def widgets(self) -> list[Widget]:
        right = self.theme.bar.move(-self.theme.space, 0).midright
        tools = button_row(self.theme, self.toolbar(), Look.FLAT, midright=right)
        return [*self.table_widgets(), self._menu_button(), *tools, *self._status_buttons()]

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), *self.menu(), *self.general_actions()]

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.fill(theme.bar, BAR)
        canvas.fill(theme.status, BAR)
        left = self._menu_button().rect.right + 2 * theme.space
        room = theme.bar.right - left - sum(Button.width(theme, tool) for tool in self.toolbar())
        if theme.measure(self.heading(), Type.STRONG) + 2 * theme.space < room:
            canvas.text(self.heading(), Type.STRONG, ACCENT, midleft=(left, theme.bar.centery))
        self._draw_status(canvas)
        self.draw_table(canvas)
        self.draw_widgets(canvas)

    def _open_statistics(self) -> None:
        from game.solitaire.statistics import Statistics

        self.app.open_dialog(Statistics(self.app))

    def _draw_status(self, canvas: Canvas) -> None:
        theme = canvas.theme
        line = theme.status.inflate(-2 * theme.space, 0)
        if badge := self.badge():
            marks.tag(canvas, badge.text, badge.fill, badge.icon, midleft=line.midleft)
            line = split_left(line, theme.px(_BADGE_WIDTH))[1]
        line.width -= sum(button.rect.width for button in self._status_buttons())
        if fault := self.app.store.unsaved_because:
            warning = theme.shorten(f"Not saving: {fault}", Type.TAG, line.width // 2)
            line.width -= canvas.text(warning, Type.TAG, WARNING, midright=line.midright).width
        style = Type.BODY if theme.measure(self.status, Type.BODY) < line.width else Type.SMALL
        ink = self._notice[1] if self._notice and not self.app.answers.is_awaited else TEXT
        text = theme.shorten(self.status, style, line.width)
        # In the middle of the window if there is room, so that it does not shift about.
        rect = placed_rect((theme.measure(text, style), line.height), center=theme.status.center)
        canvas.text(text, style, ink, center=rect.clamp(line).center)

    def _status_buttons(self) -> list[Widget]:
        right = self.theme.status.midright
        return button_row(self.theme, self.status_actions(), Look.FLAT, midright=right)

    def _menu_button(self) -> Button:
        theme, action = self.theme, Action("Menu", self.open_menu, self.menu_keys())
        size = (Button.width(theme, action, Glyph.MENU), theme.px(BUTTON_HEIGHT))
        rect = placed_rect(size, midleft=theme.bar.move(theme.space, 0).midleft)
        return Button(rect, action, Look.FLAT, Glyph.MENU)
