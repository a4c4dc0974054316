"""FreeCell's clicks and keys. Dragging is left to the `Picker` that all solitaire games share."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from engine.cards import Card
from engine.freecell.rules import CELLS, COLUMNS, Move, Position
from game.scenes.freecell.board import CellBoard
from game.scenes.freecell.entries import CLICK_TO_PLACE
from game.table import marks
from game.table.look import CardLook
from game.table.picker import Picker
from game.ui.drawing.canvas import Canvas
from game.ui.host import Host
from game.words import tr, tr_statement


class CellInput:
    def __init__(
        self,
        host: Host,
        board: CellBoard,
        picker: Picker[Position, Move],
        propose: Callable[[Move, bool], None],
    ) -> None:
        self._host = host
        self._board = board
        self._picker = picker
        self._propose = propose
        self.peeked: Card | None = None
        """The card that is drawn on top of all others while the right mouse button is held."""

    @property
    def needed(self) -> Card | None:
        """Return the card that the foundation under the pointer needs next, to highlight it.

        Return None while cards are moving or the player is in the middle of a move.
        """
        pointer = self._picker.pointer
        is_still = not self._board.table.is_moving
        is_at_rest = is_still and not (self._picker.dragged or self._picker.asking)
        return self._board.needed_at(pointer) if pointer and is_at_rest else None

    def click(self, card: Card) -> None:
        if not self._host.settings[CLICK_TO_PLACE]:
            self._send_to_best_place(card)
        elif self._useful_moves(card):
            self._host.status.hush()
            self._picker.ask(card)

    def choose_place(self, card: Card) -> None:
        """Ask the player where `card` should go. If it has only one move, make that move."""
        moves = self._useful_moves(card)
        if len(moves) > 1:
            self._host.status.hush()
            self._picker.ask(card)
        elif moves:
            self._propose(moves[0], True)

    def send_all_home(self) -> None:
        """Move every card that can go to the foundations. A single undo takes them all back."""
        if not self._board.position.moves_home():
            self._host.status.refuse(tr("No card can go home"))
        is_first = True
        while moves := self._board.position.moves_home():
            self._propose(moves[0], is_first)
            is_first = False

    def on_key(self, key: str) -> bool:
        picker = self._picker
        position = self._board.position
        if picker.is_engaged or position.is_over:
            return False
        if key == "Space" and picker.focus:
            self._send_to_best_place(picker.focus)
        elif key.lower() in COLUMNS + CELLS and (cards := position.at(key.lower())):
            picker.focus = cards[-1]
        else:
            return False
        return True

    def on_event(self, event: Event) -> bool:
        """Handle a right-click or a double-click. Return True if no other handler should see it."""
        is_down = event.type == pygame.MOUSEBUTTONDOWN
        if event.type == pygame.MOUSEBUTTONUP:
            self.peeked = None
        elif is_down and event.button == pygame.BUTTON_RIGHT and not self._picker.is_engaged:
            card = self._board.table.card_at(event.pos)
            position = self._board.position
            is_covered = any(card in position.at(column)[:-1] for column in COLUMNS)
            self.peeked = card if is_covered else None
            if self.peeked is None and not self._board.position.is_over:
                self.send_all_home()
        asking = self._picker.asking
        if self._is_a_second_click(event) and asking and asking == self._picker.hovered:
            self._picker.cancel()
            self._send_to_best_place(asking)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        if card := self.needed:
            marks.light_up(canvas, self._board.part_in_view(card), strong=True)
        table = self._board.table
        if card := self.peeked or self._picker.held:
            look = CardLook.chosen(self._host.settings, column=True)
            look.draw(canvas, card, table.rect_of(card), lift=0.5)

    def _is_a_second_click(self, event: Event) -> bool:
        """Return whether `event` ends a double-click, whose second press was no hold or drag."""
        is_up = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        return is_up and self._host.is_double_click and not self._picker.held

    def _send_to_best_place(self, card: Card) -> None:
        if moves := self._useful_moves(card):
            self._propose(moves[0], True)

    def _useful_moves(self, card: Card) -> list[Move]:
        """Return the card's moves, the best first. If it has none, tell the player why."""
        if why := self._board.position.why_stuck(card):
            self._host.status.refuse(tr_statement(why))
            return []
        return list(self._board.useful_drops(card))
