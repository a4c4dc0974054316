"""FreeCell's coach: it says what a hint is for, and how long the solver's own win is."""

from engine.freecell.purposes import purpose_of
from engine.freecell.rules import Move, Position
from engine.solving import Solution
from game.solitaire.coach import LiveCoach
from game.solving.questions import AnyQuestion
from game.words import stated


class CellCoach(LiveCoach[Position, Move]):
    def questions(self) -> list[AnyQuestion]:
        return [*super().questions(), self.solution_of(self.playthrough.history.start)]

    def purpose_of(self, solution: Solution[Move]) -> str:
        return stated(purpose_of(self.playthrough.position, solution.line))
