"""What the solitaires' screens share: it turns input into steps, and follows the playthrough."""

from abc import abstractmethod
from functools import partial
from typing import Generic

import pygame
from pygame import Rect
from pygame.event import Event

from engine.cards import Card
from engine.deck import CardOrder
from engine.deckfile import DeckFile
from engine.errors import IllegalMoveError
from engine.history import History, P, S
from engine.solving import Solution, Verdict
from game.dialogs.openers import copy_text, export_deck, open_deck_action, use_elsewhere
from game.solitaire.kind import Kind
from game.solitaire.numbers import name_of
from game.solitaire.playthrough import Jumped, Playthrough, Stepped
from game.solitaire.result import Result
from game.solitaire.sounds import sound_step, speak_step
from game.solitaire.starter import Starter
from game.solitaire.travel import bookmark_actions, timeline
from game.solving.questions import AnyQuestion
from game.table.board import Board
from game.table.celebration import Celebration
from game.table.look import CardLook
from game.table.picker import Picker
from game.ui.actions import Action
from game.ui.banner import Banner
from game.ui.canvas import Canvas
from game.ui.geometry import split_bottom
from game.ui.glyphs import Glyph
from game.ui.host import Host
from game.ui.labels import Label
from game.ui.palette import ACCENT, WARNING
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.status import Badge
from game.ui.theme import Theme
from game.ui.widgets import Widget
from game.words import explained, tr, worded


class SolitaireScene(Scene, Generic[P, S]):
    pace = 0.3
    """Seconds between automatic steps."""
    celebrates_briefly = False

    def __init__(self, host: Host, kind: Kind[P, S], playthrough: Playthrough[P, S]) -> None:
        self.host = host
        self.kind = kind
        self.screen = kind.id
        self.playthrough = playthrough
        self.board = self.make_board(playthrough.history)
        self.picker = Picker(self.board, self.propose, self.click, host.status.refuse)
        self.starter = Starter(host, kind, playthrough)
        self.coach = (
            kind.coach(host, playthrough, kind.solve, self.board.describe)
            if kind.coach and kind.solve
            else None
        )
        self.celebration: Celebration | None = None
        self._waited = 0.0

    # What a game supplies.

    @abstractmethod
    def make_board(self, history: History[P, S]) -> Board[P, S]: ...

    @abstractmethod
    def click(self, card: Card) -> None: ...

    @abstractmethod
    def result(self) -> Result: ...

    def banner(self) -> Banner | None:
        return None

    def name(self) -> str:
        """Which game this is, in words."""
        deal = name_of(self.playthrough.order)
        return tr("{game}, {deal}", game=worded(self.kind.title), deal=deal)

    def enter_on(self, card: Card) -> None:
        self.click(card)

    def automatic_step(self) -> S | None:
        """The step that the game would now take by itself."""
        return None

    def is_routine(self, position: P, step: S) -> bool:
        """Whether a step of the solver's is a formality, which nobody would think about."""
        return not position.notation(step)

    # Playing.

    @property
    def position(self) -> P:
        return self.playthrough.position

    def propose(self, step: S, chosen: bool = True) -> None:
        self.picker.cancel()
        try:
            self.playthrough.take(step, chosen)
        except IllegalMoveError as error:
            self.host.status.refuse(explained(error))

    def hear(self, event: Stepped[P, S] | Jumped) -> None:
        """Bring the table into line with the new position."""
        moved = None
        if isinstance(event, Stepped) and event.chosen:
            moved = self.board.moving_card(event.before, event.step)
        if moved or isinstance(event, Jumped) or self.position.is_over:
            self.host.status.hush()
        is_a_win = isinstance(event, Stepped) and event.after.is_won
        celebrates = is_a_win and self.host.settings.time_scale
        self.celebration = Celebration(self.celebrates_briefly) if celebrates else None
        self._waited = 0.0
        self.picker.cancel()
        self.arrange()
        self.picker.refocus(moved)

    def board_area(self) -> Rect:
        theme = self.host.theme
        if self.position.is_over:
            return split_bottom(theme.table, self.result().rect(theme).height, theme.space)[0]
        banner = self.banner()
        return banner.below(theme, theme.table) if banner else theme.table

    def least_height(self, theme: Theme) -> int:
        words = self.result() if self.position.is_over else self.banner()
        return theme.px(self.board.least_height) + (words.rect(theme).height if words else 0)

    def centre_of_attention(self) -> Rect | None:
        if self.position.is_over:
            return self.result().rect(self.host.theme)
        arrow, card = self.coach and self.coach.arrow, self.picker.focus
        card = self.board.moving_card(self.position, arrow.move) if arrow else card
        return self.board.table.home_of(card) if card else None

    def arrange(self) -> None:
        self.board.table.arrange(self.board.lay_out(self.host.theme, self.board_area()))

    def show_line(self, cursor: int, solution: Solution[S]) -> None:
        """Play out a line that starts after `cursor` steps of the game."""
        from game.solitaire.replay import ReplayScene
        from game.solitaire.viewer import Game

        self.playthrough.note_help()
        game = Game(self.host, self.kind, self.playthrough, self.make_board, self)
        self.host.switch_to(ReplayScene(game, cursor, solution.line, self.is_routine))

    # The scene.

    def enter(self) -> None:
        super().enter()
        coaching = [self.coach.hear] if self.coach else []
        self.playthrough.listeners = [
            *coaching,
            self.hear,
            partial(sound_step, self.host),
            partial(speak_step, self.host, self.board),
        ]
        if self.playthrough.is_new:
            self._deal_out()
        self.playthrough.make_latest()
        self.take_answers()

    def leave(self) -> None:
        super().leave()
        self.playthrough.listeners = []
        if self.coach:
            self.coach.forget_arrow()

    def questions(self) -> list[AnyQuestion]:
        return self.coach.questions() if self.coach else []

    def take_answers(self) -> None:
        if self.coach:
            self.coach.take_answers()

    def resized(self) -> None:
        self.arrange()
        self.board.table.settle()

    def let_go(self) -> None:
        self.picker.cancel()
        self.picker.forget_pointer()

    def update(self, dt: float) -> bool:
        is_dealing_out = self.playthrough.history.cursor == 0 and self.board.table.is_moving
        # A step would withdraw a question that the player is waiting on.
        if self.picker.is_engaged or is_dealing_out or self.host.answers.is_awaited:
            return False
        if (step := self._step_due()) is None:
            return False
        self._waited += dt
        if self._waited >= self.pace * max(self.host.settings.time_scale, 0.4):
            self.propose(step, chosen=False)
        return True

    def animate(self, dt: float) -> bool:
        # Not in `update`, since the badge can be seen behind a dialog too.
        if self.badge() and not self.playthrough.helped and self.playthrough.result is None:
            self.playthrough.note_help()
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
        self.picker.on_event(event, self.host.is_double_click)

    def on_key(self, key: str) -> bool:
        if self.position.is_over:
            return False
        if self.picker.on_key(key):
            return True
        if key == "Enter" and self.picker.focus:
            self.enter_on(self.picker.focus)
        elif key == "Enter":
            self.picker.focus_on_a_move()
        return key == "Enter"

    def use_deck(self, deck: DeckFile, name: str) -> str:
        if self.kind.series:
            return use_elsewhere(self.host, deck, name)
        self.host.show(self.screen, CardOrder(deck.cards))
        return ""

    def as_text(self) -> str:
        return self.playthrough.order.to_text()

    def heading(self) -> str:
        return worded(self.kind.title)

    def badge(self) -> Badge | None:
        if not (self.coach and self.coach.shows_verdict) or self.position.is_over:
            return None
        return {
            Verdict.WINNABLE: Badge(tr("Winnable"), Glyph.TICK, ACCENT),
            Verdict.NOT_WINNABLE: Badge(tr("Not winnable"), Glyph.CLOSE, WARNING),
            Verdict.UNKNOWN: Badge(tr("Unknown")),
            None: Badge(tr("Thinking…")),
        }[self.coach.verdict]

    def draw_table(self, canvas: Canvas) -> None:
        if not self.position.is_over and (banner := self.banner()):
            banner.draw_panel(canvas)
        self.picker.draw(canvas)
        if self.coach and (arrow := self.coach.arrow) and not self.picker.is_engaged:
            draw = self.board.draw_move if arrow.shows_target else self.board.draw_pick
            draw(canvas, arrow.move)
        if self.celebration:
            self.celebration.draw(canvas, CardLook.chosen(self.host.settings))
        if self.position.is_over:
            canvas.panel(self.result().rect(canvas.theme))

    def table_labels(self) -> list[Label]:
        words = self.result() if self.position.is_over else self.banner()
        return words.labels(self.host.theme) if words else []

    def spots(self) -> list[Spot]:
        return [] if self.position.is_over else self.picker.spots(self.enter_on)

    def read_out(self) -> str:
        return self.board.read_out()

    def table_widgets(self) -> list[Widget]:
        buttons = self.result().widgets(self.host.theme) if self.position.is_over else []
        return buttons + timeline(self.host, self.playthrough)

    # Actions.

    def toolbar(self) -> list[Action]:
        return [*self.hint_actions(), *self.undo_actions(), self.starter.new_game_action()]

    def status_actions(self) -> list[Action]:
        on_panel = self.result().actions if self.position.is_over else []
        shown = [action.keys for action in on_panel]
        rescues = self.rescue_actions() if self.coach and self.coach.is_in_doubt else []
        return [each for each in rescues if each.enabled and each.keys not in shown]

    def menu(self) -> list[Action]:
        return [
            *self.starter.menu(),
            *self.show_me_actions(),
            *self.rescue_actions(),
            *bookmark_actions(self.host, self.playthrough),
            open_deck_action(self.host),
            Action(tr("Export…"), self.export, ("Ctrl+E",)),
        ]

    def export(self) -> None:
        export_deck(self.host, self.playthrough.order)

    def copy_actions(self, outcome: str) -> list[Action]:
        """For the result of a daily game, which everyone plays."""
        if self.playthrough.helped:
            line = tr("{game}: {outcome} (with help)", game=self.name(), outcome=outcome)
        else:
            line = tr("{game}: {outcome}", game=self.name(), outcome=outcome)
        copy = Action(tr("Copy result"), partial(copy_text, self.host, line), ("C",))
        return [copy] if self.playthrough.order.daily else []

    def undo_actions(self) -> list[Action]:
        game, history = self.playthrough, self.playthrough.history
        no_undo = tr("There is no move to undo")
        return [
            Action(tr("Undo"), game.undo, ("Ctrl+Z",), history.can_undo, why_not=no_undo),
            Action(tr("Redo"), game.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), history.can_redo),
        ]

    def hint_actions(self) -> list[Action]:
        about, enabled = tr("Hint; again, play it"), not self.position.is_over
        return [Action(tr("Hint"), self._hint, ("H",), enabled, about=about)] if self.coach else []

    def show_me_actions(self) -> list[Action]:
        if not self.coach:
            return []
        show, about = partial(self.coach.find_line, self.show_line), tr("Show me the best line")
        return [Action(tr("Show me"), show, ("S",), not self.position.is_won, about=about)]

    def rescue_actions(self) -> list[Action]:
        return self.coach.rescue_actions() if self.coach else []

    def _step_due(self) -> S | None:
        return self.automatic_step() if self.playthrough.may_step_by_itself else None

    def _hint(self) -> None:
        """The automatic steps come first, at once: each would wipe the hint away."""
        self.picker.cancel()
        while (step := self._step_due()) is not None:
            self.playthrough.take(step, chosen=False)
        if self.coach and not self.position.is_over:
            self.coach.hint()

    def _deal_out(self) -> None:
        """The cards that start face up fly in from below the table."""
        theme = self.host.theme
        placements = self.board.lay_out(theme, self.board_area())
        if not self.position.is_over and all(each.face_up for each in placements):
            self.board.table.deal_out(placements, theme.window.midbottom)
