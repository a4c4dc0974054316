"""The review of a finished game: each move, with the best result still in reach."""

from functools import partial

from pygame import Rect

from engine.skip3.review import Remark
from engine.skip3.rules import Position, Step
from game.scenes.skip3.chart import Chart
from game.solitaire.scene import SolitaireScene
from game.solitaire.viewer import ViewerScene
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import split_bottom
from game.ui.widgets import Widget
from game.wording import counted


class ReviewScene(ViewerScene[Position, Step]):
    """It opens on the first move that cost piles. Unless `is_exact`, a figure is the best found."""

    def __init__(
        self, game: SolitaireScene[Position, Step], remarks: list[Remark], is_exact: bool
    ) -> None:
        super().__init__(game, game.history.branch())
        self.remarks = remarks
        self._is_exact = is_exact
        self._costly = [index for index, remark in enumerate(remarks) if remark.better]
        self.chosen = next(iter(self._costly), 0)
        self.history.seek(self.remark.cursor)

    @property
    def remark(self) -> Remark:
        return self.remarks[self.chosen]

    def choose(self, index: int) -> None:
        self.chosen = index
        self.history.seek(self.remark.cursor)
        self.arrange()

    def board_area(self) -> Rect:
        return self._areas()[0]

    def pointed(self) -> Step:
        return self.remark.better or self.remark.move

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        measure = "Fewest piles in reach" if self._is_exact else "The solver's best result"
        self._chart().draw(canvas, measure, self.chosen)

    def table_widgets(self) -> list[Widget]:
        return self._chart().widgets(self.choose)

    def on_key(self, key: str) -> bool:
        if key not in ("Left", "Right"):
            return super().on_key(key)
        self.choose((self.chosen + (1 if key == "Right" else -1)) % len(self.remarks))
        return True

    def toolbar(self) -> list[Action]:
        later = [index for index in self._costly if index > self.chosen]
        following = next(iter(later or self._costly), self.chosen)
        return [
            Action("Next loss", partial(self.choose, following), ("N",), following != self.chosen),
            Action("Show me", self._show_me, ("S",)),
            *self.leaving_actions(),
        ]

    def heading(self) -> str:
        return "Review"

    def prompt(self) -> str:
        _, move, before, after, better, is_mistake = self.remark
        played = f"{self.chosen + 1}, {self.board.describe(move)},"
        if better is None:
            return f"Move {played} left {counted(after, 'pile')} in reach"
        instead = self.board.describe(better)
        if not self._is_exact:
            return f"After move {played} the solver finds no win. {instead} wins"
        cost = f"Move {played} cost {counted(after - before, 'pile')}."
        if is_mistake:
            return f"{cost} A mistake: the hint was {instead}"
        return f"{cost} Bad luck: {instead} was better, but the hint missed it too"

    def _show_me(self) -> None:
        """The best line from the position on the table."""
        coach = self.game.coach
        question = coach.solution_of(self.history.position)
        self.ask(question, partial(coach.replay, self.history.cursor))

    def _areas(self) -> tuple[Rect, Rect]:
        table = self.theme.table
        return split_bottom(table, max(self.theme.px(140), table.height // 4), self.theme.space)

    def _chart(self) -> Chart:
        return Chart(self.theme, self._areas()[1], self.remarks)
