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
from game.desktop.window.input import DIRECTIONS, HELD
from game.table import marks
from game.table.board import BoardView, Drop, Emphasis
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import overlap
from game.ui.speech.spoken import SpokenItem
from game.words import tr, tr_error

# A card follows the pointer from _LIFT_PIXELS on, but the press is still a click until the pointer
# has strayed by WOBBLE card widths.
_LIFT_PIXELS = 6
WOBBLE = 0.25


class Gestures(NamedTuple):
    """What a game does when a card is clicked, has Enter pressed on it, or is held and let go."""

    click: Callable[[Card], object]
    enter: Callable[[Card], object]
    hold: Callable[[Card], object]


class _Press:
    """A press of the left button or a finger, until it is let go."""

    def __init__(self, card: Card | None, point: Pixel, is_repeated: bool) -> None:
        self.card = card
        self.point = point
        self.is_repeated = is_repeated
        """Whether this is the second press of a double click on one card."""
        self.is_lifted = self.is_a_hold = False


class Picker(Generic[P, S]):
    """Lets the player pick a card and its target with the pointer or the keyboard.

    The picker passes each move to `propose` and never plays it, so the engine decides what is
    legal. A press does nothing until it is let go, as a click, a hold or a drag. After a click, a
    card may be `asking`, while the player chooses among its targets.
    """

    def __init__(
        self,
        board: BoardView[P, S],
        propose: Callable[[S], object],
        gestures: Gestures,
        refuse: Callable[[str], object],
    ) -> None:
        self._board = board
        self._propose = propose
        self._gestures = gestures
        self._refuse = refuse
        self._press: _Press | None = None
        self.pointer: Pixel | None = None
        self._last_pressed: Card | None = None
        self._has_just_moved = False
        self._choice = 0
        self.dragged: Card | None = None
        self.asking: Card | None = None
        self.focus: Card | None = None

    @property
    def is_engaged(self) -> bool:
        return bool(self._press or self.asking)

    @property
    def held(self) -> Card | None:
        """The card that the pointer has rested on for so long that letting go plays nothing."""
        press = self._press
        return press.card if press and press.is_a_hold and not self.dragged else None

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

    def spoken_items(self) -> list[SpokenItem]:
        """Return the cards, and any targets being offered, as items for a screen reader.

        While the player is choosing a target, the selected target is marked as focused.
        """
        board = self._board
        focus = self.focus
        items = [
            SpokenItem(
                card,
                board.account_of(card),
                board.table.home_of(card),
                partial(self._gestures.enter, card),
                card == focus,
            )
            for card in board.handles()
        ]
        choices = board.useful_drops(self.asking) if self.asking else {}
        for move, drop in choices.items():
            name = ", ".join((board.describe(move), tr("Press {key}", key=drop.key)))
            is_chosen = move == self._favourite(choices)
            items.append(SpokenItem(move, name, drop.spot, partial(self._propose, move), is_chosen))
        return items

    def cancel(self) -> None:
        self._press = self.dragged = self.asking = None
        self._board.table.release()

    def forget_pointer(self) -> None:
        self.pointer = None

    def ask(self, card: Card) -> None:
        """Light up the card's targets, for the player to choose one."""
        self.asking = card
        self._choice = 0

    def refocus(self, card: Card | None) -> None:
        """After the position has changed, keep the keyboard's focus on a card that can take it."""
        handles = self._board.handles()
        if self.focus and handles:
            self.focus = next(each for each in (card, self.focus, handles[-1]) if each in handles)

    def on_event(self, event: Event, double_click: bool) -> None:
        if event.type == pygame.WINDOWLEAVE:
            self.forget_pointer()
        elif event.type == pygame.MOUSEMOTION:
            self._moved(event.pos, held=event.buttons[0])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.cancel()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed(event.pos, double_click)
        elif event.type == HELD and self._press:
            self._press.is_a_hold = True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._released(event)

    def on_key(self, key: str) -> bool:
        if key == "Esc" and self.is_engaged:
            self.cancel()
            return True
        if self.asking:
            return self._answer(self._board.useful_drops(self.asking), key)
        if key == "Enter":
            if self.focus:
                self._gestures.enter(self.focus)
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

    def draw(self, canvas: Canvas, has_hint: bool = False) -> None:
        """Draw the whole table, marking what the player is pointing at or holding."""
        board = self._board
        table = self._board.table
        active = self.dragged or self.asking
        drops_of = board.legal_drop_places if self.dragged else board.useful_drops
        targets = drops_of(active) if active else {}
        focus = self.focus if self.focus in board.handles() and not board.position.is_over else None
        board.draw_under(canvas)
        table.draw_layer(canvas, flying=False)
        favourite = self._favourite(targets)
        for move, drop in targets.items():
            marks.light_up(canvas, drop.spot, strong=move == favourite)
        attention = self.held or (None if has_hint else active or focus or self.hovered)
        board.draw_over(canvas, Emphasis(attention, not active, has_hint))
        if self.asking:
            board.draw_focus(canvas, self.asking, has_hint)
            for drop in targets.values() if focus else ():
                board.draw_key(canvas, drop)
        elif focus and not active:
            board.draw_focus(canvas, focus, has_hint)
        table.draw_layer(canvas, flying=True)

    def _favourite(self, targets: dict[S, Drop]) -> S | None:
        if self.dragged:
            return self._landing(self.dragged, targets)
        return list(targets)[self._choice] if targets else None

    def _landing(self, card: Card, legal: dict[S, Drop]) -> S | None:
        """Return the one of the `legal` drops that letting go of a dragged card makes, if any.

        A match forgives a near miss. An empty place does not, since it shows no intent.
        """
        has_vacancy = any(drop.is_vacant for drop in legal.values())
        meant = self._aimed_at(card, self._board.drop_places(card)) if has_vacancy else None
        near = {move: drop for move, drop in legal.items() if move == meant or not drop.is_vacant}
        return self._aimed_at(card, near)

    def _aimed_at(self, card: Card, drops: dict[S, Drop]) -> S | None:
        """Return the drop that the pointer is on, or else the one that `card` covers most.

        Return None if the card touches none, or has been brought back to where it lay.
        """
        table = self._board.table
        pointer = self.pointer or (-1, -1)
        held = table.rect_of(card)
        home = table.home_of(card)
        if (move := _drop_at(pointer, drops)) is not None:
            return move
        covered = {move: overlap(held, drop.zone) for move, drop in drops.items()}
        is_near_home = home.inflate(home.width // 2, home.width // 2).collidepoint(pointer)
        least = overlap(held, home) if is_near_home else 0
        touched = [move for move in covered if covered[move] > least]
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

    def _pressed(self, point: Pixel, is_double: bool) -> None:
        self._board.table.release()
        self.pointer = point
        self.focus = None
        self.dragged = None
        self._press = None
        # The second press of a gesture that has made a move would play whatever came to lie there.
        if is_double and self._has_just_moved:
            return
        card = self._board.table.card_at(point)
        self._has_just_moved = False
        self._press = _Press(card, point, is_repeated=is_double and card == self._last_pressed)
        self._last_pressed = card

    def _moved(self, point: Pixel, held: bool) -> None:
        self.pointer = point
        if self.asking:
            targets = self._board.useful_drops(self.asking)
            if (move := _drop_at(point, targets)) is not None:
                self._choice = list(targets).index(move)
        if self._press and not held:
            # The mouse button was released outside the window, so no event reported it.
            self.cancel()
        elif self._press and self._press.card:
            self._pull(self._press, self._press.card, point)

    def _pull(self, press: _Press, card: Card, point: Pixel) -> None:
        """Make the pressed card follow the pointer, and note when that has become a drag."""
        table = self._board.table
        distance = math.dist(point, press.point)
        is_far = distance > WOBBLE * table.home_of(card).width
        if not press.is_lifted and (is_far or distance > _LIFT_PIXELS):
            try:
                table.lift(self._board.lifted_with(card))
            except IllegalMoveError as error:
                if is_far:
                    self.cancel()
                    self._refuse(tr_error(error))
                return
            press.is_lifted = True
        if is_far:
            self.dragged = card
            self.asking = None
        table.pull((point[0] - press.point[0], point[1] - press.point[1]))

    def _released(self, event: Event) -> None:
        self._moved(event.pos, held=True)
        if (press := self._press) is None:
            if self._has_just_moved:
                self.forget_pointer()
            return
        move = self._dropped(press, event.pos)
        was_dragged = self.dragged
        before = self._board.position
        self._press = self.dragged = None
        self._board.table.release()
        if move is not None:
            self._propose(move)
        elif press.is_a_hold and not was_dragged:
            if press.card:
                self._gestures.hold(press.card)
            # What the hold showed stays on show, since a finger was in the way of it.
            return
        elif not (was_dragged or press.is_repeated):
            self._clicked(press)
        self._has_just_moved = self._board.position is not before
        # After a drag or a move the pointer rests on a card that it is not pointing at.
        if was_dragged or self._has_just_moved or getattr(event, "touch", False):
            self.forget_pointer()

    def _dropped(self, press: _Press, point: Pixel) -> S | None:
        """Return the move that letting go at `point` makes, or None if it is not a drop.

        A legal move comes first. An illegal one is returned so that the player can be told why.
        """
        board = self._board
        card = press.card
        if card is None or not press.is_lifted:
            return None
        legal = board.legal_drop_places(card)
        if not self.dragged:
            # A press at a card's very edge can reach its neighbour within a wobble.
            return None if self.asking else _drop_at(point, legal)
        move = self._landing(card, legal)
        return move if move is not None else self._aimed_at(card, board.drop_places(card))

    def _clicked(self, press: _Press) -> None:
        asking = self.asking
        self.asking = None
        if asking and (move := _drop_at(press.point, self._board.useful_drops(asking))) is not None:
            self._propose(move)
        elif press.card and press.card != asking:
            self._gestures.click(press.card)


def _drop_at(point: Pixel, drops: dict[S, Drop]) -> S | None:
    return next((move for move, drop in drops.items() if drop.zone.collidepoint(point)), None)
