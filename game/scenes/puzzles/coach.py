"""Help in a puzzle, which gives away as little as it can."""

from engine.skip3.rules import Position, Step
from engine.solving import Solution
from game.solitaire.coach import Arrow, LiveCoach
from game.words import tr


class PuzzleCoach(LiveCoach[Position, Step]):
    @property
    def shows_verdict(self) -> bool:
        return False

    def hint(self) -> None:
        """First the pile, then its move, and then the move is made."""
        if self.arrow and not self.arrow.shows_target:
            self.point_out(self.arrow.move)
        else:
            super().hint()

    def hint_from(self, solution: Solution[Step]) -> None:
        self.playthrough.note_help()
        if solution.line:
            self.arrow = Arrow(solution.line[0], is_hint=True, shows_target=False)
            self.host.status.say(tr("Hint: move the pile that is lit. H again shows where"))
        else:
            self.tell(solution)
            self.host.status.say(tr("Hint: it cannot be solved from here. Undo, or try again"))
