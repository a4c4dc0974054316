"""Draws the brackets under a row that show which cards match, and count the places between."""

from collections.abc import Collection, Sequence
from itertools import groupby

from pygame import Rect

from engine.cards import Card
from engine.skip3.puzzles.links import Link, Pair, Split, distance, matches_of
from engine.skip3.rules import Move
from game.scenes.row.board import RowBoard
from game.table import marks
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import TAG_HEIGHT, tag
from game.ui.theme.palette import ACCENT, MUTED, WARNING, Paint
from game.words import tr

LANE = TAG_HEIGHT + 6
"""The distance from one bracket to the next below it, in layout units (see `Theme.px`)."""


class Brackets:
    """A pen for one frame of one board. Lanes count down from 0 below the row, and -1 is above."""

    def __init__(self, canvas: Canvas, board: RowBoard) -> None:
        self._canvas = canvas
        self._place_of = board.table.home_of
        self._tops = board.position.tops
        self._reaches = board.position.rules.reaches

    def matches(self, card: Card, ink: Paint, lane: int = 0, is_pinned: bool = False) -> None:
        """Join a card to all its matches, and tag each with its distance, ticked if in reach."""
        others = matches_of(card, self._tops)
        self.join((card, *others), ink, lane)
        for other in others:
            apart = distance((card, other), self._tops)
            look = (ACCENT, Glyph.TICK) if apart in self._reaches else (ink, None)
            tag(self._canvas, str(apart), *look, center=self._foot(other, lane))
        if not others:
            tag(self._canvas, tr("no match"), WARNING, center=self._foot(card, lane))
        elif is_pinned:
            tag(self._canvas, card.label, icon=Glyph.PIN, center=self._foot(card, lane))

    def count(self, pair: Pair, lane: int = 0, becomes: int | None = None) -> None:
        """Ring two cards, and count the places from the right one to the left one.

        `becomes` is how far apart a move that is on show would leave them.
        """
        first, last = sorted(map(self._tops.index, pair))
        is_in_reach = (becomes or last - first) in self._reaches
        ink, icon = (ACCENT, Glyph.TICK) if is_in_reach else (WARNING, None)
        self.join(pair, ink, lane)
        self.ring(pair, ink)
        for place in range(first + 1, last):
            tag(self._canvas, str(last - place), center=self._foot(self._tops[place], lane))
        whole = f"{last - first} → {becomes}" if becomes else str(last - first)
        tag(self._canvas, whole, ink, icon, center=self._foot(self._tops[first], lane))

    def link(self, link: Link, counted: Sequence[Pair], named: Collection[Card] = ()) -> None:
        """Count the places in some pairs of a link, and dim the cards that play no part in it."""
        lit = {*link.parts.few, *(match for _, match in link.pairs), *named}
        self._dim([card for card in self._tops if card not in lit])
        if (card := link.lone_card) and len(counted) > 1:
            self.ring([card], ACCENT)
            self.matches(card, MUTED)
        else:
            for lane, pair in reversed(list(enumerate(counted))):
                self.count(pair, lane)

    def covered(self, move: Move) -> None:
        """Say, under the pile that `move` made, which card it covers."""
        self.ring([move.card], WARNING)
        text = tr("covers {card.label}", card=move.onto)
        tag(self._canvas, text, WARNING, center=self._foot(move.card))

    def dead_end(self, split: Split | None) -> None:
        """Mark the two parts of `split`, or else cross out every pile as stuck."""
        if split is None or len(split.others) == 1:
            for card in self._tops:
                tag(self._canvas, "", WARNING, Glyph.CLOSE, center=self._foot(card))
            return
        self._dim(split.others)
        self.join(split.others, MUTED, lane=-1)
        self.ring(split.few, WARNING)
        if len(split.few) == 1:
            self.matches(split.few[0], WARNING)
        else:
            self.join(split.few, WARNING)
            tag(self._canvas, tr("cut off"), WARNING, center=self._foot(split.few[0]))

    def join(self, cards: Sequence[Card], ink: Paint, lane: int = 0) -> None:
        px = self._canvas.theme.px
        thickness = max(2, px(3))
        rise = px(10 if lane < 0 else 14 if lane else 20)
        feet = sorted((self._foot(card, lane) for card in cards), key=lambda foot: foot[1])
        for level, line in groupby(feet, key=lambda foot: foot[1]):
            top = level if lane < 0 else level - rise
            stubs = [Rect(x - thickness // 2, top, thickness, rise) for x, _ in line]
            span = stubs[0].unionall(stubs)
            for part in (*stubs, Rect(span.left, level - 1, span.width, thickness)):
                self._canvas.fill(part, ink)

    def ring(self, cards: Sequence[Card], ink: Paint) -> None:
        for card in cards:
            marks.ring(self._canvas, self._place_of(card), ink, line=4, gap=1)

    def _dim(self, cards: Sequence[Card]) -> None:
        for card in cards:
            marks.dim(self._canvas, self._place_of(card))

    def _foot(self, card: Card, lane: int = 0) -> Pixel:
        """Return where a lane passes a card. A row of several lines has its lanes on the cards."""
        px = self._canvas.theme.px
        rect = self._place_of(card)
        if lane < 0:
            return rect.centerx, rect.top - px(15)
        is_wrapped = self._place_of(self._tops[0]).top != self._place_of(self._tops[-1]).top
        down = 11 - lane * LANE if is_wrapped else 20 + lane * LANE
        return rect.centerx, rect.bottom + rect.width // 14 + px(down)
