"""A puzzle's table: the row in the middle, with the matches of the pinned cards below it."""

from pygame import Rect

from engine.cards import Card
from engine.skip3.puzzles.links import matches_of
from engine.skip3.rules import Move
from game.scenes.row import layout
from game.scenes.row.board import RowBoard
from game.scenes.row.reasoning.brackets import LANE, Brackets
from game.scenes.row.reasoning.reasons import listed
from game.table.board import Emphasis
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import tag
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, MUTED, TEXT
from game.words import tr

MOST_PINS = 3
# With larger cards, several rows would leave no room for an arrow.
_PLACES_AMONG_ROWS = 11
# The space kept above and below the row besides its lanes, in layout units (see `Theme.px`).
_MARGIN = 8


class PuzzleBoard(RowBoard):
    pins: tuple[Card, ...] = ()
    """The cards whose matches stay drawn."""
    places: int | None = None
    """A number of places to lay the row out in from the left, so that it lines up with another."""

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        self.area = area
        piles = self.position.score
        # The cards keep their starting size and places until the puzzle is solved.
        sized_for = self.places or (piles if self.position.is_won else self.history.start.score)
        capacity = max(sized_for, _PLACES_AMONG_ROWS if self.places else layout.SHORTEST)
        theme = layout.for_marks(theme, area.inflate(0, -2 * theme.px(_MARGIN)), capacity)
        self.marks_scale = theme.scale
        room = area.inflate(0, -2 * theme.px(_MARGIN))
        places = layout.pile_rects(theme, room, capacity, sized_for, is_centred=True)
        row = places[0].unionall(places)
        rects = places[:piles]
        middle = placed_rect(row.size, center=(area if self.places else theme.table).center)
        # In a low window the row rises to make room for the brackets.
        lanes = theme.px(LANE * (len(self.pins) + 1) + 2 * _MARGIN)
        middle.bottom = min(middle.bottom, area.bottom - lanes)
        down = middle.clamp(room).top - row.top
        return self.stacked_at([rect.move(0, down) for rect in rects])

    def account_of(self, card: Card) -> str:
        others = matches_of(card, self.position.tops)
        matching = tr("matches {cards}", cards=listed(others)) if others else tr("no match")
        pinned = [tr("pinned")] if card in self.pins else []
        return ", ".join([super().account_of(card), matching, *pinned])

    def draw_under(self, canvas: Canvas) -> None:
        """Draw nothing, since a short row needs no track."""

    def draw_over(self, canvas: Canvas, emphasis: Emphasis) -> None:
        """Draw the matches of each pinned card and of `attention`, and the piles in its reach."""
        position = self.position
        (attention, _, has_hint) = emphasis
        if position.is_won or has_hint:
            return
        pins = [card for card in self.pins if card in position.tops]
        brackets = Brackets(canvas, self)
        for lane, card in enumerate(pins):
            brackets.matches(card, TEXT, lane, is_pinned=True)
        if attention is None or attention not in position.tops:
            return
        if attention not in pins:
            brackets.matches(attention, MUTED, len(pins))
        for reach, top in position.within_reach(attention).items():
            above = self.table.home_of(top).move(0, -canvas.theme.px(9)).midtop
            if Move(attention, top) in position.pile_moves():
                tag(canvas, str(reach), ACCENT, Glyph.TICK, midbottom=above)
            else:
                tag(canvas, str(reach), midbottom=above)
