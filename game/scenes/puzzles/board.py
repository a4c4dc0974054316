"""A puzzle's table: the row in the middle, and brackets that show which cards match which."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from engine.cards import Card
from engine.skip3.puzzles.proofs import Link, Scarce, Split, matches_of
from engine.skip3.rules import Move
from game.scenes.skip3 import layout
from game.scenes.skip3.board import RowBoard
from game.table import marks
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import tag
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, MUTED, TEXT, WARNING, Paint
from game.words import tr

# In layout units (see `Theme.px`): the distance from a bracket to its cards, and the space kept
# for brackets above and below the row.
_BRACKET_GAP, _MARGIN = 34, 16


class PuzzleBoard(RowBoard):
    clue: Scarce | Link | None = None
    """A hint's clue, which is drawn in place of the matches of the card in focus."""

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        self.area = area
        # The cards keep their starting size until the puzzle is solved.
        sized_for = self.position if self.position.is_won else self.history.start
        capacity = max(sized_for.score, layout.SHORTEST)
        theme = layout.for_marks(theme, area.inflate(0, -2 * theme.px(_MARGIN)), capacity)
        self.marks_scale, room = theme.scale, area.inflate(0, -2 * theme.px(_MARGIN))
        rects = layout.pile_rects(theme, room, capacity, self.position.score)
        row = rects[0].unionall(rects)
        down = placed_rect(row.size, center=theme.table.center).clamp(room).top - row.top
        return self.stacked_at([rect.move(0, down) for rect in rects])

    def account_of(self, card: Card) -> str:
        others = matches_of(card, self.position.tops)
        matching = tr("matches {cards}", cards=listed(others)) if others else tr("no match")
        return f"{super().account_of(card)}, {matching}"

    def draw_under(self, canvas: Canvas) -> None:
        """Draw nothing, since a short row needs no pile counter."""

    def draw_over(self, canvas: Canvas, attention: Card | None, at_rest: bool) -> None:
        """Draw the hint's clue if there is one, or else the matches of the `attention` card.

        The piles within that card's reach are also tagged with their distance from it.
        """
        position = self.position
        if self.clue:
            self._draw_clue(canvas, self.clue)
            return
        if attention is None or attention not in position.tops or position.is_won:
            return
        self.draw_matches(canvas, attention, TEXT)
        for reach, top in position.within_reach(attention).items():
            above = self.table.home_of(top).move(0, -canvas.theme.px(9)).midtop
            if Move(attention, top) in position.pile_moves():
                tag(canvas, str(reach), ACCENT, Glyph.TICK, midbottom=above)
            else:
                tag(canvas, str(reach), midbottom=above)

    def draw_matches(self, canvas: Canvas, card: Card, ink: Paint) -> None:
        """Join a card to all its matches, and tag each with the suit or rank that they share."""
        others = matches_of(card, self.position.tops)
        self.draw_bracket(canvas, (card, *others), ink)
        for other in others:
            shared = card.suit.symbol if other.suit is card.suit else card.rank.code
            tag(canvas, shared, ink, center=self._foot(canvas.theme, other))
        if not others:
            tag(canvas, tr("no match"), WARNING, center=self._foot(canvas.theme, card))

    def _draw_clue(self, canvas: Canvas, clue: Scarce | Link) -> None:
        marks.movable_ring(canvas, self.table.home_of(clue.card))
        if isinstance(clue, Scarce):
            self.draw_matches(canvas, clue.card, ACCENT)
        else:
            self.draw_bracket(canvas, (clue.card, *clue.split.few), ACCENT)
            self.draw_bracket(canvas, (clue.card, *clue.split.others), MUTED, is_above=True)

    def draw_dead_end(self, canvas: Canvas, split: Split | None) -> None:
        """Show why the row is lost.

        Mark the two groups of `split`, which can never join. If `split` is None, put a cross under
        every pile, since none can move.
        """
        if split is None:
            for card in self.position.tops:
                tag(canvas, "", WARNING, Glyph.CLOSE, center=self._foot(canvas.theme, card))
            return
        for card in split.others:
            marks.dim(canvas, self.table.home_of(card))
        for card in split.few:
            marks.ring(canvas, self.table.home_of(card), WARNING, line=4, gap=1)
        if len(split.few) == 1:
            self.draw_matches(canvas, split.few[0], WARNING)
        else:
            self.draw_bracket(canvas, split.few, WARNING)
            self.draw_bracket(canvas, split.others, MUTED, is_above=True)

    def draw_bracket(
        self, canvas: Canvas, cards: Sequence[Card], ink: Paint, is_above: bool = False
    ) -> None:
        """Join some cards with a line that runs below the row, or above it."""
        px, rects = canvas.theme.px, [self.table.home_of(card) for card in cards]
        thickness, gap = max(2, px(3)), self._bracket_gap(canvas.theme, rects[0])
        rects.sort(key=lambda rect: rect.top)
        for _, line in groupby(rects, key=lambda rect: rect.top):
            size = (thickness, px(18) if is_above else gap - rects[0].width // 9)
            stubs = [
                placed_rect(size, midbottom=rect.move(0, -px(7)).midtop)
                if is_above
                else placed_rect(size, midbottom=rect.move(0, gap).midbottom)
                for rect in line
            ]
            span = stubs[0].unionall(stubs)
            level = span.top if is_above else span.bottom - thickness
            for part in (*stubs, Rect(span.left, level, span.width, thickness)):
                canvas.fill(part, ink)

    def _bracket_gap(self, theme: Theme, card: Rect) -> int:
        """Return how far below its cards a bracket runs: closer if the row has several lines."""
        is_wrapped = self.history.start.score > layout.ONE_LINE
        return card.width // 9 + theme.px(_BRACKET_GAP // 3 if is_wrapped else _BRACKET_GAP - 10)

    def _foot(self, theme: Theme, card: Card) -> tuple[int, int]:
        rect = self.table.home_of(card)
        return rect.centerx, rect.bottom + self._bracket_gap(theme, rect)


def listed(cards: Sequence[Card]) -> str:
    return ", ".join(card.label for card in cards)
