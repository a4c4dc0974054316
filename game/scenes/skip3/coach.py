"""Help in Classic, where the solver knows the deck's order and must not give it away."""

from functools import partial

from engine.skip3.hints import follow_hints, hint_for
from engine.skip3.par import solve_classic
from engine.skip3.rules import Move, Position, Step
from engine.solving import Solution
from game.scenes.coach import Coach
from game.scenes.solitaire import SolitaireScene
from game.solving.worker import AnyQuestion, Question
from game.wording import counted


class ClassicCoach(Coach[Position, Step]):
    def __init__(self, scene: SolitaireScene[Position, Step]) -> None:
        super().__init__(scene, solve_classic)
        self._par_line = self.solution_of(scene.history.start)
        self._rival: Question[Solution[Step]] = Question(follow_hints, (scene.history.start,))

    def questions(self) -> list[AnyQuestion]:
        par = [self._par_line] if self.scene.play.par is None else []
        has_choice = len(self.scene.position.legal_moves()) > 1
        return [*par, *[self._hint()] * has_choice, self._rival]

    def take_answers(self) -> None:
        play = self.scene.play
        if play.par is None and (solution := self.solver.answer(self._par_line)):
            play.par = solution.score
            self.scene.app.store.save(play)

    def hint(self) -> None:
        moves = self.scene.position.legal_moves()
        if len(moves) > 1:
            self.solver.request(self._hint(), self.point_out)
        elif moves:
            self.point_out(moves[0])
        else:
            self.scene.say("No move exists, so the next card is dealt")

    def show_me(self) -> None:
        self.solver.request(self._par_line, partial(self.replay, 0))

    def rating(self) -> tuple[str, str]:
        """A headline and a paragraph on the finished game, as far as the answers have come."""
        piles, par = self.scene.position.score, self.scene.play.par
        headline = counted(piles, "pile")
        if par is None:
            return headline, "No move is left."
        headline += ": par!" if piles == par else f": {piles - par} over par"
        detail = f"Par is {par}, but par knows the order of the deck."
        if piles == par:
            detail = "Nobody could have done better with this deal."
        if rival := self.solver.answer(self._rival):
            lead = rival.score - piles
            outcome = f"you beat them by {lead}" if lead > 0 else f"they beat you by {-lead}"
            detail += f"\nThe hints, which never peek, leave {counted(rival.score, 'pile')}: "
            detail += f"{outcome if lead else 'a tie'}."
        return headline, detail

    def _hint(self) -> Question[Move | None]:
        return Question(hint_for, (self.scene.position,))
