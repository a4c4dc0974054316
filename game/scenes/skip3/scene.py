"""Skip-3, in both its variants."""

from functools import partial
from typing import TYPE_CHECKING

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.skip3.open_solver import solve_open
from engine.skip3.review import Remark, review_classic_game, review_open_game
from engine.skip3.rules import DEAL, Position, Step
from engine.solving import Verdict
from game.dialogs.help import Page
from game.scenes.skip3.board import RowBoard
from game.scenes.skip3.coach import ClassicCoach
from game.scenes.skip3.help import PAGES
from game.scenes.skip3.rating import rating
from game.screens import Screen
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Play
from game.solitaire.result import Result
from game.solitaire.scene import SolitaireScene
from game.solving.worker import Question
from game.storage.settings import AUTO_DEAL, AUTO_FORCED
from game.ui.actions import Action
from game.ui.widgets import Widget
from game.wording import counted, deal_name

if TYPE_CHECKING:
    from game.app import App


class Skip3Scene(SolitaireScene[Position, Step]):
    winnable_deal = "A deal that can reach one pile"
    board: RowBoard

    def __init__(self, app: "App", play: Play[Position, Step]) -> None:
        super().__init__(app, play, RowBoard(app.settings, play))
        self.coach = ClassicCoach(self) if self.is_classic else LiveCoach(self, solve_open)

    @property
    def is_classic(self) -> bool:
        return self.screen is Screen.CLASSIC

    def click(self, card: Card) -> None:
        if card not in self.position.tops:
            return
        moves = list(self.board.legal_drops(card))
        if len(moves) > 1:
            self.hush()
            self.picker.ask(card)
        elif moves:
            self.take(moves[0])
        elif reachable := self.position.within_reach(card).values():
            others = " or ".join(other.label for other in reachable)
            self.refuse(f"{card.label} shares neither rank nor suit with {others}")
        else:
            self.refuse(f"{card.label} has no pile to its left")

    def deal(self) -> None:
        try:
            self.position.after(DEAL)
        except IllegalMoveError as error:
            self.refuse(str(error))
            self.pointed = next(iter(self.position.pile_moves()), None)
        else:
            self.hush()
            self.take(DEAL, chosen=False)

    def changed(self, moved: Card | None = None) -> None:
        """The keyboard's focus goes on to a pile that can move, so that Enter plays on."""
        super().changed(moved)
        movable = [move.card for move in self.position.pile_moves()]
        if self.picker.focus and movable and self.picker.focus not in movable:
            place = self.position.place_of
            here = place(self.picker.focus)
            self.picker.focus = min(movable, key=lambda card: abs(place(card) - here))

    def automatic_step(self) -> Step | None:
        moves, settings = self.position.pile_moves(), self.app.settings
        if len(moves) == 1 and settings[AUTO_FORCED]:
            return moves[0]
        return DEAL if self.position.can_deal and settings[AUTO_DEAL] else None

    def is_routine(self, position: Position, step: Step) -> bool:
        return step is DEAL

    def result(self) -> Result:
        actions = [self.new_game_action(), self._review_action(), self.show_me_action()]
        headline, detail = counted(self.position.score, "pile"), "No move is left."
        if isinstance(self.coach, ClassicCoach):
            headline, detail = rating(self.position.score, self.play.par, self.coach.hints_score)
        elif self.position.is_won:
            detail = "All 52 cards, in one place."
        else:
            detail += " The review finds the move that let one pile slip away."
        if self.position.is_won:
            headline, actions = "One pile: a perfect game!", actions[:1]
        return Result(headline, detail, [*actions, self.restart_action()])

    def table_widgets(self) -> list[Widget]:
        if not self.position.stock:
            return super().table_widgets()
        return [Widget(self.board.deck, Action("Deal", self.deal, ("Space",)))]

    def toolbar(self) -> list[Action]:
        moves = self.position.pile_moves()
        choice = "There is more than one move: choose one" if moves else ""
        only_move = Action(
            "Only move", lambda: self.take(moves[0]), ("F",), len(moves) == 1, why_not=choice
        )
        return [only_move, *super().toolbar()]

    def menu(self) -> list[Action]:
        other = Screen.OPEN if self.is_classic else Screen.CLASSIC
        switch = Action(f"Switch to {other.label}", partial(self.app.show, other), ("Ctrl+T",))
        return [*super().menu(), self._review_action(), switch]

    def help_pages(self) -> list[Page]:
        return PAGES

    def prompt(self) -> str:
        moves = self.position.pile_moves()
        if self.picker.asking:
            return f"{self.picker.asking.label} can go two ways: click one, or press 1 or 3"
        if self.position.is_over:
            return "The game is over. Undo still works, if you want to try another way"
        if self.coach.verdict is Verdict.NOT_WINNABLE:
            return "One pile is out of reach now"
        if not moves:
            dealing = self.app.settings[AUTO_DEAL]
            return "Dealing…" if dealing else "Click the deck or press Space to deal"
        if len(moves) == 1:
            return "One move: drag the pile onto its match, click it, or press F"
        return f"{len(moves)} moves to choose from: drag a pile onto a match 1 or 3 to its left"

    def caption(self) -> str:
        piles = counted(self.position.score, "pile")
        left = "finished" if self.position.is_over else f"{len(self.position.stock)} in deck"
        return f"{super().caption()}, {deal_name(self.play.deal.number)}: {piles}, {left}"

    def _review_action(self) -> Action:
        history = self.history
        review = review_classic_game if self.is_classic else review_open_game
        question = Question(review, (history.start, tuple(history.steps)))
        ask = partial(self.ask, question, self._open_review)
        too_soon = "The review comes once the game is over"
        return Action("Review", ask, ("R",), self.position.is_over, why_not=too_soon)

    def _open_review(self, remarks: list[Remark]) -> None:
        from game.scenes.skip3.review import ReviewScene

        if remarks:
            self.app.switch_to(ReviewScene(self, remarks, is_exact=self.is_classic))
        else:
            self.refuse("There is no move to review")
