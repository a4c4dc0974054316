"""The guided game of Open: choose four sweepers, work from the right, and then sweep."""

from engine.cards import Card, Rank
from engine.history import History
from engine.reasons import Phrase
from engine.skip3.coaching.sweeper_rule import rightmost_moves, rule_moves, stuck_straggler
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import Move, Position, Step
from engine.solving import Verdict
from game.scenes.row.entries import KNOWS_SWEEPERS
from game.scenes.row.scene import RowScene
from game.scenes.skip3.entries import OPEN, SIZES
from game.scenes.skip3.help import open_pages
from game.scenes.skip3.open_board import GuidedOpenBoard
from game.solitaire.deals import random_order
from game.solitaire.result import Result
from game.solitaire.variant_tabs import size_of
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.pages import Page
from game.words import tr, tr_phrase

SWEEPERS = Rank.JACK

_CHOOSE = (
    Phrase("Choose your sweepers"),
    Phrase(
        "A long row is won by saving four cards of one rank for last, since between them they "
        "match every suit. Find four of a kind near the right end, and hold one to star them."
    ),
)
_KEEP = (
    Phrase("Work from the right"),
    Phrase(
        "Play the rightmost move that neither moves a starred card nor covers one. It has the "
        "gold ring. The cards on the left will wait, and others can land on them."
    ),
)
_CLEAR = (
    Phrase("Stragglers first"),
    Phrase(
        "{card.label} lies right of a sweeper, where it could be stranded. Look up to three moves "
        "ahead for a way to move it or sweep it. A sweeper may move for that."
    ),
)
_SWEEP = (
    Phrase("Sweep"),
    Phrase("The others are stuck, but a sweeper matches each of them. Cover them one by one."),
)
_JOIN = (Phrase("Sweep"), Phrase("Last of all, the sweepers cover each other."))


def planned_moves(position: Position) -> list[Move]:
    return rule_moves(position, SWEEPERS) or position.pile_moves()


def _caption_for(position: Position) -> tuple[Phrase, Phrase]:
    if stuck_straggler(position, SWEEPERS):
        return _CLEAR
    if rightmost_moves(position, SWEEPERS):
        return _KEEP
    return _SWEEP if rule_moves(position, SWEEPERS) else _JOIN


class SweepersScene(RowScene):
    """Lets the player make only the moves that follow the plan, all of which lead to the win."""

    @property
    def has_marks(self) -> bool:
        return not self.playthrough.marked

    def make_board(self, history: History[Position, Step]) -> GuidedOpenBoard:
        return GuidedOpenBoard(self.playthrough, self.host.settings, history)

    def click(self, card: Card) -> None:
        if self.playthrough.marked:
            super().click(card)
        else:
            self.host.status.refuse(
                tr("A click plays a card. To star it, hold it or right-click it")
            )

    def choose(self, card: Card) -> None:
        if self.playthrough.marked:
            super().choose(card)
        else:
            self.host.status.refuse(tr("To star the card in focus, press M"))

    def mark(self, card: Card) -> None:
        if card.rank is SWEEPERS:
            self.playthrough.mark(SWEEPERS)
            self.host.status.hush()
            self.arrange()
        else:
            self.host.status.refuse(tr("Look for four cards of one rank, all near the right end"))

    def propose(self, step: Step, chosen: bool = True) -> None:
        if not self.playthrough.marked:
            why_not = tr("First choose your sweepers")
        elif isinstance(step, Move) and step in self.position.pile_moves():
            why_not = self._objection_to(step)
        else:
            why_not = ""
        if why_not:
            self.picker.cancel()
            self.host.status.refuse(why_not)
        else:
            super().propose(step, chosen)

    def _objection_to(self, move: Move) -> str:
        """Return why the plan does not make this legal move now, or "" if it does."""
        if move in planned_moves(self.position):
            return ""
        if move.onto.rank is SWEEPERS:
            return tr("That would cover {card.label}. Keep all four while you can", card=move.onto)
        if straggler := stuck_straggler(self.position, SWEEPERS):
            return tr("Not yet: first clear the straggler {card.label}", card=straggler)
        if move.card.rank is SWEEPERS:
            return tr("Not yet: a sweeper waits while other cards can move")
        if solve_puzzle(self.position.after(move)).verdict is Verdict.NOT_WINNABLE:
            return tr("That would lose the game. There is a move further right")
        return tr("Not yet: there is a move further right")

    def automatic_step(self) -> None:
        """Never play a forced move, since the player learns by making it."""

    def banner(self) -> Banner:
        title, text = _caption_for(self.position) if self.playthrough.marked else _CHOOSE
        straggler = stuck_straggler(self.position, SWEEPERS)
        # Room is kept for the longest caption, so that the cards below hold still.
        lines = Banner("", tr_phrase(_CHOOSE[1])).lines_in(self.host.theme)
        return Banner(tr_phrase(title), tr_phrase(text, card=straggler), lines=lines)

    def result(self) -> Result:
        detail = tr(
            "Choose four sweepers, work from the right with stragglers first, and sweep. If that "
            "plan is ever stuck, you may give a sweeper up."
        )
        deal = Action(tr("On to {size}", size=size_of(SIZES[0])), self._deal, ("Enter",))
        return Result(tr("Swept into one pile!"), detail, [deal])

    def toolbar(self) -> list[Action]:
        skip = Action(tr("Skip the guide"), self._deal, ("S",), not self.position.is_over)
        return [self.controls.undo(), skip]

    def menu(self) -> list[Action]:
        star = (
            [self.mark_action(tr("Mark the rank, as a hold does"), "M")] if self.has_marks else []
        )
        return [*self.toolbar(), self.controls.restart(), *star]

    def help_pages(self) -> list[Page]:
        return open_pages(self.host, OPEN)

    def next_step_in_words(self) -> str:
        if self.picker.asking or self.picker.focus:
            return super().next_step_in_words()
        rule = tr("A pile moves 1 or 3 places to the left, onto the same suit or rank")
        return "" if self.position.is_over else rule

    def _deal(self) -> None:
        self.host.settings[KNOWS_SWEEPERS] = True
        is_under_way = self.host.store.is_under_way(SIZES[0].id)
        self.host.show(SIZES[0].id, None if is_under_way else random_order())
