"""The base class of the replay and review scenes, which show positions without playing them."""

from abc import abstractmethod
from typing import Generic

from pygame import Rect

from engine.deck_text.files import DeckFile
from engine.history import History, P, S
from game.solitaire.screen import GameScreen
from game.table.board import Emphasis
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label
from game.ui.pages import Page
from game.ui.scene import Activity, Elapsed, Scene
from game.words import tr


class ViewerScene(Scene, Generic[P, S]):
    """A scene that shows a game's positions but takes no moves from the player.

    It has its own copy of the history, so the game being viewed stays as it was.
    """

    menu_keys = ("F10",)

    def __init__(self, game: GameScreen[P, S], history: History[P, S]) -> None:
        self.host = game.host
        self.screen = game.solitaire.id
        self.game = game
        self.history = history
        self.board = game.make_board(history)
        self._came_from = game.host.scene

    @abstractmethod
    def draw_moves(self, canvas: Canvas) -> None:
        """Draw the arrows for the moves being shown. It is called only when no card is moving."""

    @abstractmethod
    def banner(self) -> Banner:
        """Return the banner that comments on the position being shown."""

    def count_help(self) -> None:
        self.game.playthrough.note_help()

    def table_labels(self) -> list[Label]:
        return self.banner().labels(self.host.theme) + self.board.labels(self.host.theme)

    def board_area(self) -> Rect:
        return self.banner().beside(self.host.theme, self.host.theme.table)

    def arrange(self) -> None:
        self.board.table.arrange(self.board.lay_out(self.host.theme, self.board_area()))

    def resized(self) -> None:
        self.arrange()
        self.board.table.settle()

    def advance(self, elapsed: Elapsed) -> Activity:
        return Activity.MOVING.when(self.board.table.update(elapsed.motion))

    def draw_table(self, canvas: Canvas) -> None:
        board = self.board
        self.banner().draw_panel(canvas)
        canvas = board.canvas_for_marks(canvas)
        board.draw_under(canvas)
        board.table.draw_layer(canvas, flying=False)
        board.draw_over(canvas, Emphasis())
        board.table.draw_layer(canvas, flying=True)
        if not board.table.is_moving:
            self.draw_moves(canvas)

    def leaving_actions(self) -> list[Action]:
        can_play_on = not self.history.position.is_over
        return [
            Action(tr("Play from here"), self._play_on, ("Enter",), can_play_on),
            Action(tr("Close"), self.close, ("Esc",)),
        ]

    def close(self) -> None:
        self.host.switch_to(self._came_from)

    def menu(self) -> list[Action]:
        return self.toolbar()

    def help_pages(self) -> list[Page]:
        return self.game.help_pages()

    def read_out(self) -> str:
        return self.board.read_out()

    def as_text(self) -> str:
        return self.game.as_text()

    def use_deck(self, deck: DeckFile, name: str) -> str:
        return self.game.use_deck(deck, name)

    def _play_on(self) -> None:
        self.game.playthrough.follow(self.history)
        self.host.show(self.screen, self.game.playthrough)
