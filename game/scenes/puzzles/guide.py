"""A short Classic game, with a word at each move."""

from functools import partial
from typing import NamedTuple

from engine.reasons import Phrase
from engine.skip3.rules import DEAL, Position, Step
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.skip3.entries import CLASSIC, KNOWS_THE_RULE
from game.scenes.skip3.scene import RowScene
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.result import Result
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.buttons import Widget
from game.ui.widgets.timeline import Timeline
from game.words import tr, worded


class _Lesson(NamedTuple):
    title: Phrase
    text: Phrase
    has_arrow: bool = False


_OPENING = _Lesson(
    Phrase("Fold the row into one pile"),
    Phrase("Cards are dealt until one matches a pile 1 or 3 places to its left."),
)
_DEALING = _Lesson(
    Phrase("Good"), Phrase("You must move while you can. Then the next card is dealt.")
)
_WRONG_WAY = _Lesson(
    Phrase("That covered 3♥"), Phrase("One move is left. Make it, and see where this way ends.")
)
# By the row's top cards.
_LESSONS = {
    "3C 5D 9C JH 3H": _Lesson(
        Phrase("One place to the left"),
        Phrase("3♥ and J♥ share a suit. Drag 3♥ onto J♥."),
        has_arrow=True,
    ),
    "3C 5D 9C 3H": _Lesson(
        Phrase("Three places to the left"),
        Phrase("3♥ and 3♣ share a rank. Drag the whole pile over two others, onto 3♣."),
        has_arrow=True,
    ),
    "3H 5D 9C 9D": _Lesson(
        Phrase("Your turn"),
        Phrase("A gold ring means that a pile can move. Drag it onto its match, or just click it."),
    ),
    "3H 5D 9D": _Lesson(
        Phrase("A chain"), Phrase("The gap closed, and that opened another move. Make it.")
    ),
    "3H 9D KH 9H": _Lesson(
        Phrase("A real choice"),
        Phrase("9♥ can go onto K♥ or onto 3♥. Only one way folds everything: look ahead."),
    ),
    "3H 9D 9H": _Lesson(Phrase("Well chosen"), Phrase("The chain runs on. Finish it.")),
    "3H 9H": _Lesson(Phrase("Well chosen"), Phrase("One more move.")),
    "9H 9D KH": _WRONG_WAY,
}


class GuideScene(RowScene):
    pace = 0.5
    shows_mastery = False

    def automatic_step(self) -> Step | None:
        return DEAL if self.position.can_deal else None

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        if self.position.is_won:
            self.host.settings[KNOWS_THE_RULE] = True

    def banner(self) -> Banner:
        return Banner(worded(self._lesson.title), worded(self._lesson.text), lines=1)

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        if self._lesson.has_arrow and not (self.picker.is_engaged or self.board.table.is_moving):
            self.board.draw_move(canvas, self.position.pile_moves()[0])

    def result(self) -> Result:
        if not self.position.is_won:
            again = Action(tr("Back to the choice"), self._back_to_the_choice, ("Enter",))
            why = tr("9♦ and K♥ do not match. It was 9♥ that could have joined them.")
            return Result(tr("Two piles: nearly"), why, [again])
        ways_on = [
            Action(tr("On to the puzzles"), partial(self.host.show, PUZZLE.id), ("Enter",)),
            Action(tr("Play Classic"), partial(self.host.show, CLASSIC.id)),
            Action(tr("Home"), self.host.go_home, ("F2",)),
        ]
        detail = tr("That is the whole rule. The puzzles teach the rest, one idea at a time.")
        return Result(tr("One pile: you won!"), detail, ways_on)

    def table_widgets(self) -> list[Widget]:
        """A newcomer has enough to take in without the slider."""
        return [each for each in super().table_widgets() if not isinstance(each, Timeline)]

    def toolbar(self) -> list[Action]:
        return [self.controls.undo(), Action(tr("Skip the guide"), self._skip, ("S",))]

    def menu(self) -> list[Action]:
        return [*self.toolbar(), self.controls.restart(), self.only_move_action()]

    def prompt(self) -> str:
        if self.position.is_over or not (self.picker.asking or self.position.can_deal):
            return tr("By keyboard: the arrows pick a pile, and Enter plays it")
        return super().prompt()

    @property
    def _lesson(self) -> _Lesson:
        waiting = _DEALING if self.playthrough.history.can_undo else _OPENING
        return _LESSONS.get(" ".join(card.letters for card in self.position.tops), waiting)

    def _back_to_the_choice(self) -> None:
        while len(self.position.legal_moves()) < 2:
            self.playthrough.undo()

    def _skip(self) -> None:
        self.host.settings[KNOWS_THE_RULE] = True
        self.host.go_home()
