"""Makes a chain something to see and hear: a count that grows, rising notes and a flourish."""

import math
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card, Suit
from engine.skip3.chains import chains_in
from engine.skip3.rules import Move
from game.desktop.sound import Cue
from game.scenes.row import layout
from game.scenes.row.board import RowBoard
from game.table.motion import ease_out
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.theme.palette import ACCENT, BAR, TEXT
from game.words import tr
from sprites.lettering import lettering
from sprites.suits import pip

SHORTEST = 2
FLOURISH_FROM = 4
# The count and the flourish grow with a chain up to this length.
_LONGEST = 12
_POP_SECONDS = 0.18
_FLOURISH_SECONDS = 0.7
_LINGER_SECONDS = 1.0
# These are in layout units: the count's type at first, and what each move adds to it.
_FIRST_TYPE = 22
_TYPE_PER_MOVE = 2.2
_PIPS_PER_MOVE = 4
_PIP_SIZE = 22
# Pips that are this far apart in angle never line up, however many there are.
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class Chain(NamedTuple):
    length: int
    card: Card
    """The card that made the last move."""

    @property
    def words(self) -> str:
        return tr("Chain of {count}", count=self.length)

    @property
    def sound(self) -> tuple[Cue, int]:
        return Cue.LONG_CHAIN if self.length >= FLOURISH_FROM else Cue.CHAIN, self.length - SHORTEST


class ChainShow:
    """Shows the chain under way on a board, and for a moment the one that has just ended."""

    def __init__(self, board: RowBoard) -> None:
        self._board = board
        self._latest: Chain | None = None
        self._age = _LINGER_SECONDS

    @property
    def under_way(self) -> Chain | None:
        """The chain since the last dealt card, if it is long enough to be called one."""
        steps = self._board.history.steps
        if steps and isinstance(steps[-1], Move) and (length := chains_in(steps)[-1]) >= SHORTEST:
            return Chain(length, steps[-1].card)
        return None

    @property
    def shown(self) -> Chain | None:
        lingering = self._latest if self._age < _LINGER_SECONDS else None
        return lingering or (None if self._board.position.is_over else self.under_way)

    def hear_a_move(self) -> None:
        self._latest = self.under_way
        self._age = 0 if self._latest else _LINGER_SECONDS

    def put_away(self) -> None:
        self._age = _LINGER_SECONDS

    def advance(self, seconds: float) -> bool:
        """Let time pass, and return whether the show is still changing."""
        is_changing = self._age < _LINGER_SECONDS
        self._age += seconds
        return is_changing

    def draw(self, canvas: Canvas) -> None:
        if not (chain := self.shown):
            return
        pile = self._board.table.home_of(chain.card)
        is_moving = self._board.settings.time_scale > 0
        if is_moving and chain.length >= FLOURISH_FROM and self._age < _FLOURISH_SECONDS:
            _draw_flourish(canvas, pile, min(chain.length, _LONGEST), self._age / _FLOURISH_SECONDS)
        swell = math.sin(math.pi * min(1, self._age / _POP_SECONDS)) / 4 if is_moving else 0
        if not self._board.position.is_over:
            self._draw_count(canvas, chain, pile, swell)

    def _draw_count(self, canvas: Canvas, chain: Chain, pile: Rect, swell: float) -> None:
        theme = canvas.theme
        area = self._board.area
        bottom = pile.top - theme.px(layout.LANE)
        size = theme.px(_FIRST_TYPE + _TYPE_PER_MOVE * (min(chain.length, _LONGEST) - SHORTEST))
        size = max(theme.px(14), min(size, (bottom - area.top) * 3 // 4))
        art = lettering(chain.words, round(size * (1 + swell)), theme.colour(ACCENT), True)
        plate = placed_rect(art.get_size(), midbottom=(pile.centerx, bottom)).inflate(size, 0)
        plate.clamp_ip(theme.table)
        canvas.box(plate, BAR, ACCENT, radius=plate.height / 2 / theme.scale, line=1.5)
        canvas.put(art, center=plate.center)


def _draw_flourish(canvas: Canvas, pile: Rect, length: int, share: float) -> None:
    """Draw pips that burst from a pile and dwindle, `share` of the way through their flight."""
    theme = canvas.theme
    count = _PIPS_PER_MOVE * (length - 1)
    reach = pile.width * (0.5 + 0.19 * length) * ease_out(share)
    size = theme.px(_PIP_SIZE * (1 - share**3)) // 2 * 2
    for number in range(count if size else 0):
        suit = list(Suit)[number % len(Suit)]
        angle = number * _GOLDEN_ANGLE
        distance = reach * (0.55 + 0.45 * number / count)
        centre = pile.move(round(distance * math.cos(angle)), round(distance * math.sin(angle)))
        ink = theme.colour(TEXT if number % 3 == 0 else ACCENT)
        canvas.put(pip(suit, size, ink), center=centre.center)
