"""The solver's help in a game: hints, whether it can be won, and the way to win it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from engine.history import P, S
from engine.solving import Solution, Solve, Verdict, last_winnable
from game.solitaire.playthrough import Jumped, Playthrough, Stepped
from game.solving.worker import AnyQuestion, Question
from game.storage.settings import SHOW_VERDICT
from game.ui.actions import Action
from game.ui.drawing.glyphs import Glyph
from game.ui.host import Host
from game.ui.status import Badge
from game.ui.theme.palette import ACCENT, WARNING
from game.words import tr, tr_n

UseLine = Callable[[int, Solution[S]], object]
"""A callback that takes a number of steps into the game, and the solution from that point."""


class Coach(ABC, Generic[P, S]):
    """The base class that asks the solver about a game in play and shows the player its answers.

    Each game's subclass decides how much the player may be told.
    """

    def __init__(
        self,
        host: Host,
        playthrough: Playthrough[P, S],
        solve: Solve[P, Any],
        describe: Callable[[S], str],
    ) -> None:
        self.host = host
        self.playthrough = playthrough
        self.solve = solve
        self.describe = describe
        self.hinted: S | None = None
        """The move that a hint is showing. Asking for a hint again plays it."""

    @property
    def verdict(self) -> Verdict | None:
        """Whether the present position can be won, according to the solver.

        It is None while the solver is working, and in a game where it would reveal hidden cards.
        """
        return None

    @property
    def shows_verdict(self) -> bool:
        return False

    @property
    def shows_an_answer(self) -> bool:
        """Whether a hint's move or a verdict is on the screen."""
        has_verdict = self.badge() is not None and self.verdict is not None
        return self.hinted is not None or has_verdict

    def badge(self) -> Badge | None:
        """Return the verdict for the status line, if the player has chosen to see it."""
        if not self.shows_verdict or self.playthrough.position.is_over:
            return None
        return {
            Verdict.WINNABLE: Badge(tr("Winnable"), Glyph.TICK, ACCENT),
            Verdict.NOT_WINNABLE: Badge(tr("Not winnable"), Glyph.CLOSE, WARNING),
            Verdict.UNKNOWN: Badge(tr("Unknown")),
            None: Badge(tr("Thinking…")),
        }[self.verdict]

    @abstractmethod
    def questions(self) -> list[AnyQuestion]:
        """Return the questions for the solver to work on before the player asks for help."""

    @abstractmethod
    def find_hint(self) -> None:
        """Ask the solver for a good move, and pass that move to `point_out`."""

    @abstractmethod
    def find_line(self, use: UseLine[S]) -> None:
        """Find the sequence of moves that "Watch the best play" plays out, and pass it to `use`."""

    def take_answers(self) -> None:
        """React to new answers from the solver. By default, do nothing."""

    @property
    def is_in_doubt(self) -> bool:
        """Whether the player has been told that the game may no longer be winnable."""
        return False

    def rescue_actions(self) -> list[Action]:
        """Return the actions that ask if the game can be won, or undo to a winnable position."""
        return []

    def hear(self, event: Stepped[P, S] | Jumped) -> None:
        """Drop the hint and any pending request for help, because the position has changed."""
        self.forget_hint()
        self.host.answers.withdraw()

    def forget_hint(self) -> None:
        if self.hinted:
            self.host.status.hush()
        self.hinted = None

    def hint(self) -> None:
        """Show a hint or, if one is already showing, play its move."""
        if self.hinted:
            self.playthrough.take(self.hinted)
        else:
            self.find_hint()

    def point_out(self, move: S | None, why: str = "") -> None:
        """Show `move` as a hint. If it is None, say there is none."""
        if move is None:
            self.host.status.refuse(tr("The solver has no move to suggest"))
            return
        self.hinted = move
        self.host.status.say(tr("Hint: {move}. {why}", move=self.describe(move), why=why).strip())
        self.host.announce(tr("Ask again to play it"))

    def solution_of(self, position: P) -> Question[Solution[S]]:
        return Question(self.solve, (position,))


class LiveCoach(Coach[P, S]):
    """A coach that keeps track of whether the present position can be won.

    It suits games with every card face up, where that verdict reveals nothing hidden.
    """

    was_asked = False
    """Whether the player has asked if the present position can be won."""

    @property
    def verdict(self) -> Verdict | None:
        answers = self.host.answers
        question = self.solution_of(self.playthrough.position)
        if solution := answers.answer(question):
            return solution.verdict
        return None if answers.is_open(question) else Verdict.UNKNOWN

    @property
    def shows_verdict(self) -> bool:
        # The setting can be switched on and off again in its dialog without costing a star.
        return self.host.settings[SHOW_VERDICT] and not self.host.has_dialog

    @property
    def is_in_doubt(self) -> bool:
        is_known = self.shows_verdict or self.was_asked or self.playthrough.position.is_over
        return is_known and self.verdict in (Verdict.NOT_WINNABLE, Verdict.UNKNOWN)

    def questions(self) -> list[AnyQuestion]:
        return [self.solution_of(self.playthrough.position)]

    def hear(self, event: Stepped[P, S] | Jumped) -> None:
        """If the player made the known solution's first move, keep the rest as the solution.

        Solving each position afresh could give hints that lead round in a circle.
        """
        super().hear(event)
        self.was_asked = False
        if not isinstance(event, Stepped):
            return
        answers = self.host.answers
        known = answers.answer(self.solution_of(event.before))
        if known and known.verdict is Verdict.WINNABLE and known.line[:1] == (event.step,):
            answers.remember(self.solution_of(event.after), known._replace(line=known.line[1:]))

    def rescue_actions(self) -> list[Action]:
        position = self.playthrough.position
        if self.is_in_doubt or position.is_over:
            label = tr("Second chance")
            run = partial(self.find_line, self._rewind)
        else:
            label = tr("Can it be won?")
            run = partial(self.host.ask, self.solution_of(position), self.tell)
        about = tr("Ask if it can be won; again, undo to there")
        return [Action(label, run, ("U",), not position.is_won, about=about)]

    def tell(self, solution: Solution[S]) -> None:
        """Tell the player whether the game can still be won."""
        self.was_asked = True
        self.host.status.answer(
            {
                Verdict.WINNABLE: tr("Good news: this game can still be won"),
                Verdict.NOT_WINNABLE: tr("This game cannot be won from here"),
                Verdict.UNKNOWN: tr("The solver finds no win from here, though there may be one"),
            }[solution.verdict]
        )

    def find_hint(self) -> None:
        self.host.ask(self.solution_of(self.playthrough.position), self.hint_from)

    def find_line(self, use: UseLine[S]) -> None:
        """Pass `use` a solution from the latest winnable position, which may be the present one."""
        positions = self.playthrough.history.positions
        answers = [self.host.answers.answer(self.solution_of(each)) for each in positions]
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
                self.host.status.answer(
                    tr("The solver finds no win in this deal, even from its start")
                )

        if None in answers[first:]:
            self.host.ask(Question(last_winnable, (self.solve, tuple(positions[first:]))), found)
        else:
            found(None)

    def purpose_of(self, solution: Solution[S]) -> str:
        """Return a sentence that explains the solution's first move, or "" if there is none."""
        return ""

    def hint_from(self, solution: Solution[S]) -> None:
        if solution.line:
            self.point_out(solution.line[0], self.purpose_of(solution))
        else:
            self.tell(solution)

    def _rewind(self, cursor: int, solution: Solution[S]) -> None:
        moves = sum(chosen for _, chosen in self.playthrough.history.taken[cursor:])
        self.playthrough.go_to(cursor)
        self.host.answers.remember(self.solution_of(self.playthrough.position), solution)
        went_back = tr_n(
            "Back {count} move. From here the game can still be won",
            "Back {count} moves. From here the game can still be won",
            moves,
        )
        self.host.status.answer(went_back if moves else tr("Good news: this game can still be won"))
