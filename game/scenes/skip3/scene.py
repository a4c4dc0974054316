"""What every Skip-3 screen shares: clicking piles, the only move, and the prompts."""

from engine.cards import Card
from engine.history import History
from engine.skip3.rules import Position, Step
from engine.solving import Verdict
from game.scenes.skip3.board import RowBoard
from game.scenes.skip3.settings import AUTO_FORCED
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.scene import SolitaireScene
from game.ui.actions import Action
from game.ui.pages import Topic
from game.words import tr, tr_n


class RowScene(SolitaireScene[Position, Step]):
    board: RowBoard

    def make_board(self, history: History[Position, Step]) -> RowBoard:
        return RowBoard(self.host.settings, history, self.counters)

    def counters(self, position: Position) -> dict[str, str]:
        return {tr("Piles"): str(position.score)}

    def click(self, card: Card) -> None:
        if card not in self.position.tops:
            return
        moves = list(self.board.legal_drops(card))
        if len(moves) > 1:
            self.host.status.hush()
            self.picker.ask(card)
        elif moves:
            self.propose(moves[0])
        else:
            self.host.status.refuse(self._why_it_stays(card))

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        """The keyboard's focus goes on to a pile that can move, so that Enter plays on."""
        super().hear(event)
        movable = [move.card for move in self.position.pile_moves()]
        if self.picker.focus and movable and self.picker.focus not in movable:
            place = self.position.place_of
            here = place(self.picker.focus)
            self.picker.focus = min(movable, key=lambda card: abs(place(card) - here))

    def automatic_step(self) -> Step | None:
        moves = self.position.pile_moves()
        return moves[0] if len(moves) == 1 and self.host.settings[AUTO_FORCED] else None

    def toolbar(self) -> list[Action]:
        moves = self.position.pile_moves()
        only_move = Action(
            tr("Only move"),
            lambda: self.propose(moves[0]),
            ("F",),
            len(moves) == 1,
            why_not=tr("There is more than one move: choose one") if moves else "",
            about=tr("Play the only move"),
        )
        return [only_move, *super().toolbar()]

    def table_keys(self) -> list[Topic]:
        return [
            Topic(tr("Arrows"), tr("Go from pile to pile")),
            Topic("Enter", tr("Play the pile in focus")),
            Topic("1, 3", tr("Choose between two targets")),
        ]

    def prompt(self) -> str:
        moves = self.position.pile_moves()
        if card := self.picker.asking:
            return tr("{card.label} can go two ways: click one, or press 1 or 3", card=card)
        if self.position.is_over:
            return tr("The game is over. Undo still works, if you want to try another way")
        if self.coach and self.coach.verdict is Verdict.NOT_WINNABLE:
            return tr("One pile is out of reach now")
        if len(moves) == 1:
            return tr("One move: drag the pile onto its match, click it, or press F")
        return tr_n(
            "{count} move to choose from: drag a pile onto a match 1 or 3 to its left",
            "{count} moves to choose from: drag a pile onto a match 1 or 3 to its left",
            len(moves),
        )

    def _why_it_stays(self, card: Card) -> str:
        match list(self.position.within_reach(card).values()):
            case []:
                return tr("{card.label} has no pile to its left", card=card)
            case [near]:
                return tr(
                    "{card.label} shares neither rank nor suit with {near.label}",
                    card=card,
                    near=near,
                )
            case [near, far]:
                return tr(
                    "{card.label} shares neither rank nor suit with {near.label} or {far.label}",
                    card=card,
                    near=near,
                    far=far,
                )
            case _:
                return tr("{card.label} matches no pile that it can reach", card=card)
