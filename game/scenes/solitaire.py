"""What the solitaires share: playing steps, undo and redo, new games and the end of a game."""

from functools import partial
from typing import TYPE_CHECKING, Generic

import pygame
from pygame.event import Event

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.history import History, P, S
from game.play import Play, random_deal
from game.scenes.base import Scene
from game.scenes.result import Result
from game.sound import Cue
from game.table.board import Board
from game.table.celebration import Celebration
from game.table.picker import Picker
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import split_bottom
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.app import App


class SolitaireScene(Scene, Generic[P, S]):
    pace = 0.3
    """Seconds between automatic steps."""

    def __init__(self, app: "App", play: Play[P, S], board: Board[P, S]) -> None:
        super().__init__(app)
        self.screen = play.screen
        self.play = play
        self.board = board
        self.picker = Picker(board, self.take, self.click, self.refuse)
        self.pointed: S | None = None
        self.celebration: Celebration | None = None
        self._waited = 0.0

    # What a game supplies.

    def click(self, card: Card) -> None:
        raise NotImplementedError

    def automatic_step(self) -> S | None:
        """The step that the game would now take by itself."""
        raise NotImplementedError

    def result(self) -> Result:
        raise NotImplementedError

    # Playing.

    @property
    def history(self) -> History[P, S]:
        return self.play.history

    @property
    def position(self) -> P:
        return self.history.position

    def take(self, step: S, chosen: bool = True) -> None:
        self.picker.cancel()
        moved = self.board.moving_card(step)
        try:
            self.play.take(step, chosen)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return
        if chosen:
            self.hush()
        self.changed(moved if chosen else None)
        self.app.speaker.play(Cue.WIN if self.position.is_won else Cue.DROP if moved else Cue.DEAL)
        if self.position.is_won and self.app.settings.time_scale:
            self.celebration = Celebration()

    def undo(self) -> None:
        self.play.note_help()
        self.history.undo()
        self.rewound()

    def redo(self) -> None:
        self.history.redo()
        self.rewound()

    def rewound(self) -> None:
        self.picker.cancel()
        self.hush()
        self.changed()

    def changed(self, moved: Card | None = None) -> None:
        """Bring everything into line with the engine's new position."""
        self.pointed, self.celebration, self._waited = None, None, 0.0
        self.app.store.save(self.play)
        self.arrange()
        self.picker.refocus(moved)
        if self.position.is_over:
            self.hush()

    def arrange(self) -> None:
        area = self.theme.table
        if self.position.is_over:
            area = split_bottom(area, Result.rect(self.theme).height, self.theme.space)[0]
        self.board.table.arrange(self.board.lay_out(self.theme, area))

    # The scene.

    def enter(self) -> None:
        super().enter()
        self.app.store.resume(self.play)

    def resized(self) -> None:
        self.arrange()
        self.board.table.settle()

    def let_go(self) -> None:
        super().let_go()
        self.picker.cancel()
        self.picker.forget_pointer()

    def update(self, dt: float) -> bool:
        # After an undo the game waits, or it would at once play over what can be redone.
        if self.picker.is_engaged or self.history.can_redo:
            return False
        step = self.automatic_step()
        if step is None:
            return False
        self._waited += dt
        if self._waited >= self.pace * max(self.app.settings.time_scale, 0.4):
            self.take(step, chosen=False)
        return True

    def animate(self, dt: float) -> bool:
        moved = self.board.table.update(dt)
        if self.celebration is None:
            return moved
        self.celebration.update(dt)
        if self.celebration.is_over:
            self.celebration = None
        return True

    def on_event(self, event: Event) -> None:
        if event.type == pygame.WINDOWLEAVE:
            self.picker.forget_pointer()
        self.picker.on_event(event, self.app.input.double_click)

    def on_key(self, key: str) -> bool:
        if self.position.is_over:
            return False
        if self.picker.on_key(key):
            self.focused = None
        elif key == "Enter" and self.picker.focus:
            self.enter_on(self.picker.focus)
        elif key == "Enter":
            self.picker.focus_on_a_move()
        else:
            return False
        return True

    def enter_on(self, card: Card) -> None:
        self.click(card)

    def draw_table(self, canvas: Canvas) -> None:
        self.picker.draw(canvas)
        if self.pointed is not None and not self.picker.is_engaged:
            self.board.draw_move(canvas, self.pointed)
        if self.celebration:
            self.celebration.draw(canvas, self.look)
        if self.position.is_over:
            self.result().draw(canvas)

    def table_widgets(self) -> list[Widget]:
        return self.result().widgets(self.theme) if self.position.is_over else []

    # Actions.

    def undo_actions(self) -> list[Action]:
        return [
            Action("Undo", self.undo, ("Ctrl+Z",), self.history.can_undo),
            Action("Redo", self.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), self.history.can_redo),
        ]

    def new_game_action(self) -> Action:
        return Action("New game", lambda: self.app.show(self.screen, random_deal()), ("Ctrl+N",))

    def restart_action(self) -> Action:
        return Action("Restart", lambda: self.app.play(self.play.again()), ("Ctrl+R",))

    def menu(self) -> list[Action]:
        deal = self.play.deal
        return [
            self.new_game_action(),
            self.restart_action(),
            self.deal_number_action(deal.number, partial(self.app.show, self.screen)),
            self.open_action(),
            Action("Export this deck…", partial(self.export_deck, deal), ("Ctrl+E",)),
        ]
