"""What the solitaires share: playing steps, undo and redo, new games and the end of a game."""

from functools import partial
from typing import TYPE_CHECKING, Generic

import pygame
from pygame.event import Event

from engine.cards import Card
from engine.deck import CardOrder
from engine.errors import IllegalMoveError
from engine.history import History, P, S
from engine.solving import first_winnable_order
from game.desktop.sound import Cue
from game.scenes.base import Badge, Scene
from game.solitaire.coach import Coach
from game.solitaire.new_game import NewGame
from game.solitaire.numbers import random_number, random_order
from game.solitaire.playthrough import STARTS, Play
from game.solitaire.result import Result
from game.solving.worker import AnyQuestion, Question
from game.table.board import Board
from game.table.celebration import Celebration
from game.table.picker import Picker
from game.table.table import Placement
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import placed_rect, split_bottom
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.app import App

_DEAL_STAGGER_SECONDS = 0.009
# One Classic deal in eight can be won, so among this many there is always one.
_DEALS_TO_TRY = 300


class SolitaireScene(Scene, Generic[P, S]):
    pace = 0.3
    """Seconds between automatic steps."""
    winnable_deal: str
    """What New game calls a deal that can be won."""
    coach: Coach[P, S]

    def __init__(self, app: "App", play: Play[P, S], board: Board[P, S]) -> None:
        super().__init__(app)
        self.screen = play.screen
        self.play = play
        self.board = board
        self.picker = Picker(board, self.take, self.click, self.refuse)
        self.pointed: S | None = None
        self.hinted: S | None = None
        self.celebration: Celebration | None = None
        self._waited = 0.0

    # What a game supplies.

    def click(self, card: Card) -> None:
        raise NotImplementedError

    def automatic_step(self) -> S | None:
        """The step that the game would now take by itself."""
        raise NotImplementedError

    def is_routine(self, position: P, step: S) -> bool:
        """Whether a step of the solver's is a formality, which nobody would think about."""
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
        before, moved = self.position, self.board.moving_card(step)
        try:
            self.play.take(step, chosen)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return
        self.coach.step_taken(before, step)
        if chosen or self.pointed is not None:
            self.hush()
        self.changed(moved if chosen else None)
        self.app.speaker.play(Cue.WIN if self.position.is_won else Cue.DROP if moved else Cue.DEAL)
        if self.position.is_won and self.app.settings.time_scale:
            self.celebration = Celebration()

    def hint(self) -> None:
        self.picker.cancel()
        if self.hinted is None:
            self.coach.hint()
        else:
            self.take(self.hinted)

    def note_help(self) -> None:
        self.play.note_help()
        self.app.store.save(self.play)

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
        self.pointed = self.hinted = self.celebration = None
        self._waited = 0.0
        self.app.answers.withdraw()
        self.app.store.save(self.play)
        self.arrange()
        self.picker.refocus(moved)
        if self.position.is_over:
            self.hush()

    def arrange(self) -> None:
        area = self.theme.table
        if self.position.is_over:
            area = split_bottom(area, self.result().rect(self.theme).height, self.theme.space)[0]
        self.board.table.arrange(self.board.lay_out(self.theme, area))

    # The scene.

    def enter(self) -> None:
        super().enter()
        if self.play.saved is None and self.history.cursor == 0:
            self._deal_out()
        self.app.store.resume(self.play)
        self.take_answers()

    def leave(self) -> None:
        super().leave()
        self.pointed = self.hinted = None
        self.hush()

    def questions(self) -> list[AnyQuestion]:
        return self.coach.questions()

    def take_answers(self) -> None:
        self.coach.take_answers()

    def badge(self) -> Badge | None:
        return self.coach.badge()

    def _deal_out(self) -> None:
        """The cards that start face up fly in from below the table."""
        table, placements = self.board.table, self.board.lay_out(self.theme, self.theme.table)
        if not self.position.is_over and all(each.face_up for each in placements):
            deck = placed_rect(placements[0].rect.size, midtop=self.theme.window.midbottom)
            table.arrange(Placement(each.card, deck, "deck", False) for each in placements)
            table.settle()
            table.arrange(placements, _DEAL_STAGGER_SECONDS)

    def resized(self) -> None:
        self.arrange()
        self.board.table.settle()

    def let_go(self) -> None:
        super().let_go()
        self.picker.cancel()
        self.picker.forget_pointer()

    def update(self, dt: float) -> bool:
        # After an undo the game waits, or it would at once play over what can be redone.
        # It waits for the solver too, since a step would withdraw the player's question.
        if self.picker.is_engaged or self.history.can_redo or self.app.answers.is_awaited:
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

    def toolbar(self) -> list[Action]:
        history = self.history
        return [
            Action("Hint", self.hint, ("H",), not self.position.is_over),
            Action(
                "Undo", self.undo, ("Ctrl+Z",), history.can_undo, why_not="There is no move to undo"
            ),
            Action("Redo", self.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), history.can_redo),
            self.new_game_action(),
        ]

    def status_actions(self) -> list[Action]:
        on_panel = self.result().actions if self.position.is_over else []
        shown = [action.label for action in on_panel]
        rescues = self.coach.rescue_actions()
        return [action for action in rescues if action.enabled and action.label not in shown]

    def menu(self) -> list[Action]:
        return [
            self.new_game_action(),
            Action("Any new deal", lambda: self._start(random_order()), ("Ctrl+N",)),
            self._deal_number_action(),
            self.restart_action(),
            self.show_me_action(),
            *self.coach.rescue_actions(),
            self.open_action(),
            Action("Export this deck…", partial(self.export_deck, self.play.deal), ("Ctrl+E",)),
        ]

    def new_game_action(self) -> Action:
        return Action("New game…", self._offer_new_game, ("N",))

    def restart_action(self) -> Action:
        return Action("Restart", self._restart, ("Ctrl+R",))

    def show_me_action(self) -> Action:
        return Action("Show me", self.coach.show_me, ("S",), not self.position.is_won)

    def _deal_number_action(self) -> Action:
        return self.deal_number_action(self.play.deal.number, self._start)

    def _start(self, deal: CardOrder) -> None:
        self.app.show(self.screen, deal)
        self._say_it_is_kept()

    def _restart(self) -> None:
        self.app.play(self.play.again())
        self._say_it_is_kept()

    def _say_it_is_kept(self) -> None:
        if self.history.moves_chosen and self.play.result is None:
            self.app.scene.say("The game that you left is kept: Statistics (F3) can continue it")

    def _offer_new_game(self) -> None:
        numbers = tuple(random_number() for _ in range(_DEALS_TO_TRY))
        search = Question(first_winnable_order, (self.coach.solve, STARTS[self.screen], numbers))
        winnable = (self.winnable_deal, search)
        self.app.open_dialog(NewGame(self.app, self._start, winnable, self._deal_number_action()))
