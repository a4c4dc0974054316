"""Help in Classic, where the solver knows the deck's order and must not give it away."""

from functools import partial

from engine.skip3.hints import follow_hints, hint_for
from engine.skip3.par import solve_classic
from engine.skip3.rules import Move, Position, Step
from engine.solving import Solution
from game.solitaire.coach import Coach
from game.solitaire.scene import SolitaireScene
from game.solving.worker import AnyQuestion, Question


class ClassicCoach(Coach[Position, Step]):
    def __init__(self, scene: SolitaireScene[Position, Step]) -> None:
        super().__init__(scene, solve_classic)
        self._par_line = self.solution_of(scene.history.start)
        self._rival: Question[Solution[Step]] = Question(follow_hints, (scene.history.start,))

    def questions(self) -> list[AnyQuestion]:
        par = [self._par_line] if self.scene.play.par is None else []
        hint = [self._hint()] if len(self.scene.position.pile_moves()) > 1 else []
        return [*par, *hint, self._rival]

    def take_answers(self) -> None:
        play = self.scene.play
        if play.par is None and (solution := self.answers.answer(self._par_line)):
            play.par = solution.score
            self.scene.app.store.save(play)

    def hint(self) -> None:
        moves = self.scene.position.pile_moves()
        if len(moves) > 1:
            self.scene.ask(self._hint(), self.point_out)
        elif moves:
            self.point_out(moves[0])
        else:
            # The prompt already says that a card must be dealt.
            self.scene.hush()

    def show_me(self) -> None:
        self.scene.ask(self._par_line, partial(self.replay, 0))

    @property
    def hints_score(self) -> int | None:
        """The piles that following the hints would leave, once that is known."""
        solution = self.answers.answer(self._rival)
        return solution.score if solution else None

    def _hint(self) -> Question[Move | None]:
        return Question(hint_for, (self.scene.position,))
