"""The base scene of every solitaire, which turns input into steps and draws the game in play."""

from abc import abstractmethod
from functools import partial
from typing import Any, Generic, final

from pygame import Rect
from pygame.event import Event

from engine.cards import Card
from engine.deals import Deal, SetPosition
from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from engine.errors import IllegalMoveError
from engine.history import History, P, S
from engine.solving import Solve
from game.desktop.sound import Cue
from game.dialogs.importing import show_on_deck_screen
from game.solitaire.autoplay import AutoPlay
from game.solitaire.coach import Coach
from game.solitaire.controls import Controls
from game.solitaire.declaration import Solitaire
from game.solitaire.playthrough import Jumped, Playthrough, Stepped
from game.solitaire.result import Result
from game.solving.worker import AnyQuestion
from game.table.board import BoardView
from game.table.celebration import Celebration, Fanfare
from game.table.look import CardLook
from game.table.picker import Gestures, Picker
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_bottom
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.host import Host, ListedScene, Start
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.speech.spoken import SpokenItem
from game.ui.status import Badge
from game.ui.theme.palette import ACCENT
from game.ui.widgets.buttons import Widget
from game.words import tr, tr_error, tr_n, tr_phrase

_QUICKEST_PACE = 0.4
"""The share of `pace` that automatic steps still take when animation is off."""


class SolitaireScene(ListedScene, Generic[P, S]):
    pace = 0.3
    """Seconds between automatic steps."""

    @classmethod
    def opened(cls, host: Host, screen: str, start: Start) -> Scene:
        solitaire = host.catalogue[screen]
        assert isinstance(solitaire, Solitaire)
        if isinstance(start, Playthrough):
            return cls(host, solitaire, start)
        # A deck's number or order asks for a new game. A day's game or a puzzle is taken up.
        if isinstance(start, SetPosition) or (isinstance(start, CardOrder) and not start.daily):
            return cls(host, solitaire, solitaire.new_game(host.store, start))
        deal = start if isinstance(start, Deal) else None
        return cls(host, solitaire, solitaire.playthrough(host.store, deal))

    @final
    def __init__(
        self, host: Host, solitaire: Solitaire[P, S], playthrough: Playthrough[P, S]
    ) -> None:
        super().__init__(host, solitaire.id)
        self.solitaire = solitaire
        self.playthrough = playthrough
        self.board = self.make_board(playthrough.history)
        gestures = Gestures(self.click, self.choose, self.hold)
        self.picker = Picker(self.board, self.propose, gestures, host.status.refuse)
        self.autoplay = AutoPlay(playthrough, self.automatic_step, self.pace)
        self.coach = self.make_coach(solitaire.solve) if solitaire.solve else None
        self.controls = Controls(self)
        self.celebration: Celebration | None = None
        self._last_hinted: S | None = None

    # Methods that each game's subclass supplies.

    @abstractmethod
    def make_board(self, history: History[P, S]) -> BoardView[P, S]: ...

    def make_coach(self, solve: Solve[P, Any]) -> Coach[P, S] | None:
        """Return the coach that gives hints and solutions, in a game that offers them."""
        return None

    @abstractmethod
    def click(self, card: Card) -> None: ...

    @abstractmethod
    def result(self) -> Result: ...

    def choose(self, card: Card) -> None:
        """Act on the card that Enter was pressed on."""
        self.click(card)

    def hold(self, card: Card) -> None:
        """Act on a card that was held and let go, which must play nothing."""
        self.host.status.say(tr("A hold only looks. To play a card, click it or drag it"))

    def banner(self) -> Banner | None:
        return None

    @property
    def fanfare(self) -> Fanfare | None:
        """How to celebrate the game that has just ended, or None if it calls for nothing."""
        return Fanfare.FULL if self.position.is_won else None

    def automatic_step(self) -> S | None:
        """Return the step that the game would now take by itself, such as dealing, or None."""
        return None

    # Taking steps and laying out the table.

    @property
    def position(self) -> P:
        return self.playthrough.position

    @property
    def is_dragging(self) -> bool:
        return self.picker.dragged is not None

    def propose(self, step: S, chosen: bool = True) -> None:
        """Take `step` if it is legal. Otherwise tell the player why it is not."""
        self.picker.cancel()
        try:
            self.playthrough.take(step, chosen)
        except IllegalMoveError as error:
            self.host.status.refuse(tr_error(error))

    def hear(self, event: Stepped[P, S] | Jumped) -> None:
        """Update the cards, the status line and the win celebration after the position changes."""
        moved = None
        if isinstance(event, Stepped) and event.chosen:
            moved = self.board.moving_card(event.before, event.step)
        if moved or isinstance(event, Jumped) or self.position.is_over:
            self.host.status.hush()
        has_ended = isinstance(event, Stepped) and event.after.is_over
        fanfare = self.fanfare if has_ended and self.host.settings.time_scale else None
        self.celebration = Celebration(fanfare) if fanfare else None
        self.picker.cancel()
        self.arrange()
        self.picker.refocus(moved)

    def sound_of(self, event: Stepped[P, S]) -> tuple[Cue, int]:
        """Return the sound of a step that has just been taken, and how many notes to raise it."""
        if event.after.is_won:
            return Cue.WIN, 0
        return Cue.DROP if event.before.notation(event.step) else Cue.DEAL, 0

    def _sound_step(self, event: Stepped[P, S] | Jumped) -> None:
        if isinstance(event, Stepped):
            self.host.sound(*self.sound_of(event))

    def board_area(self) -> Rect:
        theme = self.host.theme
        if self.position.is_over:
            return split_bottom(theme.table, self.result().rect(theme).height, theme.space)[0]
        banner = self.banner()
        return banner.beside(theme, theme.table) if banner else theme.table

    def shown_move(self) -> S | None:
        """Return the move that an arrow shows now, unless the player is at another card."""
        move = self.coach.hinted if self.coach else None
        picker = self.picker
        if move is None or picker.is_engaged:
            return None
        card = self.board.moving_card(self.position, move)
        return move if picker.focus in (None, card) else None

    def _focus_on_a_new_arrow(self) -> bool:
        """Move the keyboard's focus to a new hint's card, and return whether it moved."""
        move = self.coach.hinted if self.coach else None
        before = self.picker.focus
        if move and move != self._last_hinted:
            self.picker.refocus(self.board.moving_card(self.position, move))
        self._last_hinted = move
        return self.picker.focus != before

    def arrange(self) -> None:
        self.board.table.arrange(self.board.lay_out(self.host.theme, self.board_area()))

    # The Scene interface: life cycle, input and drawing.

    def enter(self) -> None:
        super().enter()
        coaching = [self.coach.hear] if self.coach else []
        self.playthrough.listeners = [
            *coaching,
            self.autoplay.hear,
            self.hear,
            self._sound_step,
            partial(_speak_step, self.host, self.board),
        ]
        if self.playthrough.is_new and not self.position.is_over:
            self.board.table.deal_out(self.host.theme.window.midbottom)
        self.playthrough.make_latest()
        self.take_answers()

    def leave(self) -> None:
        super().leave()
        self.playthrough.listeners = []
        self.autoplay.catch_up()
        if self.coach:
            self.coach.forget_hint()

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
        self.playthrough.save_time()

    def count_help(self) -> None:
        notice = self.host.status.notice
        if (notice and notice.is_an_answer) or (self.coach and self.coach.shows_an_answer):
            self.playthrough.note_help()

    def advance(self, elapsed: Elapsed) -> Activity:
        self.playthrough.pass_time(elapsed.clock)
        is_dealing_out = self.playthrough.history.cursor == 0 and self.board.table.is_moving
        # Automatic steps wait for the solver too, since a step cancels a request for help.
        is_held_up = self.picker.is_engaged or is_dealing_out or self.host.answers.is_awaited
        is_waiting = False
        if elapsed.play and not is_held_up:
            time_scale = max(self.host.settings.time_scale, _QUICKEST_PACE)
            is_waiting = self.autoplay.advance(elapsed.play / time_scale)
        is_moving = self.board.table.update(elapsed.motion)
        if self._focus_on_a_new_arrow():
            is_moving = True
        if self.celebration:
            is_moving = True
            self.celebration.update(elapsed.motion)
            if self.celebration.is_over:
                self.celebration = None
        return max(Activity.WAITING.when(is_waiting), Activity.MOVING.when(is_moving))

    def on_event(self, event: Event) -> None:
        self.picker.on_event(event, self.host.is_double_click)

    def on_key(self, key: str) -> bool:
        return not self.position.is_over and self.picker.on_key(key)

    def use_deck(self, deck: DeckFile, name: str) -> str:
        if not self.solitaire.source.takes_a_deck:
            return show_on_deck_screen(self.host, deck, name)
        self.host.show(self.screen, CardOrder(deck.cards))
        return ""

    def as_text(self) -> str:
        return self.playthrough.deal.to_text()

    def heading(self) -> str:
        return tr_phrase(self.solitaire.title)

    def badges(self) -> list[Badge]:
        badges = [self._standing_badge()] if self.can_be_clean else []
        if self.coach and (verdict := self.coach.badge()):
            badges.append(verdict)
        return badges

    def _standing_badge(self) -> Badge:
        standing = self.playthrough.standing
        if standing.is_clean:
            return Badge(tr("Clean"), Glyph.STAR, ACCENT)
        return Badge(tr("With help") if standing.helped else tr("Another try"))

    @property
    def can_be_clean(self) -> bool:
        """Whether a game of these cards counts at all."""
        return not (self.solitaire.is_a_guide or self.playthrough.layout)

    @property
    def hides_cards(self) -> bool:
        """Whether some cards are still face down, so that showing the deck would be a hint."""
        return False

    def draw_table(self, canvas: Canvas) -> None:
        if not self.position.is_over and (banner := self.banner()):
            banner.draw_panel(canvas)
        self.draw_board(self.board.canvas_for_marks(canvas), self.shown_move())
        if self.celebration:
            self.celebration.draw(canvas, CardLook.chosen(self.host.settings))
        if self.position.is_over:
            self.result().draw_panel(canvas)

    def draw_board(self, canvas: Canvas, shown_move: S | None) -> None:
        self.picker.draw(canvas, has_hint=shown_move is not None)
        if shown_move is not None:
            self.board.draw_move(canvas, shown_move)

    def table_labels(self) -> list[Label]:
        words = self.result() if self.position.is_over else self.banner()
        theme = self.host.theme
        return (words.labels(theme) if words else []) + self.board.labels(theme)

    def spoken_items(self) -> list[SpokenItem]:
        return [] if self.position.is_over else self.picker.spoken_items()

    def read_out(self) -> str:
        return self.board.read_out()

    def table_widgets(self) -> list[Widget]:
        return self.result().widgets(self.host.theme) if self.position.is_over else []

    # Actions for the toolbar, the status line and the menu.

    def toolbar(self) -> list[Action]:
        controls = self.controls
        return [*controls.hint(), controls.undo(), controls.redo(), controls.new_game()]

    def status_actions(self) -> list[Action]:
        on_panel = self.result().actions if self.position.is_over else []
        shown = [action.keys for action in on_panel]
        rescues = self.controls.rescue() if self.coach and self.coach.is_in_doubt else []
        return [each for each in rescues if each.enabled and each.keys not in shown]

    def menu(self) -> list[Action]:
        return self.controls.menu()


def _speak_step(host: Host, board: BoardView[P, S], event: Stepped[P, S] | Jumped) -> None:
    if isinstance(event, Stepped):
        host.announce(board.news_of(event.before, event.step, event.after))
    else:
        made = sum(chosen for _, chosen in board.history.taken)
        host.announce(tr_n("{count} move made", "{count} moves made", made))
