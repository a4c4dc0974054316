""" "Show me": the solver's line, played out with pause and step."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.history import P, S
from game.desktop.sound import Cue
from game.solitaire.viewer import ViewerScene
from game.ui.actions import Action

if TYPE_CHECKING:
    from game.solitaire.scene import SolitaireScene

# A move waits long enough for its arrow to be read; a card dealt or sent home does not.
_MOVE_SECONDS, _ROUTINE_SECONDS = 0.95, 0.25


class ReplayScene(ViewerScene[P, S]):
    def __init__(self, game: "SolitaireScene[P, S]", cursor: int, line: Sequence[S]) -> None:
        history = game.history.branch()
        history.seek(cursor)
        for step in line:
            history.take(step, chosen=not game.is_routine(history.position, step))
        history.seek(cursor)
        super().__init__(game, history)
        self.is_playing = True
        self._first = cursor
        self._waited = 0.0

    def pointed(self) -> S | None:
        step = self.history.next_step
        return None if step is None or self.game.is_routine(self.history.position, step) else step

    def update(self, dt: float) -> bool:
        if not (self.is_playing and self.history.can_redo):
            return False
        self._waited += dt
        pause = _ROUTINE_SECONDS if self.pointed() is None else _MOVE_SECONDS
        if self._waited >= pause * max(self.app.settings.time_scale, 0.55):
            self.app.speaker.play(Cue.DEAL if self.pointed() is None else Cue.DROP)
            self.history.seek(self.history.cursor + 1)
            self._waited = 0
            self.arrange()
        return True

    def toolbar(self) -> list[Action]:
        history = self.history
        playing = self.is_playing and history.can_redo
        can_go_back = history.can_undo and history.cursor > self._first
        return [
            Action("Back", partial(self._step, history.undo), ("Left",), can_go_back),
            Action("Pause" if playing else "Play", self._toggle, ("Space",), history.can_redo),
            Action("Step", partial(self._step, history.redo), ("Right",), history.can_redo),
            *self.leaving_actions(),
        ]

    def heading(self) -> str:
        return "Show me"

    def prompt(self) -> str:
        if not self.history.can_redo:
            return "That is the whole line. Step back through it, or close it with Esc"
        move = self.pointed()
        return "The solver's line" + ("" if move is None else f": {self.board.describe(move)}")

    def _toggle(self) -> None:
        self.is_playing = not self.is_playing

    def _step(self, go: Callable[[], None]) -> None:
        go()
        self.history.seek(max(self.history.cursor, self._first))
        self.is_playing, self._waited = False, 0
        self.arrange()
