"""The animation for a won game: a fountain of cards and suit symbols (pips)."""

import random
from enum import Enum
from typing import NamedTuple

import pygame

from engine.cards import ALL_CARDS, Card
from game.table.look import CardLook
from game.ui.drawing.canvas import Canvas
from game.ui.theme.palette import ACCENT, TEXT
from sprites.suits import pip

_AIRBORNE_SECONDS = 2.6
_GRAVITY = 1.25


class _Piece(NamedTuple):
    """One flying card or pip. Its speeds `across` and `up` are in window sizes per second."""

    card: Card
    is_pip: bool
    launch: float
    across: float
    up: float
    spin: float


class Fanfare(Enum):
    """How big a win is: how long the fountain runs, and its sets of pips and of cards."""

    BRIEF = (0.3, 2, 0)
    FULL = (2.4, 2, 1)
    GRAND = (8.0, 10, 4)


class Celebration:
    def __init__(self, fanfare: Fanfare) -> None:
        self._launch_seconds, pips, decks = fanfare.value
        chance = random.Random()
        self._elapsed = 0.0
        self._pieces = [
            _Piece(
                card,
                is_pip,
                launch=chance.uniform(0, self._launch_seconds),
                across=chance.uniform(-0.28, 0.28),
                up=chance.uniform(1.15, 1.6),
                spin=chance.uniform(-260, 260),
            )
            for is_pip in [True] * pips + [False] * decks
            for card in ALL_CARDS
        ]

    @property
    def is_over(self) -> bool:
        return self._elapsed > self._launch_seconds + _AIRBORNE_SECONDS

    def update(self, dt: float) -> None:
        self._elapsed += dt

    def draw(self, canvas: Canvas, look: CardLook) -> None:
        theme = canvas.theme
        for piece in self._pieces:
            t = self._elapsed - piece.launch
            if not 0 < t < _AIRBORNE_SECONDS:
                continue
            if piece.is_pip:
                ink = theme.colour(ACCENT if piece.card.suit.is_red else TEXT)
                art = pip(piece.card.suit, theme.px(20), ink)
            else:
                art = look.art(piece.card, theme.px(72))
            x, y = 0.5 + piece.across * t, 1.1 - piece.up * t + _GRAVITY * t * t / 2
            centre = (round(x * theme.size[0]), round(y * theme.size[1]))
            canvas.put(pygame.transform.rotozoom(art, piece.spin * t, 1), center=centre)
