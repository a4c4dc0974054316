"""A puzzle's coach, whose hint is one argument in three steps."""

from engine.cards import Card
from engine.skip3.rules import Position, Step
from engine.solving import Solve
from game.scenes.puzzles.lessons import lesson_of
from game.scenes.row.reasoning.reasoning import Reasoning
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion


class PuzzleCoach(LiveCoach[Position, Step]):
    def __init__(self, scene: GameScreen[Position, Step], solve: Solve[Position, Step]) -> None:
        super().__init__(scene.host, scene.playthrough, solve, scene.board.describe)
        self.reasoning = Reasoning(scene, self)

    @property
    def shows_verdict(self) -> bool:
        return False

    def questions(self) -> list[AnyQuestion]:
        return self.reasoning.questions(about=self._lessons_card)

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        self.reasoning.put_away()

    def find_hint(self) -> None:
        self.reasoning.hint(about=self._lessons_card)

    @property
    def _lessons_card(self) -> Card | None:
        lesson = lesson_of(self.playthrough.position.tops)
        return lesson.card if lesson else None
