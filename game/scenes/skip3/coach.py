"""The coach that turns the solver's answers into hints for Skip-3 Classic."""

from functools import lru_cache
from itertools import accumulate

from engine.skip3.coaching.costs import Choice, judge_game
from engine.skip3.coaching.explanations import Hint, explained_hint
from engine.skip3.coaching.hints import follow_hints
from engine.skip3.rules import Position, Step
from engine.solving import Solution
from game.solitaire.coach import Coach, UseLine
from game.solving.worker import AnyQuestion, Question
from game.words import tr_statement

_LAST_CARDS = 6


class ClassicCoach(Coach[Position, Step]):
    """Gives hints in Classic without revealing the deck's order, which the solver knows.

    It also works out par (the fewest piles that the deal allows) and the cost of each choice.
    """

    @property
    def hinted_game(self) -> Question[Solution[Step]]:
        """Return the solver question that plays this deal by following every hint."""
        return Question(follow_hints, (self.playthrough.history.start,))

    @property
    def judgement(self) -> Question[list[Choice]]:
        """The solver question that works out the cost of each choice made so far.

        It leaves out the forced steps since the last choice, so it is answered before a game ends.
        """
        history = self.playthrough.history
        return Question(
            judge_game, (history.start, _to_the_last_choice(history.start, *history.steps))
        )

    def questions(self) -> list[AnyQuestion]:
        par = [self._par_line] if self.playthrough.par is None else []
        hint = [self._hint] if len(self.playthrough.position.pile_moves()) > 1 else []
        is_ending = len(self.playthrough.position.stock) <= _LAST_CARDS
        return [*hint, *([self.judgement] if is_ending else []), *par, self.hinted_game]

    def take_answers(self) -> None:
        if self.playthrough.par is None and (solution := self.host.answers.answer(self._par_line)):
            self.playthrough.note_par(solution.score)
        if self.playthrough.position.is_over and self.playthrough.cost is None:
            moves = self.host.answers.answer(self.judgement)
            if moves is not None:
                self.playthrough.note_cost(float(sum(move.cost for move in moves)))

    def find_hint(self) -> None:
        moves = self.playthrough.position.pile_moves()
        if len(moves) > 1:
            self.host.ask(self._hint, self._explain)
        elif moves:
            self.point_out(moves[0])
        else:
            # The prompt already says that a card must be dealt.
            self.host.status.hush()

    def find_line(self, use: UseLine[Step]) -> None:
        """Call `use` with the step at which the player first left the best line, and the rest.

        The best line is the solver's sequence of steps for this deal. If the player never left it,
        `use` gets step 0 and the whole line.
        """

        def found(par: Solution[Step]) -> None:
            steps = zip(self.playthrough.history.steps, par.line, strict=False)
            parting = next((at for at, (ours, best) in enumerate(steps) if ours != best), 0)
            use(parting, par._replace(line=par.line[parting:]))

        self.host.ask(self._par_line, found)

    def _explain(self, hint: Hint | None) -> None:
        if hint:
            self.point_out(hint.move, tr_statement(hint.why))

    @property
    def _par_line(self) -> Question[Solution[Step]]:
        return self.solution_of(self.playthrough.history.start)

    @property
    def _hint(self) -> Question[Hint | None]:
        return Question(explained_hint, (self.playthrough.position,))


# The question is looked up in every frame.
@lru_cache(maxsize=1)
def _to_the_last_choice(start: Position, *steps: Step) -> tuple[Step, ...]:
    """Return `steps` without the forced ones at their end."""
    positions = list(accumulate(steps, Position.after, initial=start))
    choices = (at for at in reversed(range(len(steps))) if len(positions[at].pile_moves()) > 1)
    return steps[: next(choices, -1) + 1]
