"""Open's coach: hints that keep to one rank of sweepers, and a puzzle's once the row is short."""

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import Plan, plan_for
from engine.skip3.puzzles.proofs import is_like_a_puzzle
from engine.skip3.rules import Position, Step
from engine.skip3.solvers.sweepers import LAST_PILES, suggested_rank
from engine.solving import Solve, Verdict
from game.scenes.row.reasoning.reasoning import Reasoning
from game.scenes.row.reasoning.reasons import in_a_list
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion, Question
from game.words import tr


class OpenCoach(LiveCoach[Position, Step]):
    def __init__(self, scene: GameScreen[Position, Step], solve: Solve[Position, Step]) -> None:
        super().__init__(scene.host, scene.playthrough, solve, scene.board.describe)
        self.reasoning = Reasoning(scene, self)

    @property
    def _spared(self) -> Rank | None:
        """The rank that a hint covers only if it must."""
        return self.playthrough.marked if self.playthrough.position.score > LAST_PILES else None

    def questions(self) -> list[AnyQuestion]:
        position = self.playthrough.position
        is_short = is_like_a_puzzle(position)
        hints = (
            self.reasoning.questions(spared=self._spared) if is_short else [self._plan(position)]
        )
        return [*super().questions(), *([] if position.is_over else hints)]

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        """If the player made the plan's first move, keep the rest, which a new search may miss."""
        super().hear(event)
        self.reasoning.put_away()
        if isinstance(event, Stepped):
            plan = self.host.answers.answer(self._plan(event.before))
            if (
                plan
                and plan.rank is self.playthrough.marked
                and plan.solution.line[:1] == (event.step,)
            ):
                rest = plan.solution._replace(line=plan.solution.line[1:])
                self.host.answers.remember(self._plan(event.after), plan._replace(solution=rest))

    def find_hint(self) -> None:
        if is_like_a_puzzle(self.playthrough.position):
            self.reasoning.hint(spared=self._spared)
        else:
            self.host.ask(self._plan(self.playthrough.position), self._follow)

    def suggest(self) -> None:
        """Mark the rank that lies latest in the row, as the guided game teaches, and say why."""
        position = self.playthrough.position
        if (rank := suggested_rank(position)) is None:
            self.host.status.say(tr("No rank is worth keeping any more"))
            return
        self.playthrough.mark(rank)
        places = [str(at) for at, top in enumerate(position.tops, start=1) if top.rank is rank]
        self.host.status.say(
            tr(
                "Keep each {rank.code}: that rank lies latest, at places {places}",
                rank=rank,
                places=in_a_list(places),
            )
        )

    def _plan(self, position: Position) -> Question[Plan]:
        return Question(plan_for, (position, self.playthrough.marked or suggested_rank(position)))

    def _follow(self, plan: Plan) -> None:
        (rank, solution), marked = plan, self.playthrough.marked
        if solution.verdict is not Verdict.WINNABLE:
            self.reasoning.make_the_best_of(solution)
            return
        if rank is None:
            why = (
                tr("The plan must change: the win that was found keeps no rank.") if marked else ""
            )
        elif marked in (None, rank):
            why = tr("It keeps each {rank.code} for last.", rank=rank)
        else:
            why = tr(
                "The plan must change: no win was found that keeps each {old.code}. "
                "Keep each {rank.code}.",
                old=marked,
                rank=rank,
            )
        self.playthrough.mark(rank)
        self.host.answers.remember(self._plan(self.playthrough.position), plan)
        self.point_out(solution.line[0], why)
