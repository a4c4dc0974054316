"""Lets the player lead a card from the leading hand: by a click, a drag or the keyboard."""

import math

import pygame
from pygame.event import Event

from engine.cards import Card
from game.desktop.window.input import DIRECTIONS, HELD
from game.scenes.bridge.dealer import Dealer
from game.table.picker import WOBBLE
from game.ui.drawing.canvas import Pixel
from game.ui.host import Host
from game.words import tr


class Leading:
    """A click leads a card, and so does a drag out of its seat. A hold leads nothing."""

    def __init__(self, host: Host, dealer: Dealer) -> None:
        self._host = host
        self._dealer = dealer
        self._view = dealer.view
        self._chosen: Card | None = None
        self._pressed_at: Pixel | None = None
        self._is_dragging = self._is_a_hold = False

    @property
    def to_lead(self) -> Card | None:
        """The card that a click or Enter would lead now."""
        return self._chosen if self._chosen in self._hand and not self._is_dragging else None

    def cancel(self) -> None:
        self._view.table.release()
        self._chosen = self._pressed_at = None
        self._is_dragging = self._is_a_hold = False

    def on_key(self, key: str) -> bool:
        hand = self._hand
        card = self.to_lead
        if (key == "Right" and hand) or (key == "Left" and card):
            self.cancel()
            self._chosen = hand[(hand.index(card) + DIRECTIONS[key][0]) % len(hand) if card else 0]
        elif key == "Enter" and card:
            self.cancel()
            self._dealer.lead(card)
        elif self._pressed_at:
            # Any other key may change the table under the pressed card.
            self.cancel()
            return key == "Esc"
        else:
            return False
        return True

    def on_event(self, event: Event) -> None:
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == HELD:
            self._is_a_hold = True
        elif event.type == pygame.MOUSEMOTION and self._pressed_at:
            self._drag(self._pressed_at, event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self._chosen = self._view.table.card_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and is_left and not self._host.is_double_click:
            self.cancel()
            self._chosen = self._view.table.card_at(event.pos)
            self._pressed_at = event.pos
        elif event.type == pygame.MOUSEBUTTONUP and is_left and self._pressed_at:
            self._let_go(event.pos)

    @property
    def _hand(self) -> list[Card]:
        can_lead = self._dealer.progress.can_lead
        return self._view.as_shown(self._view.played.leader) if can_lead else []

    def _drag(self, start: Pixel, point: Pixel) -> None:
        if (card := self.to_lead) and math.dist(start, point) > WOBBLE * self._view.layout.card[0]:
            self._is_dragging = True
            self._view.table.lift([card])
        self._view.table.pull((point[0] - start[0], point[1] - start[1]))

    def _let_go(self, point: Pixel) -> None:
        card = self._chosen
        leader = self._view.played.leader
        was_only_held = self._is_a_hold and not self._is_dragging
        is_meant = not self._is_a_hold
        if self._is_dragging:
            is_meant = not self._view.layout.seats[leader].collidepoint(point)
        self.cancel()
        if card and is_meant and card in self._hand:
            self._dealer.lead(card)
        elif card in self._hand and was_only_held:
            self._host.status.say(tr("A hold only looks. To play a card, click it or drag it"))
        elif card and self._hand and card not in self._hand:
            self._host.status.refuse(whose_lead(leader))


def whose_lead(leader: int) -> str:
    return tr("Player {number} leads: click a card in that hand, or drag it out", number=leader + 1)
