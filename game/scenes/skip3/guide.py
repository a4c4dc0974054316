"""The guided game: a short Classic game that explains the goal and the rule as they come up."""

from functools import partial
from typing import NamedTuple

from engine.history import History
from engine.reasons import Phrase
from engine.skip3.rules import DEAL, Position, Step
from game.scenes.row.entries import KNOWS_THE_RULE, PUZZLE_ID
from game.scenes.skip3.boards import GuideBoard
from game.scenes.skip3.dealing import DealingScene
from game.scenes.skip3.entries import CLASSIC
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.result import Result
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.words import tr, tr_phrase


class _Caption(NamedTuple):
    title: Phrase
    text: Phrase
    has_arrow: bool = False


_OPENING = _Caption(
    Phrase("The goal: fewer piles than the house"),
    Phrase("In Classic the house plays the same cards as you. First, practise alone."),
)
_DEALING = _Caption(Phrase("Good"), Phrase("No pile can move now, so the next card deals itself."))
_WRONG_WAY = _Caption(
    Phrase("Will it fold?"), Phrase("One move is left. Make it, and see where this way ends.")
)
# Each caption is shown when the row has these top cards.
_CAPTIONS = {
    "3C 5D 9C JH 3H": _Caption(
        Phrase("The goal: fewer piles than the house"),
        Phrase(
            "The rule: a pile can go onto the pile 1 or 3 places to its left, if their top cards "
            "share a suit or a rank.\nDrag 3♥ onto J♥."
        ),
        has_arrow=True,
    ),
    "3C 5D 9C 3H": _Caption(
        Phrase("Three places to the left"),
        Phrase("3♥ and 3♣ share a rank. Drag the whole pile over two others, onto 3♣."),
        has_arrow=True,
    ),
    "3H 5D 9C 9D": _Caption(
        Phrase("Your turn"),
        Phrase(
            "In Classic, cards deal themselves until a pile can move, and then you must move. "
            "Drag the pile with the gold ring onto its match, or just click it."
        ),
    ),
    "3H 5D 9D": _Caption(
        Phrase("A chain"),
        Phrase("That move opened another. Moves in a row are a chain: make this one too."),
    ),
    "3H 9D KH 9H": _Caption(
        Phrase("At a choice, take the longest chain"),
        Phrase("9♥ can go onto K♥ or onto 3♥. Look ahead: which way leads to more moves?"),
    ),
    "3H 9D 9H": _Caption(Phrase("Well chosen"), Phrase("The chain runs on. Finish it.")),
    "3H 9H": _Caption(Phrase("Well chosen"), Phrase("One more move.")),
    "9H 9D KH": _WRONG_WAY,
}


class GuideScene(DealingScene):
    pace = 0.5
    shows_mastery = False
    board: GuideBoard

    def make_board(self, history: History[Position, Step]) -> GuideBoard:
        return GuideBoard(self.host.settings, history)

    def automatic_step(self) -> Step | None:
        return DEAL if self.position.can_deal else None

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        if self.position.is_won:
            self.host.settings[KNOWS_THE_RULE] = True

    def banner(self) -> Banner:
        banners = (
            Banner(tr_phrase(title), tr_phrase(text)) for title, text, _ in _CAPTIONS.values()
        )
        # Room is kept for the longest caption, so that the cards below hold still.
        lines = max(banner.lines_in(self.host.theme) for banner in banners)
        return Banner(tr_phrase(self._caption.title), tr_phrase(self._caption.text), lines=lines)

    def draw_board(self, canvas: Canvas, shown_move: Step | None) -> None:
        super().draw_board(canvas, shown_move)
        if self._caption.has_arrow and self.is_still and not self.picker.pointed_at:
            self.board.draw_move(canvas, self.position.pile_moves()[0])

    def result(self) -> Result:
        if not self.position.is_won:
            again = Action(tr("Back to the choice"), self._back_to_the_choice, ("Enter",))
            why = tr("That was a chain of 2. The other way makes a chain of 3, and saves a pile.")
            return Result(tr("Two piles: nearly"), why, [again])
        next_steps = [
            Action(tr("Play the house"), partial(self.host.show, CLASSIC.id), ("Enter",)),
            Action(tr("On to the lessons"), partial(self.host.show, PUZZLE_ID)),
        ]
        detail = tr(
            "In Classic the house plays the same 52 cards as you, and the fewer piles win. "
            "Taking the longest chain saves about two piles a game."
        )
        return Result(tr("One pile: you won!"), detail, next_steps)

    def toolbar(self) -> list[Action]:
        return [self.controls.undo(), Action(tr("Skip the guide"), self._skip, ("S",))]

    def menu(self) -> list[Action]:
        return [*self.toolbar(), self.controls.restart()]

    def next_step_in_words(self) -> str:
        if self.position.is_over:
            return ""
        is_needed = self.picker.asking or self.picker.focus or self.position.can_deal
        return super().next_step_in_words() if is_needed else ""

    @property
    def _caption(self) -> _Caption:
        waiting = _DEALING if self.playthrough.history.can_undo else _OPENING
        return _CAPTIONS.get(" ".join(card.letters for card in self.position.tops), waiting)

    def _back_to_the_choice(self) -> None:
        while len(self.position.legal_moves()) < 2:
            self.playthrough.undo()

    def _skip(self) -> None:
        self.host.settings[KNOWS_THE_RULE] = True
        self.host.go_home()
