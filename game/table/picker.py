"""Turns the pointer and the keyboard into moves: dragging, clicking and choosing a target."""

import math
from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple

import pygame
from pygame.event import Event

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.history import P, S
from game.desktop.window.input import DIRECTIONS
from game.table import marks
from game.table.board import BoardView, Drop
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import overlap
from game.ui.speech.spoken import Spot
from game.words import explained, tr


class _Press(NamedTuple):
    card: Card
    point: Pixel


class Picker(Generic[P, S]):
    """Lets the player pick a card and its target with the pointer or the keyboard.

    The picker passes each move to `propose` and never plays it, so the engine decides what is
    legal. A picked card is in one of three states: pressed, `dragged` once the pointer has moved,
    or `asking` while the player chooses among its targets.
    """

    def __init__(
        self,
        board: BoardView[P, S],
        propose: Callable[[S], object],
        click: Callable[[Card], object],
        refuse: Callable[[str], object],
    ) -> None:
        self._board = board
        self._propose, self._click, self._refuse = propose, click, refuse
        self.enter = click
        """The function that Enter calls with the focused card. A game may replace it."""
        self._press: _Press | None = None
        self.pointer: Pixel | None = None
        self._choice = 0
        self._shows_keys = True
        self.dragged: Card | None = None
        self.asking: Card | None = None
        self.focus: Card | None = None

    @property
    def is_engaged(self) -> bool:
        return bool(self._press or self.asking)

    @property
    def hovered(self) -> Card | None:
        return self._board.table.card_at(self.pointer) if self.pointer else None

    @property
    def pointed_at(self) -> Card | None:
        """The card that has the keyboard's focus, or else the one under the pointer."""
        return self.focus or self.hovered

    @property
    def candidate(self) -> S | None:
        """The move that the player seems about to make."""
        board = self._board
        if active := self.dragged or self.asking:
            return self._favourite(board.useful_drops(active))
        card = self.pointed_at
        return (
            next(iter(board.useful_drops(card)), None) if card and card in board.handles() else None
        )

    def spots(self) -> list[Spot]:
        """Return the cards, and any targets being offered, as items for a screen reader.

        While the player is choosing a target, the selected target is marked as focused.
        """
        board, focus = self._board, self.focus
        spots = [
            Spot(
                card,
                board.account_of(card),
                board.table.home_of(card),
                partial(self.enter, card),
                card == focus,
            )
            for card in board.handles()
        ]
        choices = board.useful_drops(self.asking) if self.asking else {}
        for move, drop in choices.items():
            name = ", ".join((board.describe(move), tr("Press {key}", key=drop.key)))
            is_chosen = move == self._favourite(choices)
            spots.append(Spot(move, name, drop.spot, partial(self._propose, move), is_chosen))
        return spots

    def cancel(self) -> None:
        self._press = self.dragged = self.asking = None
        self._board.table.release()

    def forget_pointer(self) -> None:
        self.pointer = None

    def ask(self, card: Card, shows_keys: bool = True) -> None:
        """Light up the card's targets, for the player to choose one."""
        self.asking, self._choice, self._shows_keys = card, 0, shows_keys

    def refocus(self, card: Card | None) -> None:
        """After the position has changed, keep the keyboard's focus on a card that can take it."""
        handles = self._board.handles()
        if self.focus and handles:
            self.focus = next(each for each in (card, self.focus, handles[-1]) if each in handles)

    def on_event(self, event: Event, double_click: bool) -> None:
        if event.type == pygame.WINDOWLEAVE:
            self.forget_pointer()
        elif event.type == pygame.MOUSEMOTION:
            self.pointer = event.pos
            self._moved(event.pos, held=event.buttons[0])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.cancel()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed(event.pos, double_click)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._released(event.pos, double_click)

    def on_key(self, key: str) -> bool:
        if key == "Esc" and self.is_engaged:
            self.cancel()
            return True
        if self.asking:
            return self._answer(self._board.useful_drops(self.asking), key)
        if key == "Enter":
            if self.focus:
                self.enter(self.focus)
            else:
                self.focus_on_a_move()
            return True
        if self._press or key not in DIRECTIONS or not self._board.handles():
            return False
        self.pointer = None
        if self.focus and self.focus in self._board.handles():
            self.focus = self._board.next_handle(self.focus, DIRECTIONS[key])
        else:
            self.focus_on_a_move()
        return True

    def focus_on_a_move(self) -> None:
        board = self._board
        cards = (board.moving_card(board.position, move) for move in board.position.legal_moves())
        self.focus = next(chain(filter(None, cards), board.handles()), None)

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole table, marking what the player is pointing at or holding."""
        board, table = self._board, self._board.table
        active = self.dragged or self.asking
        drops_of = board.legal_drops if self.dragged else board.useful_drops
        targets = drops_of(active) if active else {}
        focus = self.focus if self.focus in board.handles() and not board.position.is_over else None
        board.draw_under(canvas)
        table.draw_layer(canvas, flying=False)
        favourite = self._favourite(targets)
        for move, drop in targets.items():
            marks.light_up(canvas, drop.spot, strong=move == favourite)
        attention = None if board.has_arrow else active or focus or self.hovered
        board.draw_over(canvas, attention, at_rest=not active)
        if self.asking:
            board.draw_focus(canvas, self.asking)
            for drop in targets.values() if self._shows_keys else ():
                board.draw_key(canvas, drop)
        elif focus and not active:
            board.draw_focus(canvas, focus)
        table.draw_layer(canvas, flying=True)

    def _favourite(self, targets: dict[S, Drop]) -> S | None:
        if self.dragged:
            return self._most_covered(self.dragged, targets)
        return list(targets)[self._choice] if targets else None

    def _most_covered(self, card: Card, drops: dict[S, Drop]) -> S | None:
        held = self._board.table.rect_of(card)
        covered = {move: overlap(held, drop.zone) for move, drop in drops.items()}
        touched = [move for move in covered if covered[move]]
        return max(touched, key=covered.__getitem__, default=None)

    def _answer(self, targets: dict[S, Drop], key: str) -> bool:
        moves = list(targets)
        by_key = {drop.key: move for move, drop in targets.items()}
        if key in DIRECTIONS:
            across = sorted(moves, key=lambda move: targets[move].spot.topleft)
            place = across.index(moves[self._choice]) + sum(DIRECTIONS[key])
            self._choice = moves.index(across[place % len(across)])
        elif key in ("Enter", "Space", *by_key):
            self._propose(by_key.get(key, moves[self._choice]))
        else:
            return False
        return True

    def _pressed(self, point: Pixel, double_click: bool) -> None:
        self.pointer, self.focus = point, None
        asking = self.asking
        if asking and double_click:
            return
        self.cancel()
        card = self._board.table.card_at(point)
        if asking:
            for move, drop in self._board.useful_drops(asking).items():
                if drop.zone.collidepoint(point):
                    self._propose(move)
                    return
        if card and card != asking:
            self._press = _Press(card, point)

    def _moved(self, point: Pixel, held: bool) -> None:
        if self.asking:
            for index, drop in enumerate(self._board.useful_drops(self.asking).values()):
                if drop.zone.collidepoint(point):
                    self._choice = index
        if self._press is None:
            return
        card, start = self._press
        if not held:
            # The mouse button was released outside the window, so no event reported it.
            self.cancel()
        elif self.dragged or (self._is_a_drag(card, start, point) and self._lift(card)):
            self._board.table.pull((point[0] - start[0], point[1] - start[1]))

    def _is_a_drag(self, card: Card, start: Pixel, point: Pixel) -> bool:
        """Return whether the pointer has moved too far since the press for this to be a click."""
        return math.dist(point, start) > max(6, self._board.table.home_of(card).width / 25)

    def _lift(self, card: Card) -> bool:
        try:
            self._board.table.lift(self._board.lifted_with(card))
        except IllegalMoveError as error:
            self.cancel()
            self._refuse(explained(error))
            return False
        self.dragged = card
        return True

    def _released(self, point: Pixel, double_click: bool) -> None:
        self._moved(point, held=True)
        if self._press is None:
            return
        card, dragged = self._press.card, self.dragged
        move = self._dropped(card) if dragged else None
        self.cancel()
        if move is not None:
            self._propose(move)
        elif not dragged and not double_click:
            self._click(card)

    def _dropped(self, card: Card) -> S | None:
        """Return the legal move whose drop zone the dragged card overlaps most.

        If it overlaps none, return the illegal move that it overlaps most, so that the player can
        be told why that move is refused. Return None if there is neither.
        """
        board = self._board
        legal = self._most_covered(card, board.legal_drops(card))
        return legal if legal is not None else self._most_covered(card, board.drops(card))
