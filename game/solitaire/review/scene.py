"""The review scene, which steps through the player's moves and comments on each one."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.history import P, S
from game.solitaire.review.chart import Chart, Note, Notes, Rating
from game.solitaire.review.replay import show_line
from game.solitaire.review.viewer import ViewerScene
from game.solitaire.screen import GameScreen
from game.solving.worker import Question, T
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_bottom
from game.ui.drawing.labels import Label
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, TEXT, WARNING
from game.ui.widgets.buttons import Widget
from game.words import tr

_INKS = {Rating.GOOD: ACCENT, Rating.MISTAKE: WARNING}


def ask_for_review(
    scene: GameScreen[P, S],
    question: Question[T],
    annotate: Callable[[T], Notes[S]],
    before: int | None = None,
) -> None:
    """Ask the solver `question`, turn its answer into notes with `annotate`, and show them.

    With `before`, the review opens on the last note before that many steps.
    """

    def show(answer: T) -> None:
        if (notes := annotate(answer)).moves:
            scene.host.switch_to(ReviewScene(scene, notes, before))
        else:
            scene.host.status.refuse(tr("There was no choice to review"))

    scene.host.ask(question, show)


class ReviewScene(ViewerScene[P, S]):
    """Shows one move of a game at a time, with the note on it and a chart of all the moves.

    It opens on the mistake that mattered most. Failing that, it opens on the first move with a
    better alternative, or else on the first move made before the game was lost.
    """

    def __init__(self, scene: GameScreen[P, S], notes: Notes[S], before: int | None = None) -> None:
        super().__init__(scene, scene.playthrough.history.branch())
        self.notes = notes
        self.board.is_bare = True
        grades = list(enumerate(note.grade for note in notes.moves))
        self._choices = [index for index, grade in grades if grade is not Rating.ALREADY_LOST]
        self._mistakes = notes.mistakes()
        doubtful = [index for index, note in enumerate(notes.moves) if note.better is not None]
        self.chosen = next(iter(self._mistakes or doubtful or self._choices), 0)
        if before is not None:
            earlier = (index for index, note in enumerate(notes.moves) if note.cursor < before)
            self.chosen = max(earlier, default=0)
        self.history.seek(self.note.cursor)

    @property
    def note(self) -> Note[S]:
        return self.notes.moves[self.chosen]

    def choose(self, index: int) -> None:
        self.chosen = index
        self.history.seek(self.note.cursor)
        self.arrange()

    def banner(self) -> Banner:
        lines = 1 if self.host.theme.is_short else 2
        return Banner(self.note.title, self.note.text, _INKS.get(self.note.grade, TEXT), lines)

    def board_area(self) -> Rect:
        return self.banner().beside(self.host.theme, self._areas()[0])

    def draw_moves(self, canvas: Canvas) -> None:
        if self.note.better is not None:
            self.board.draw_move(canvas, self.note.better, tr("Better"))
        self.board.draw_move(
            canvas, self.note.move, tr("You played"), is_plain=True, is_second=True
        )

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        self._chart().draw(canvas, self.chosen)

    def table_labels(self) -> list[Label]:
        return super().table_labels() + self._chart().labels()

    def table_widgets(self) -> list[Widget]:
        return self._chart().widgets(self.choose)

    def toolbar(self) -> list[Action]:
        earlier = [index for index in self._choices if index < self.chosen][-1:]
        later = [index for index in self._choices if index > self.chosen][:1]
        return [
            Action(tr("Previous"), partial(self.choose, *earlier), ("Left",), bool(earlier)),
            Action(tr("Next"), partial(self.choose, *later), ("Right",), bool(later)),
            *self.leaving_actions(),
        ]

    def status_actions(self) -> list[Action]:
        mistakes = self._mistakes
        later = mistakes[mistakes.index(self.chosen) + 1 :] if self.chosen in mistakes else []
        following = next(iter(later or mistakes), self.chosen)
        action = Action(tr("Next costly move"), partial(self.choose, following), ("N",))
        return [*self.note.actions, *([action] if following != self.chosen else [])]

    def menu(self) -> list[Action]:
        show_me = Action(tr("Watch the best play"), self._show_me, ("S",))
        return [*super().menu(), *self.status_actions(), show_me]

    def heading(self) -> str:
        return tr("Review")

    def prompt(self) -> str:
        # In a short window the summary has no room under the chart.
        summary = self.notes.summary if self.host.theme.is_short else ""
        return summary or tr("Click a bar in the chart to see that choice")

    def _show_me(self) -> None:
        """Play out the solver's best moves from the position being reviewed."""
        if coach := self.game.coach:
            question = coach.solution_of(self.history.position)
            self.host.ask(question, partial(show_line, self.game, self.history.cursor))

    def _areas(self) -> tuple[Rect, Rect]:
        theme = self.host.theme
        return split_bottom(theme.table, self._chart_height(theme), theme.space)

    def _chart_height(self, theme: Theme) -> int:
        if theme.is_short:
            return theme.px(64)
        bars = max(theme.px(170 if theme.is_narrow else 124), theme.between_bars.height // 5)
        return bars + self.notes.summary_height(theme)

    def _chart(self) -> Chart:
        return Chart(self.host.theme, self._areas()[1], self.notes)
