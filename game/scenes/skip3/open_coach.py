"""Open's coach: hints that work from the right, and a puzzle's once the row is short."""

from functools import partial

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import win_by_the_plan
from engine.skip3.puzzles.proofs import is_like_a_puzzle
from engine.skip3.rules import Move, Position, Step
from engine.skip3.solvers.sweepers import LAST_PILES, much_better_rank, suggested_rank
from engine.solving import Solution, Solve, Verdict
from game.scenes.row.reasoning.reasoning import Reasoning
from game.scenes.skip3.plan_words import clue_for, places_of, purpose_in_words
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion, Question
from game.words import tr


class OpenCoach(LiveCoach[Position, Step]):
    def __init__(self, scene: GameScreen[Position, Step], solve: Solve[Position, Step]) -> None:
        super().__init__(scene.host, scene.playthrough, solve, scene.board.describe)
        self.reasoning = Reasoning(scene, self)
        self._has_given_a_clue = False

    @property
    def _spared(self) -> Rank | None:
        """The rank that a short row's hint covers only if it must."""
        return self.playthrough.marked if self.playthrough.position.score > LAST_PILES else None

    @property
    def _sweepers(self) -> Rank | None:
        """The rank that a long row's hint plans round. Among the last piles there is no plan."""
        position = self.playthrough.position
        rank = self.playthrough.marked or suggested_rank(position)
        return rank if position.score > LAST_PILES else None

    def questions(self) -> list[AnyQuestion]:
        position = self.playthrough.position
        hints = list[AnyQuestion]()
        if is_like_a_puzzle(position):
            hints = self.reasoning.questions(spared=self._spared)
        elif rank := self._sweepers:
            hints = [Question(win_by_the_plan, (position, rank))]
        return [*([] if position.is_over else hints), *super().questions()]

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        self._put_the_hint_away()

    def find_hint(self) -> None:
        position = self.playthrough.position
        if is_like_a_puzzle(position):
            self.reasoning.hint(spared=self._spared)
        elif rank := self._sweepers:
            self.host.ask(
                Question(win_by_the_plan, (position, rank)), partial(self._hint_along, rank)
            )
        else:
            super().find_hint()

    def mark(self, rank: Rank | None) -> None:
        """Star a rank as the sweepers, and mention one that lies much further right."""
        position = self.playthrough.position
        self.playthrough.mark(rank)
        self._put_the_hint_away()
        self.host.status.hush()
        if rank and position.score > LAST_PILES and (better := much_better_rank(position, rank)):
            self.host.status.say(
                tr(
                    "Each {rank.code} would do better: those lie further right, at places {places}",
                    rank=better,
                    places=places_of(position, better),
                )
            )

    def suggest(self) -> None:
        """Mark the rank whose cards lie furthest right, as the guided game teaches, and say why."""
        position = self.playthrough.position
        if (rank := suggested_rank(position)) is None:
            self.host.status.say(tr("No rank is worth keeping any more"))
            return
        self.mark(rank)
        self.host.status.say(
            tr(
                "Keep each {rank.code}: together they lie furthest right, at places {places}",
                rank=rank,
                places=places_of(position, rank),
            )
        )

    def _put_the_hint_away(self) -> None:
        self._has_given_a_clue = False
        self.reasoning.put_away()

    def _hint_along(self, rank: Rank, line: tuple[Move, ...]) -> None:
        position = self.playthrough.position
        if line:
            # If the plan finds no win from a later row, the rest of this one stands in.
            win = Solution[Step](Verdict.WINNABLE, position.rules.winning_piles, line)
            self.host.answers.remember(self.solution_of(position), win)
        self.host.ask(self.solution_of(position), partial(self._give_more, rank))

    def _give_more(self, rank: Rank, solution: Solution[Step]) -> None:
        """Say what to look for or, if that has been said, show the solution's first move."""
        position = self.playthrough.position
        move = next(iter(solution.line), None)
        if solution.verdict is not Verdict.WINNABLE or not isinstance(move, Move):
            self.reasoning.make_the_best_of(solution)
        elif self._has_given_a_clue:
            self.point_out(move, purpose_in_words(position, move, rank))
        else:
            self._has_given_a_clue = True
            self.playthrough.mark(rank)
            self.host.status.answer(clue_for(position, move, rank))
