"""Help with a short row: a hint in three steps, and the reason for a dead end."""

from functools import partial

from engine.cards import Card, Rank
from engine.deck import CardOrder
from engine.skip3.puzzles.advice import Advice, advise
from engine.skip3.puzzles.links import distance
from engine.skip3.puzzles.proofs import LONGEST_PUZZLE, Proof, find_mistake
from engine.skip3.puzzles.solver import Unexplained
from engine.skip3.rules import Move, Position, Step
from engine.solving import Solution, Verdict
from game.scenes.row.board import RowBoard
from game.scenes.row.reasoning.brackets import Brackets
from game.scenes.row.reasoning.reasons import hint_steps, listed
from game.scenes.row.reasoning.why import WhyScene
from game.solitaire.coach import LiveCoach
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion, Question
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.words import tr


class Reasoning:
    """The part of a coach that argues about a short row: its hint, and why a move lost."""

    def __init__(self, scene: GameScreen[Position, Step], coach: LiveCoach[Position, Step]) -> None:
        self.host = scene.host
        self.playthrough = scene.playthrough
        self._scene = scene
        self._coach = coach
        self.advice: Advice | None = None
        """The hint on show, of which `steps` have been given."""
        self.steps = 0

    def questions(self, about: Card | None = None, spared: Rank | None = None) -> list[AnyQuestion]:
        """Return the question to work on before the player asks. See `hint` for the arguments."""
        position = self.playthrough.position
        advice = Question(advise, (position, about, spared))
        return [] if position.is_won else [self._mistake if position.is_over else advice]

    def put_away(self) -> None:
        """Take the hint off the table."""
        if self.advice:
            self.host.status.hush()
        self.advice = None
        self.steps = 0
        self._coach.hinted = None

    def hint(self, about: Card | None = None, spared: Rank | None = None) -> None:
        """Give a hint's next step, `about` this card if it can be, and sparing this rank."""
        self.host.ask(Question(advise, (self.playthrough.position, about, spared)), self._give_more)

    def show_why(self) -> None:
        """Go back to the move that lost the puzzle, and show why it did."""
        self.host.ask(self._mistake, partial(self._show_mistake, self._first_short_row))

    def banner(self) -> Banner | None:
        """Return the hint so far. Each step keeps the one before in view."""
        if (advice := self.advice) is None:
            return None
        link, needs, why = hint_steps(self.playthrough.position, advice)
        if self.steps > 2:
            return Banner(
                tr("Play {move}", move=self._coach.describe(advice.move)), f"{link} {why}"
            )
        lone = advice.link.lone_card
        title = tr("Look at {cards}", cards=listed([lone] if lone else advice.pair))
        return Banner(title, link if self.steps == 1 else f"{link} {needs}")

    def draw(self, canvas: Canvas, board: RowBoard) -> None:
        if (advice := self.advice) is None:
            return
        brackets = Brackets(canvas, board)
        (link, pair, move, spoiler, _) = advice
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

    def _give_more(self, advice: Advice | Unexplained | None) -> None:
        if advice is None:
            self.show_why()
            return
        if isinstance(advice, Unexplained):
            self._leave_unexplained(advice)
            return
        if not advice.is_a_choice:
            self._coach.point_out(advice.move, tr("No move here loses."))
            return
        self.advice = advice
        self.steps = min(3, self.steps + 1)
        if self.steps == 3:
            self._coach.point_out(advice.move)
        else:
            self.host.status.answer(tr("Hint, step {number} of 3", number=self.steps))
        self._scene.arrange()

    def _show_mistake(self, skipped: int, mistake: tuple[int, Proof] | Unexplained | None) -> None:
        if isinstance(mistake, Unexplained):
            self._leave_unexplained(mistake)
        elif mistake:
            self.host.switch_to(WhyScene(self._scene, skipped + mistake[0], mistake[1]))
        else:
            best = Question(Unexplained.of, (self.playthrough.position,))
            self.host.ask(best, lambda found: self.make_the_best_of(found.best))

    def _leave_unexplained(self, found: Unexplained) -> None:
        if found.best.verdict is Verdict.WINNABLE:
            self._coach.point_out(
                found.best.line[0], tr("It wins, but there are too many ways to explain.")
            )
        else:
            self.host.status.say(tr("This row has too many ways to explain"))

    def make_the_best_of(self, solution: Solution[Step] | Solution[Move]) -> None:
        """Point out the first move of a line that does not win, or say so if there is no move."""
        if solution.line:
            self._coach.point_out(
                solution.line[0], tr("The solver finds no win, but this does best.")
            )
        else:
            self._coach.tell(Solution(*solution))

    @property
    def _mistake(self) -> Question[tuple[int, Proof] | Unexplained | None]:
        history = self.playthrough.history
        first = self._first_short_row
        return Question(find_mistake, (history.positions[first], tuple(history.steps[first:])))

    @property
    def _first_short_row(self) -> int:
        """The number of moves after which the row was short enough to be reasoned about."""
        piles = self.playthrough.history.start.score
        return max(0, piles - LONGEST_PUZZLE) if isinstance(self.playthrough.deal, CardOrder) else 0
