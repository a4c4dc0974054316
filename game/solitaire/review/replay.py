"""The scene that plays out the solver's moves and lets the player pause and step."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from engine.history import P, S
from engine.solving import Solution
from game.desktop.sound import Cue
from game.solitaire.review.viewer import ViewerScene
from game.solitaire.screen import GameScreen
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Activity, Elapsed
from game.ui.timer import StepTimer
from game.words import tr, tr_phrase

# The pause before a move is long enough to follow its arrow. A routine step, such as dealing a card
# or sending one to a foundation, has no arrow and a shorter pause.
_MOVE_SECONDS = 0.95
_ROUTINE_SECONDS = 0.25


class ReplayScene(ViewerScene[P, S]):
    def __init__(self, game: GameScreen[P, S], cursor: int, line: Sequence[S]) -> None:
        history = game.playthrough.history.branch()
        history.seek(cursor)
        for step in line:
            history.take(step, chosen=not game.board.is_routine(history.position, step))
        self._end = history.position
        self._stops = [at for at in history.stops if at >= cursor]
        history.seek(cursor)
        super().__init__(game, history)
        self.is_playing = True
        self._first = cursor
        self._timer = StepTimer()

    def pointed(self) -> S | None:
        """Return the next move to draw an arrow for, or None if it is routine or there is none."""
        step = self.history.next_step
        return None if step is None or self.board.is_routine(self.history.position, step) else step

    def draw_moves(self, canvas: Canvas) -> None:
        if (move := self.pointed()) is not None:
            self.board.draw_move(canvas, move)

    def advance(self, elapsed: Elapsed) -> Activity:
        if not (elapsed.play and self.is_playing and self.history.can_redo):
            return super().advance(elapsed)
        pause = _ROUTINE_SECONDS if self.pointed() is None else _MOVE_SECONDS
        if self._timer.has_waited(pause * max(self.host.settings.time_scale, 0.55), elapsed.play):
            self.host.sound(Cue.DEAL if self.pointed() is None else Cue.DROP)
            self.history.seek(self.history.cursor + 1)
            self._timer.reset()
            self.arrange()
        return max(Activity.WAITING, super().advance(elapsed))

    def toolbar(self) -> list[Action]:
        history = self.history
        playing = self.is_playing and history.can_redo
        can_go_back = history.can_undo and history.cursor > self._first
        return [
            Action(tr("Back"), partial(self._step, history.undo), ("Left",), can_go_back),
            Action(
                tr("Pause") if playing else tr("Play"), self._toggle, ("Space",), history.can_redo
            ),
            Action(tr("Step"), partial(self._step, history.redo), ("Right",), history.can_redo),
            *self.leaving_actions(),
        ]

    def heading(self) -> str:
        return tr("The best play")

    def banner(self) -> Banner:
        last = len(self._stops) - 1
        scoring = self.game.solitaire.scoring
        title = tr("Move {number} of {last}", number=min(self._moves_shown + 1, last), last=last)
        if not self.history.can_redo:
            title = tr("The end of the line")
        elif (move := self.pointed()) is not None:
            title = tr("{progress}: {move}", progress=title, move=self.board.describe(move))
        if self._end.is_won:
            return Banner(title, tr("This line wins the game."), lines=1)
        left = tr_phrase(scoring.left, self._end.score)
        return Banner(title, tr("This line ends with {result}.", result=left), lines=1)

    def prompt(self) -> str:
        return tr("The solver plays. You can pause, step, or take over from any move")

    @property
    def _moves_shown(self) -> int:
        return bisect_left(self._stops, self.history.cursor)

    def _toggle(self) -> None:
        self.is_playing = not self.is_playing

    def _step(self, go: Callable[[], None]) -> None:
        go()
        self.history.seek(max(self.history.cursor, self._first))
        self.is_playing = False
        self._timer.reset()
        self.arrange()


def show_line(game: GameScreen[P, S], cursor: int, solution: Solution[S]) -> None:
    """Switch to a replay of `solution`, which starts after `cursor` steps."""
    game.host.switch_to(ReplayScene(game, cursor, solution.line))
