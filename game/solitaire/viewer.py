"""Looking at a game's positions without playing: the base of the replay and the review."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple

from pygame import Rect

from engine.deckfile import DeckFile
from engine.history import History, P, S
from game.solitaire.kind import Kind
from game.solitaire.playthrough import Playthrough
from game.table.board import Board
from game.ui.actions import Action
from game.ui.banner import Banner
from game.ui.canvas import Canvas
from game.ui.host import Host
from game.ui.labels import Label
from game.ui.pages import Page
from game.ui.scene import Scene
from game.ui.theme import Theme
from game.words import tr


class Game(NamedTuple, Generic[P, S]):
    """What a viewer needs of the game that it looks at."""

    host: Host
    kind: Kind[P, S]
    playthrough: Playthrough[P, S]
    make_board: Callable[[History[P, S]], Board[P, S]]
    scene: Scene


class ViewerScene(Scene, Generic[P, S]):
    """It has a history of its own, so the game that it came from stays as it was."""

    menu_keys = ("F10",)

    def __init__(self, game: Game[P, S], history: History[P, S]) -> None:
        self.host = game.host
        self.screen = game.kind.id
        self.game = game
        self.history = history
        self.board = game.make_board(history)
        self._came_from = game.host.scene

    @abstractmethod
    def draw_moves(self, canvas: Canvas) -> None:
        """Point out whatever is to be seen, on cards at rest."""

    @abstractmethod
    def banner(self) -> Banner:
        """What there is to say of the position on the table."""

    def table_labels(self) -> list[Label]:
        return self.banner().labels(self.host.theme)

    def board_area(self) -> Rect:
        return self.banner().below(self.host.theme, self.host.theme.table)

    def least_height(self, theme: Theme) -> int:
        return theme.px(self.board.least_height) + self.banner().rect(theme).height

    def arrange(self) -> None:
        self.board.table.arrange(self.board.lay_out(self.host.theme, self.board_area()))

    def resized(self) -> None:
        self.arrange()
        self.board.table.settle()

    def animate(self, dt: float) -> bool:
        return self.board.table.update(dt)

    def draw_table(self, canvas: Canvas) -> None:
        board = self.board
        self.banner().draw_panel(canvas)
        board.draw_under(canvas)
        board.table.draw_layer(canvas, flying=False)
        board.draw_over(canvas, None, at_rest=False)
        board.table.draw_layer(canvas, flying=True)
        if not board.table.is_moving:
            self.draw_moves(canvas)

    def leaving_actions(self) -> list[Action]:
        can_play_on = not self.history.position.is_over
        return [
            Action(tr("Play from here"), self._play_on, ("Enter",), can_play_on),
            Action(tr("Close"), lambda: self.host.switch_to(self._came_from), ("Esc",)),
        ]

    def menu(self) -> list[Action]:
        return self.toolbar()

    def help_pages(self) -> list[Page]:
        return self.game.scene.help_pages()

    def read_out(self) -> str:
        return self.board.read_out()

    def as_text(self) -> str:
        return self.game.scene.as_text()

    def use_deck(self, deck: DeckFile, name: str) -> str:
        return self.game.scene.use_deck(deck, name)

    def _play_on(self) -> None:
        playthrough = self.game.playthrough.continued(self.history.branch())
        self.host.switch_to(self.game.kind.scene_for(self.host, playthrough))
