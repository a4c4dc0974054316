"""FreeCell."""

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.freecell.rules import CELLS, COLUMNS, Move, Position, Refusal, fits
from engine.history import History
from engine.solving import Verdict
from game.scenes.freecell.board import CellBoard
from game.scenes.freecell.help import pages
from game.scenes.freecell.settings import AUTO_HOME
from game.solitaire.numbers import name_of
from game.solitaire.result import Result
from game.solitaire.scene import SolitaireScene
from game.ui.pages import Page, Topic
from game.words import explained, tr, tr_n


class FreeCellScene(SolitaireScene[Position, Move]):
    pace = 0.11

    def make_board(self, history: History[Position, Move]) -> CellBoard:
        return CellBoard(self.host.settings, history)

    def click(self, card: Card) -> None:
        if moves := self._useful_moves(card):
            self.propose(moves[0])

    def enter_on(self, card: Card) -> None:
        moves = self._useful_moves(card)
        if len(moves) > 1:
            self.host.status.hush()
            self.picker.ask(card)
        elif moves:
            self.propose(moves[0])

    def on_key(self, key: str) -> bool:
        if super().on_key(key):
            return True
        if self.picker.is_engaged or self.position.is_over:
            return False
        if key == "Space" and self.picker.focus:
            self.click(self.picker.focus)
        elif key.lower() in COLUMNS + CELLS and (cards := self.position.at(key.lower())):
            self.picker.focus = cards[-1]
        else:
            return False
        return True

    def table_keys(self) -> list[Topic]:
        return [
            Topic(tr("Arrows"), tr("Go from card to card")),
            Topic("1–8, A–D", tr("Go to a column or a cell")),
            Topic("Space", tr("Send to the best place")),
            Topic("Enter", tr("Choose where it goes")),
        ]

    def automatic_step(self) -> Move | None:
        position = self.position
        if position.is_as_good_as_won:
            return position.safe_move() or next(iter(position.moves_home()), None)
        return position.safe_move() if self.host.settings[AUTO_HOME] else None

    def is_routine(self, position: Position, step: Move) -> bool:
        return step == position.safe_move()

    def result(self) -> Result:
        new_game, restart = self.starter.new_game_action(), self.starter.restart_action()
        if self.position.is_won:
            detail = tr_n(
                "All 52 cards are home, in {count} move.",
                "All 52 cards are home, in {count} moves.",
                self.playthrough.history.cursor,
            )
            return Result(tr("You won!"), detail, [new_game, restart])
        detail = tr_n(
            "{count} card is not home.", "{count} cards are not home.", self.position.score
        )
        return Result(tr("No move is left"), detail, [*self.rescue_actions(), restart, new_game])

    def help_pages(self) -> list[Page]:
        return pages()

    def prompt(self) -> str:
        if card := self.picker.asking:
            return tr("Where does {card.label} go? Press its key, or Left, Right, Enter", card=card)
        if self.position.is_won:
            return tr("Well played")
        if self.position.is_over:
            return tr("The game is over")
        if self.coach and self.coach.shows_verdict and self.coach.verdict is Verdict.NOT_WINNABLE:
            has_begun = self.playthrough.history.can_undo
            return (
                tr("This game can no longer be won") if has_begun else tr("This deal cannot be won")
            )
        if self.picker.focus:
            return tr("Space sends the card to its best place; Enter lets you choose")
        return tr("Drag a card or a run, or click it to send it to its best place")

    def heading(self) -> str:
        return tr("FreeCell, {deal}", deal=name_of(self.playthrough.order))

    def caption(self) -> str:
        return tr_n(
            "Skip-3 – {game}: {count} card to go",
            "Skip-3 – {game}: {count} cards to go",
            self.position.score,
            game=self.heading(),
        )

    def _useful_moves(self, card: Card) -> list[Move]:
        """The best first. With none, the player is told why."""
        try:
            if moves := list(self.board.useful_drops(card)):
                return moves
            self._explain(card)
        except IllegalMoveError as error:
            self.host.status.refuse(explained(error))
        return []

    def _explain(self, card: Card) -> None:
        """Raises the rules' own reason if the run has a place but is too long for it."""
        position = self.position
        for move in self.board.drops(card):
            if move.target in COLUMNS and not position.is_idle(move):
                there = position.at(move.target)
                if not there or fits(card, there[-1]):
                    position.after(move)
        raise IllegalMoveError.because(Refusal.NOWHERE_TO_GO, card=card)
