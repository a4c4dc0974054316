"""The screen for Skip-3 Classic, in which the cards are dealt one at a time."""

from functools import partial

from pygame import Rect

from engine.history import History
from engine.skip3.coaching.yardstick import percent_beaten
from engine.skip3.rules import Position, Step
from engine.solving import Solution, Solve
from game.scenes.row.entries import AUTO_FORCED, SHOW_PAR, SHOW_UNSEEN
from game.scenes.skip3.boards import ClassicBoard
from game.scenes.skip3.coach import ClassicCoach
from game.scenes.skip3.dealing import deck_button
from game.scenes.skip3.review import classic_notes, comparison
from game.scenes.skip3.unseen import Unseen, grid_rect
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.review.scene import ask_for_review
from game.ui.actions import Action, switch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_top
from game.ui.drawing.labels import Label
from game.ui.status import Badge
from game.ui.widgets.buttons import Widget
from game.words import tr

_PERCENT_TO_BE_GLAD_OF = 60


class ClassicScene(WholeDeckScene):
    board: ClassicBoard
    coach: ClassicCoach

    def make_board(self, history: History[Position, Step]) -> ClassicBoard:
        return ClassicBoard(self.host.settings, history)

    def make_coach(self, solve: Solve[Position, Step]) -> ClassicCoach:
        return ClassicCoach(self.host, self.playthrough, solve, self.board.describe)

    @property
    def short_title(self) -> str:
        return tr("Classic")

    @property
    def has_a_mistake(self) -> bool:
        choices = self.host.answers.answer(self.coach.judgement) or []
        return any(choice.is_mistake for choice in choices)

    def closing_words(self) -> str:
        percent = percent_beaten(self.playthrough.history.start, self.position.score)
        if percent < _PERCENT_TO_BE_GLAD_OF:
            return ""
        return tr("You beat {percent}% of random play on this deal.", percent=percent)

    def open_review(self) -> None:
        def review(hinted: Solution[Step]) -> None:
            scores = comparison(self.position.score, hinted.score, self.playthrough.par)
            ask_for_review(self, self.coach.judgement, partial(classic_notes, scores))

        self.host.ask(self.coach.hinted_game, review)

    def board_area(self) -> Rect:
        area, theme = super().board_area(), self.host.theme
        return split_top(area, grid_rect(theme).height, theme.space)[1] if self.unseen() else area

    def unseen(self) -> Unseen | None:
        """Return the grid of undealt cards, or None if it is switched off or the deck is empty."""
        position = self.position
        if not (self.host.settings[SHOW_UNSEEN] and position.stock):
            return None
        move = self.picker.candidate or self.coach.hinted or next(iter(position.pile_moves()), None)
        return Unseen.after(position, move, self.board.describe(move)) if move else Unseen(position)

    def draw_table(self, canvas: Canvas) -> None:
        if unseen := self.unseen():
            unseen.draw_panel(canvas)
        super().draw_table(canvas)

    def table_labels(self) -> list[Label]:
        unseen = self.unseen()
        return super().table_labels() + (unseen.labels(self.host.theme) if unseen else [])

    def table_widgets(self) -> list[Widget]:
        return super().table_widgets() + deck_button(self, self.board)

    def menu(self) -> list[Action]:
        settings = self.host.settings
        return [*super().menu(), switch(settings, AUTO_FORCED), switch(settings, SHOW_UNSEEN, "G")]

    def follow_settings(self) -> None:
        self.picker.cancel()
        self.arrange()

    def badges(self) -> list[Badge]:
        par = tr("{name}: {value}", name=tr("Best possible"), value=self.playthrough.par or "…")
        is_shown = self.host.settings[SHOW_PAR] and not self.position.is_over
        return super().badges() + [Badge(par)] * is_shown
