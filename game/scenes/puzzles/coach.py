"""Help in a puzzle: a hint that teaches in three steps, and the reason for a dead end."""

from functools import partial

from engine.skip3.puzzles.proofs import (
    Advice,
    Link,
    Proof,
    Scarce,
    advise,
    find_mistake,
    prove_lost,
)
from engine.skip3.rules import Position, Step
from engine.solving import Solve
from game.scenes.puzzles.board import listed
from game.scenes.puzzles.lessons import lesson_of
from game.scenes.puzzles.why import WhyScene
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion, Question
from game.ui.actions import Action
from game.words import tr


class PuzzleCoach(LiveCoach[Position, Step]):
    clue: Scarce | Link | None = None
    """What the first step of a hint points at."""
    _has_ruled_out = False

    def __init__(self, scene: GameScreen[Position, Step], solve: Solve[Position, Step]) -> None:
        super().__init__(scene.host, scene.playthrough, solve, scene.board.describe)
        self._scene = scene

    def show_proof(self, cursor: int, proof: Proof, exit_action: Action) -> None:
        self.host.switch_to(WhyScene(self._scene, cursor, proof, exit_action))

    @property
    def shows_verdict(self) -> bool:
        return False

    def questions(self) -> list[AnyQuestion]:
        position = self.playthrough.position
        return [] if position.is_won else [self._mistake if position.is_over else self._advice]

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        self.clue, self._has_ruled_out = None, False

    def find_hint(self) -> None:
        self.host.ask(self._advice, self._take_a_step)

    def show_why(self) -> None:
        """Go back to the move that lost the puzzle, and show why it did."""
        self.host.ask(self._mistake, self._show_mistake)

    def _take_a_step(self, advice: Advice | None) -> None:
        """Give the next step of the hint: what to look at, a losing move, or a winning one."""
        if advice is None:
            self.show_why()
            return
        self.playthrough.note_help()
        position, lesson = self.playthrough.position, lesson_of(self.playthrough.position.tops)
        if lesson:
            # A lesson's text replaces the clue, and the losing move shown is the one it warns of.
            advice = advice._replace(ruled_out=prove_lost(position, lesson.trap))
        if not (self.clue or lesson) and len(position.pile_moves()) > 1:
            self.clue = advice.clue
            self.host.status.hush()
        elif advice.ruled_out and not self._has_ruled_out:
            self._has_ruled_out = True
            back = Action(tr("Back to the puzzle"), lambda: None)
            self.show_proof(self.playthrough.history.cursor, advice.ruled_out, back)
        else:
            self.point_out(advice.move)

    def _show_mistake(self, mistake: tuple[int, Proof] | None) -> None:
        if mistake:
            cursor, proof = mistake
            self.playthrough.note_help()
            retry = partial(self.playthrough.go_to, cursor)
            self.show_proof(cursor, proof, Action(tr("Take that move back"), retry, ("U",)))

    @property
    def _advice(self) -> Question[Advice | None]:
        return Question(advise, (self.playthrough.position,))

    @property
    def _mistake(self) -> Question[tuple[int, Proof] | None]:
        history = self.playthrough.history
        return Question(find_mistake, (history.start, tuple(history.steps)))


def clue_in_words(clue: Scarce | Link) -> str:
    if isinstance(clue, Link):
        return tr(
            "It is the only link between {cards} and the rest. Cover it now, and they never meet.",
            cards=listed(clue.split.few),
        )
    if len(clue.matches) == 1:
        return tr(
            "Its only match is {match.label}. Either {match.label} covers it, "
            "or they meet in the last move.",
            match=clue.matches[0],
        )
    return tr(
        "It matches only {cards}. Plan how it will meet one of them.",
        cards=listed(clue.matches),
    )
