"""The review of a finished game: each move, with the best result still in reach."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.skip3.review import Remark
from engine.skip3.rules import Position, Step
from game.scenes.skip3.chart import Chart
from game.solitaire.scene import SolitaireScene
from game.solitaire.viewer import ViewerScene
from game.solving.questions import Question
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import split_bottom
from game.ui.widgets import Widget
from game.words import tr, tr_n


def ask_for_review(
    scene: SolitaireScene[Position, Step], review: Callable[..., list[Remark]], is_exact: bool
) -> None:
    def show(remarks: list[Remark]) -> None:
        if remarks:
            scene.host.switch_to(ReviewScene(scene, remarks, is_exact))
        else:
            scene.host.status.refuse(tr("There is no move to review"))

    history = scene.playthrough.history
    scene.host.ask(Question(review, (history.start, tuple(history.steps))), show)


class ReviewScene(ViewerScene[Position, Step]):
    """It opens on the first move that cost piles. Unless `is_exact`, a figure is the best found."""

    def __init__(
        self, scene: SolitaireScene[Position, Step], remarks: list[Remark], is_exact: bool
    ) -> None:
        super().__init__(scene.as_game(), scene.playthrough.history.branch())
        self._scene = scene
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

    def draw_moves(self, canvas: Canvas) -> None:
        self.board.draw_move(canvas, self.pointed())

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        measure = tr("Fewest piles in reach") if self._is_exact else tr("The solver's best result")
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
            Action(
                tr("Next loss"), partial(self.choose, following), ("N",), following != self.chosen
            ),
            Action(tr("Show me"), self._show_me, ("S",)),
            *self.leaving_actions(),
        ]

    def heading(self) -> str:
        return tr("Review")

    def prompt(self) -> str:
        _, move, before, after, better, is_mistake = self.remark
        facts = {"number": self.chosen + 1, "move": self.board.describe(move)}
        if better is None:
            return tr_n(
                "Move {number}, {move}, left {count} pile in reach",
                "Move {number}, {move}, left {count} piles in reach",
                after,
                **facts,
            )
        facts["better"] = self.board.describe(better)
        if not self._is_exact:
            return tr(
                "After move {number}, {move}, the solver finds no win. {better} wins", **facts
            )
        if is_mistake:
            return tr_n(
                "Move {number}, {move}, cost {count} pile. A mistake: the hint was {better}",
                "Move {number}, {move}, cost {count} piles. A mistake: the hint was {better}",
                after - before,
                **facts,
            )
        return tr_n(
            "Move {number}, {move}, cost {count} pile. "
            "Bad luck: {better} was better, but the hint missed it too",
            "Move {number}, {move}, cost {count} piles. "
            "Bad luck: {better} was better, but the hint missed it too",
            after - before,
            **facts,
        )

    def _show_me(self) -> None:
        """The best line from the position on the table."""
        if coach := self._scene.coach:
            question = coach.solution_of(self.history.position)
            self.host.ask(question, partial(self._scene.show_line, self.history.cursor))

    def _areas(self) -> tuple[Rect, Rect]:
        table = self.host.theme.table
        return split_bottom(
            table, max(self.host.theme.px(140), table.height // 4), self.host.theme.space
        )

    def _chart(self) -> Chart:
        return Chart(self.host.theme, self._areas()[1], self.remarks)
