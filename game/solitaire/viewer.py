"""Looking at a game's positions without playing: the base of the replay and the review."""

from typing import TYPE_CHECKING, Generic

from pygame import Rect

from engine.history import History, P, S
from game.dialogs.help import Page
from game.scenes.base import Scene
from game.ui.actions import Action
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.solitaire.scene import SolitaireScene


class ViewerScene(Scene, Generic[P, S]):
    """It has a history of its own, so the game that it came from stays as it was."""

    def __init__(self, game: "SolitaireScene[P, S]", history: History[P, S]) -> None:
        super().__init__(game.app)
        self.screen = game.screen
        self.game = game
        self.history = history
        self._came_from = game.app.scene
        self.board = type(game.board)(game.app.settings, game.play.from_history(history))

    def board_area(self) -> Rect:
        return self.theme.table

    def pointed(self) -> S | None:
        """The move to draw on the table."""
        raise NotImplementedError

    def arrange(self) -> None:
        self.board.table.arrange(self.board.lay_out(self.theme, self.board_area()))

    def resized(self) -> None:
        self.arrange()
        self.board.table.settle()

    def animate(self, dt: float) -> bool:
        return self.board.table.update(dt)

    def draw_table(self, canvas: Canvas) -> None:
        board, move = self.board, self.pointed()
        board.draw_under(canvas)
        board.table.draw_layer(canvas, flying=False)
        board.draw_over(canvas, None, at_rest=False)
        board.table.draw_layer(canvas, flying=True)
        if move is not None and not board.table.is_moving:
            board.draw_move(canvas, move)

    def on_key(self, key: str) -> bool:
        if key == "Esc":
            self.go_back()
        return key == "Esc"

    def go_back(self) -> None:
        self.app.switch_to(self._came_from)

    def leaving_actions(self) -> list[Action]:
        def play_on() -> None:
            play = self.game.play.continued(self.history.branch())
            self.app.play(play)
            self.app.store.save(play)

        return [
            Action("Play from here", play_on, ("Enter",), not self.history.position.is_over),
            Action("Close", self.go_back, ("Esc",)),
        ]

    def menu(self) -> list[Action]:
        return self.toolbar()

    def menu_keys(self) -> tuple[str, ...]:
        return ("F10",)

    def help_pages(self) -> list[Page]:
        return self.game.help_pages()
