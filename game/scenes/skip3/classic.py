"""The screen for Skip-3 Classic, in which the cards are dealt one at a time."""

from functools import partial

from pygame import Rect

from engine.reasons import Phrase
from engine.skip3.rules import Position, Step
from game.scenes.skip3.coach import ClassicCoach
from game.scenes.skip3.entries import AUTO_FORCED, OFFERED_FORCED, OPEN, SHOW_PAR, SHOW_UNSEEN
from game.scenes.skip3.rating import rating
from game.scenes.skip3.review import classic_notes
from game.scenes.skip3.unseen import Unseen, grid_rect
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.review.scene import ask_for_review
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_top
from game.ui.drawing.labels import Label
from game.ui.theme.measures import Theme
from game.words import tr

_FORCED_RUN = 5


class ClassicScene(WholeDeckScene):
    short_title = Phrase("Classic")
    sibling = OPEN.id
    coach: ClassicCoach
    coach_class = ClassicCoach
    _forced_run = 0
    _is_offering = False

    def counters(self, position: Position) -> list[tuple[str, str]]:
        counters = super().counters(position)
        if self.host.settings[SHOW_PAR] and not position.is_over:
            counters.append((tr("Par, at best"), str(self.playthrough.par or "…")))
        return counters

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        """Count the forced moves made in a row and, after several, offer to automate them.

        The offer is made only once, and not at all if forced moves are already automatic.
        """
        super().hear(event)
        settings = self.host.settings
        if isinstance(event, Stepped) and event.chosen:
            is_forced = len(event.before.legal_moves()) == 1
            self._forced_run = self._forced_run + 1 if is_forced else 0
        if self._forced_run >= _FORCED_RUN and not (
            settings[OFFERED_FORCED] or settings[AUTO_FORCED]
        ):
            settings[OFFERED_FORCED] = self._is_offering = True

    def rating(self) -> tuple[str, str]:

        moves = self.host.answers.answer(self.coach.judgement)
        return rating(self.position.score, self.playthrough.par, self.coach.hints_score, moves)

    def open_review(self) -> None:

        ask_for_review(self, self.coach.judgement, classic_notes)

    def take_answers(self) -> None:
        super().take_answers()
        if self.position.is_over:
            # The solver's answer may have added a line to the result, so lay the table out again.
            self.arrange()

    def board_area(self) -> Rect:
        area, theme = super().board_area(), self.host.theme
        return split_top(area, grid_rect(theme).height, theme.space)[1] if self.unseen() else area

    def least_height(self, theme: Theme) -> int:
        return super().least_height(theme) + (grid_rect(theme).height if self.unseen() else 0)

    def unseen(self) -> Unseen | None:
        """Return the grid of undealt cards, or None if it is switched off or the deck is empty."""
        position = self.position
        if not (self.host.settings[SHOW_UNSEEN] and position.stock):
            return None
        pointed = self.coach.arrow.move if self.coach.arrow else None
        move = self.picker.candidate or pointed or next(iter(position.pile_moves()), None)
        return Unseen.after(position, move, self.board.describe(move)) if move else Unseen(position)

    def draw_table(self, canvas: Canvas) -> None:
        if unseen := self.unseen():
            unseen.draw_panel(canvas)
        super().draw_table(canvas)

    def table_labels(self) -> list[Label]:
        unseen = self.unseen()
        return super().table_labels() + (unseen.labels(self.host.theme) if unseen else [])

    def toolbar(self) -> list[Action]:
        unseen = Action(
            tr("Unseen"),
            self._toggle_unseen,
            ("G",),
            bool(self.position.stock),
            checked=bool(self.unseen()),
            about=tr("The grid of unseen cards"),
        )
        return [unseen, *super().toolbar()]

    def status_actions(self) -> list[Action]:
        # Yes and No are hidden during a hint or a refusal, which they would seem to answer.
        if not self._is_offering or self.position.is_over or self.host.status.notice:
            return []
        return [
            Action(tr("Yes, please"), partial(self._answer_offer, True), ("Y",)),
            Action(tr("No"), partial(self._answer_offer, False)),
        ]

    def prompt(self) -> str:
        if self.status_actions() and not self.picker.asking:
            return tr("Shall the game play forced moves, and leave you the real choices?")
        pointer, band = self.picker.pointer, self.board.band
        is_on_par = pointer and band.collidepoint(pointer) and pointer[0] > self.board.deck.right
        if is_on_par and self.host.settings[SHOW_PAR]:
            return tr("Par is the best possible for someone who knows the order of the deck")
        return super().prompt()

    def _toggle_unseen(self) -> None:
        self.host.settings.toggle(SHOW_UNSEEN)
        self.picker.cancel()
        self.arrange()

    def _answer_offer(self, is_taken: bool) -> None:
        self.host.settings[AUTO_FORCED], self._is_offering = is_taken, False
        self.host.status.say(tr("You can change that in Settings (F4)"))
