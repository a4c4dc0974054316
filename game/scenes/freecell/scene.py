"""FreeCell."""

from typing import TYPE_CHECKING

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.freecell.rules import CELLS, COLUMNS, Move, Position, fits
from engine.freecell.solver import solve_freecell
from engine.solving import Verdict
from game.dialogs.help import Page
from game.scenes.freecell.board import CellBoard
from game.scenes.freecell.help import PAGES
from game.solitaire.coach import LiveCoach
from game.solitaire.playthrough import Play
from game.solitaire.result import Result
from game.solitaire.scene import SolitaireScene
from game.storage.settings import AUTO_HOME
from game.wording import counted, deal_name

if TYPE_CHECKING:
    from game.app import App


class FreeCellScene(SolitaireScene[Position, Move]):
    pace = 0.11
    winnable_deal = "A deal that can be won"

    def __init__(self, app: "App", play: Play[Position, Move]) -> None:
        super().__init__(app, play, CellBoard(app.settings, play))
        self.coach = LiveCoach(self, solve_freecell)

    def click(self, card: Card) -> None:
        if moves := self._useful_moves(card):
            self.take(moves[0])

    def enter_on(self, card: Card) -> None:
        moves = self._useful_moves(card)
        if len(moves) > 1:
            self.hush()
            self.picker.ask(card)
        elif moves:
            self.take(moves[0])

    def on_key(self, key: str) -> bool:
        if super().on_key(key):
            return True
        if self.picker.is_engaged or self.position.is_over:
            return False
        if key == "Space" and self.picker.focus:
            self.click(self.picker.focus)
        elif key.lower() in COLUMNS + CELLS and (cards := self.position.at(key.lower())):
            self.picker.focus, self.focused = cards[-1], None
        else:
            return False
        return True

    def automatic_step(self) -> Move | None:
        position = self.position
        if self.history.cursor == 0 and self.board.table.is_moving:
            return None
        if position.is_as_good_as_won:
            return position.safe_move() or next(iter(position.moves_home()), None)
        return position.safe_move() if self.app.settings[AUTO_HOME] else None

    def is_routine(self, position: Position, step: Move) -> bool:
        return step == position.safe_move()

    def result(self) -> Result:
        if self.position.is_won:
            moves = counted(self.history.cursor, "move")
            detail = f"All 52 cards are home, in {moves}."
            return Result("You won!", detail, [self.new_game_action(), self.restart_action()])
        actions = [*self.coach.rescue_actions(), self.restart_action(), self.new_game_action()]
        return Result("No move is left", f"{self.position.score} cards are not home.", actions)

    def help_pages(self) -> list[Page]:
        return PAGES

    def prompt(self) -> str:
        if self.picker.asking:
            return f"Where does {self.picker.asking.label} go? Press its key, or Left, Right, Enter"
        if self.position.is_won:
            return "Well played"
        if self.position.is_over:
            return "The game is over"
        if self.coach.verdict is Verdict.NOT_WINNABLE:
            return f"This {'game can no longer' if self.history.can_undo else 'deal cannot'} be won"
        if self.picker.focus:
            return "Space sends the card to its best place; Enter lets you choose"
        return "Drag a card or a run, or click it to send it to its best place"

    def heading(self) -> str:
        return f"{super().heading()}, {deal_name(self.play.deal.number)}"

    def caption(self) -> str:
        return f"{super().caption()}: {counted(self.position.score, 'card')} to go"

    def _useful_moves(self, card: Card) -> list[Move]:
        """The best first. With none, the player is told why."""
        try:
            legal = self.board.legal_drops(card)
            moves = [move for move in legal if not self._changes_nothing(move)]
            if not moves:
                self._explain(card)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return []
        return moves

    def _changes_nothing(self, move: Move) -> bool:
        """From one cell to another, or a whole column to an empty one."""
        position, alike = self.position, CELLS if move.source in CELLS else COLUMNS
        return move.target in position.vacant(alike) and move.size == len(position.at(move.source))

    def _explain(self, card: Card) -> None:
        """Raises the rules' own reason if the run has a place but is too long for it."""
        position = self.position
        for move in self.board.drops(card):
            if move.target in COLUMNS and not self._changes_nothing(move):
                there = position.at(move.target)
                if not there or fits(card, there[-1]):
                    position.after(move)
        raise IllegalMoveError(f"{card.label} has nowhere to go")
