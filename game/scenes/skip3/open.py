"""The screen for Skip-3 Open and its variants, in which all the cards start face up."""

from engine.cards import Card
from engine.history import History
from engine.reasons import Phrase
from engine.skip3.coaching.open_review import review_open_game
from engine.skip3.rules import Move, Position, Step
from engine.skip3.solvers.sweepers import suggested_rank
from engine.solving import Solution, Solve
from game.scenes.skip3.board import RowBoard
from game.scenes.skip3.coach import OpenCoach, sweepers_of
from game.scenes.skip3.entries import CLASSIC
from game.scenes.skip3.help import open_pages
from game.scenes.skip3.review import open_notes
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.review.scene import ask_for_review
from game.solving.worker import Question
from game.ui.actions import Action
from game.ui.pages import Page
from game.words import tr


class OpenScene(WholeDeckScene):
    sibling = CLASSIC.id

    def make_coach(self, solve: Solve[Position, Step]) -> OpenCoach:
        return OpenCoach(self.host, self.playthrough, solve, self.board.describe)

    @property
    def short_title(self) -> Phrase:
        return (
            self.solitaire.variant.short_title if self.solitaire.variant else self.solitaire.title
        )

    def make_board(self, history: History[Position, Step]) -> RowBoard:
        board = super().make_board(history)
        board.marked = self.playthrough.marked
        return board

    def closing_words(self) -> str:
        if self.position.is_won:
            return tr("All 52 cards are folded as far as they can be.")
        return tr("No move is left. The review finds where the win slipped away.")

    def open_review(self) -> None:

        history = self.playthrough.history
        question = Question(review_open_game, (history.start, tuple(history.steps)))
        ask_for_review(self, question, open_notes)

    def toolbar(self) -> list[Action]:
        about, enabled = tr("Suggest a rank to keep"), not self.position.is_over
        return [
            Action(tr("Sweepers"), self._suggest, ("K",), enabled, about=about),
            *super().toolbar(),
        ]

    def help_pages(self) -> list[Page]:

        return open_pages(self.host, self.solitaire)

    def prompt(self) -> str:
        move = None if self.position.is_over else self.picker.candidate
        if isinstance(move, Move) and move.onto.rank is self.playthrough.marked:
            return tr("Careful: that would cover {card.label}, which is marked", card=move.onto)
        return super().prompt()

    def menu(self) -> list[Action]:
        return [*super().menu(), self.mark_action(tr("Mark the rank, as a hold does"), "M")]

    def mark(self, card: Card) -> bool:
        rank = None if card.rank is self.playthrough.marked else card.rank
        self.playthrough.mark(rank)
        self.board.marked = rank
        self.host.status.hush()
        return True

    def _suggest(self) -> None:
        if self.coach:
            self.host.ask(self.coach.solution_of(self.position), self._mark_sweepers)

    def _mark_sweepers(self, solution: Solution[Step]) -> None:
        """Mark the rank that the solver's line keeps for last, which is the one a hint names."""
        rank = sweepers_of(self.position, solution) or suggested_rank(self.position)
        if rank is None:
            self.host.status.say(tr("No rank is worth keeping any more"))
            return
        self.playthrough.note_help()
        self.playthrough.mark(rank)
        self.board.marked = rank
        advice = tr(
            "Keep each {rank.code} uncovered and near the end. Hold a card to mark any rank",
            rank=rank,
        )
        self.host.status.say(advice)
