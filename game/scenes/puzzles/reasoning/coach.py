"""Help in a puzzle: a hint that is one argument in three steps, and the reason for a dead end."""

from functools import partial

from engine.cards import Rank
from engine.deck import CardOrder
from engine.skip3.puzzles.advice import Advice, advise
from engine.skip3.puzzles.links import distance
from engine.skip3.puzzles.proofs import LONGEST_PUZZLE, Proof, find_mistake
from engine.skip3.puzzles.solver import Unexplained
from engine.skip3.rules import Move, Position, Step
from engine.solving import Solution, Solve, Verdict
from game.scenes.puzzles.lessons import lesson_of
from game.scenes.puzzles.reasoning.brackets import Brackets
from game.scenes.puzzles.reasoning.reasons import hint_steps, listed
from game.scenes.puzzles.reasoning.why import WhyScene
from game.scenes.skip3.board import RowBoard
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion, Question
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.words import tr


class PuzzleCoach(LiveCoach[Position, Step]):
    def __init__(self, scene: GameScreen[Position, Step], solve: Solve[Position, Step]) -> None:
        super().__init__(scene.host, scene.playthrough, solve, scene.board.describe)
        self._scene = scene
        self.advice: Advice | None = None
        """The hint on show, of which `steps` have been given."""
        self.steps = 0

    @property
    def shows_verdict(self) -> bool:
        return False

    @property
    def spared(self) -> Rank | None:
        """The rank that a hint covers only if it must."""
        return None

    def questions(self) -> list[AnyQuestion]:
        position = self.playthrough.position
        return [] if position.is_won else [self._mistake if position.is_over else self._advice]

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        self.put_away()

    def put_away(self) -> None:
        """Take the hint off the table."""
        if self.advice:
            self.host.status.hush()
        self.advice, self.steps, self.arrow = None, 0, None

    def find_hint(self) -> None:
        self.host.ask(self._advice, self.take_a_step)

    def show_why(self) -> None:
        """Go back to the move that lost the puzzle, and show why it did."""
        self.host.ask(self._mistake, partial(self._show_mistake, self._first_short_row))

    def banner(self) -> Banner | None:
        """Return the hint so far. Each step keeps the one before in view."""
        if (advice := self.advice) is None:
            return None
        link, needs, why = hint_steps(self.playthrough.position, advice)
        if self.steps > 2:
            return Banner(tr("Play {move}", move=self.describe(advice.move)), f"{link} {why}")
        lone = advice.link.lone_card
        title = tr("Look at {cards}", cards=listed([lone] if lone else advice.pair))
        return Banner(title, link if self.steps == 1 else f"{link} {needs}")

    def draw(self, canvas: Canvas, board: RowBoard) -> None:
        if (advice := self.advice) is None:
            return
        brackets, (link, pair, move, spoiler, _) = Brackets(canvas, board), advice
        if self.steps == 1:
            brackets.link(link, link.pairs)
        elif self.steps == 2:
            brackets.link(link, [pair], spoiler or ())
            if spoiler:
                board.draw_move(canvas, spoiler, tr("Loses"), is_plain=True)
        else:
            after = board.position.after(move).tops
            brackets.link(link, [], move)
            brackets.count(pair, becomes=None if advice.plays_the_pair else distance(pair, after))

    def take_a_step(self, advice: Advice | Unexplained | None) -> None:
        if advice is None:
            self.show_why()
            return
        if isinstance(advice, Unexplained):
            self._leave_unexplained(advice)
            return
        self.playthrough.note_help()
        if not advice.is_a_choice:
            self.point_out(advice.move, tr("No move here loses."))
            return
        self.advice, self.steps = advice, min(3, self.steps + 1)
        if self.steps == 3:
            self.point_out(advice.move)
        self._scene.arrange()
        self.host.status.say(tr("Hint, step {number} of 3", number=self.steps))

    def _show_mistake(self, skipped: int, mistake: tuple[int, Proof] | Unexplained | None) -> None:
        if isinstance(mistake, Unexplained):
            self._leave_unexplained(mistake)
        elif mistake:
            self.playthrough.note_help()
            self.host.switch_to(WhyScene(self._scene, skipped + mistake[0], mistake[1]))
        else:
            best = Question(Unexplained.of, (self.playthrough.position,))
            self.host.ask(best, lambda found: self.make_the_best_of(found.best))

    def _leave_unexplained(self, found: Unexplained) -> None:
        if found.best.verdict is Verdict.WINNABLE:
            self.point_out(
                found.best.line[0], tr("It wins, but there are too many ways to explain.")
            )
        else:
            self.host.status.say(tr("This row has too many ways to explain"))

    def make_the_best_of(self, solution: Solution[Move]) -> None:
        """Point out the first move of a line that does not win, or say so if there is no move."""
        if solution.line:
            self.point_out(solution.line[0], tr("The solver finds no win, but this does best."))
        else:
            self.tell(Solution(*solution))

    @property
    def _advice(self) -> Question[Advice | Unexplained | None]:
        position = self.playthrough.position
        lesson = lesson_of(position.tops)
        return Question(advise, (position, lesson and lesson.card, self.spared))

    @property
    def _mistake(self) -> Question[tuple[int, Proof] | Unexplained | None]:
        history, first = self.playthrough.history, self._first_short_row
        return Question(find_mistake, (history.positions[first], tuple(history.steps[first:])))

    @property
    def _first_short_row(self) -> int:
        """The number of moves after which the row was short enough to be reasoned about."""
        piles = self.playthrough.history.start.score
        return max(0, piles - LONGEST_PUZZLE) if isinstance(self.playthrough.deal, CardOrder) else 0
