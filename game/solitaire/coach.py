"""The solver's help in a game: hints, whether it can be won, and the way to win it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from engine.history import P, S
from engine.solving import Solution, Solve, Verdict, last_winnable
from game.scenes.base import Badge
from game.solitaire.replay import ReplayScene
from game.solving.worker import AnyQuestion, Question
from game.ui.actions import Action
from game.ui.glyphs import Glyph
from game.ui.theme import ACCENT, WARNING

if TYPE_CHECKING:
    from game.solitaire.scene import SolitaireScene

_BADGES = {
    Verdict.WINNABLE: Badge("Winnable", Glyph.TICK, ACCENT),
    Verdict.NOT_WINNABLE: Badge("Not winnable", Glyph.CLOSE, WARNING),
    Verdict.UNKNOWN: Badge("Unknown"),
}


class Coach(Generic[P, S]):
    """Asks the questions and acts on the answers. What it may say depends on the game."""

    def __init__(self, scene: "SolitaireScene[P, S]", solve: Solve[P, Any]) -> None:
        self.scene = scene
        self.solve = solve
        self.answers = scene.app.answers

    @property
    def verdict(self) -> Verdict | None:
        """None while the solver is at work, and in a game where it would give the deck away."""
        return None

    def questions(self) -> list[AnyQuestion]:
        """What is worth working out before the player asks."""
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def show_me(self) -> None:
        raise NotImplementedError

    def take_answers(self) -> None:
        pass

    def step_taken(self, before: P, step: S) -> None:
        pass

    def badge(self) -> Badge | None:
        return None

    def rescue_actions(self) -> list[Action]:
        return []

    def solution_of(self, position: P) -> Question[Solution[S]]:
        return Question(self.solve, (position,))

    def point_out(self, move: S | None) -> None:
        scene = self.scene
        if move is None:
            scene.refuse("The solver has no move to suggest")
            return
        scene.note_help()
        scene.pointed = scene.hinted = move
        scene.say(f"Hint: {scene.board.describe(move)}. H again plays it")

    def replay(self, cursor: int, solution: Solution[S]) -> None:
        """Show a line that starts after `cursor` steps of the game."""
        scene = self.scene
        scene.note_help()
        scene.app.switch_to(ReplayScene(scene, cursor, solution.line))


class LiveCoach(Coach[P, S]):
    """For a game with every card in view, where the verdict gives nothing away."""

    @property
    def verdict(self) -> Verdict | None:
        question = self.solution_of(self.scene.position)
        if solution := self.answers.answer(question):
            return solution.verdict
        return None if self.answers.is_open(question) else Verdict.UNKNOWN

    def questions(self) -> list[AnyQuestion]:
        return [self.solution_of(self.scene.position)]

    def step_taken(self, before: P, step: S) -> None:
        """Keep to a line while the player does, so that hints never lead round in a circle."""
        solution = self.answers.answer(self.solution_of(before))
        question = self.solution_of(self.scene.position)
        if solution and solution.verdict is Verdict.WINNABLE and solution.line[:1] == (step,):
            self.answers.remember(question, solution._replace(line=solution.line[1:]))

    def badge(self) -> Badge | None:
        if self.scene.position.is_over:
            return None
        return _BADGES[self.verdict] if self.verdict else Badge("Thinking…")

    def rescue_actions(self) -> list[Action]:
        doubtful = self.verdict in (Verdict.NOT_WINNABLE, Verdict.UNKNOWN)
        enabled = doubtful and self.scene.history.can_undo
        why_not = "This game can still be won" if self.verdict is Verdict.WINNABLE else ""
        rewind = partial(self._with_win, self._rewind)
        return [Action("Undo to winnable", rewind, ("U",), enabled, why_not=why_not)]

    def hint(self) -> None:
        self.scene.ask(self.solution_of(self.scene.position), self._hint_from)

    def show_me(self) -> None:
        self._with_win(self.replay)

    def _hint_from(self, solution: Solution[S]) -> None:
        if solution.line:
            self.point_out(solution.line[0])
        else:
            self.scene.refuse("No hint: the solver finds no win from here")

    def _rewind(self, cursor: int, solution: Solution[S]) -> None:
        scene = self.scene
        scene.note_help()
        scene.history.seek(cursor)
        self.answers.remember(self.solution_of(scene.position), solution)
        scene.rewound()
        scene.say("From here the game can still be won")

    def _with_win(self, use: Callable[[int, Solution[S]], object]) -> None:
        """Find the last position that can be won, which may be the present one."""
        positions = self.scene.history.positions
        answers = [self.answers.answer(self.solution_of(each)) for each in positions]
        wins = [
            (cursor, answer)
            for cursor, answer in enumerate(answers)
            if answer and answer.verdict is Verdict.WINNABLE
        ]
        # A win that is already known stands, even if a fresh search would give up on it.
        first = wins[-1][0] + 1 if wins else 0

        def found(later: tuple[int, Solution[S]] | None) -> None:
            if later:
                use(first + later[0], later[1])
            elif wins:
                use(*wins[-1])
            else:
                self.scene.refuse("The solver finds no win in this deal, even from its start")

        if None in answers[first:]:
            self.scene.ask(Question(last_winnable, (self.solve, tuple(positions[first:]))), found)
        else:
            found(None)
