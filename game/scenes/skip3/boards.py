"""Where the piles lie in Classic, which has one row and a deck, and in Open, which has a grid."""

from pygame import Rect

from engine.cards import Rank
from engine.history import History
from engine.skip3.rules import Position, Step
from game.scenes.row import layout
from game.scenes.row.bellows import Bellows, Squeezer, usual_width, whole_pitch
from game.scenes.row.board import RowBoard
from game.scenes.row.entries import GROWING
from game.solitaire.playthrough import Playthrough
from game.storage.settings import LARGE_PRINT, Settings
from game.table import marks
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.labels import Label, counter
from game.ui.theme.measures import Theme
from game.words import tr, tr_n
from sprites.faces import INDEX_WIDTH
from sprites.style import card_size

# This share of a card's width shows its rank and suit, unless they are in large print.
_STRIP = 0.25
# The row's middle lies this share of the way down the table, leaving room for a game's result.
_ROW_LEVEL = 0.4
_DECK_SHARE, _COUNTER_WIDTH = 0.8, 128


class ClassicBoard(RowBoard):
    """One row that holds still, with the deck and two counters below it."""

    deck = Rect(0, 0, 0, 0)

    @property
    def shows_deck(self) -> bool:
        return not (self.position.is_over or self.is_bare)

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        table, self.area = theme.table.inflate(-theme.space, 0), area
        lane = round(layout.LANE * layout.marks_scale_for(theme, usual_width(table.width)))
        # The area has to hold the row, a lane above and below it, and any deck.
        heights = 1 + _DECK_SHARE * self.shows_deck
        width = min(self.card_width(table.width), int((area.height - 3 * lane) / heights / 1.5))
        row = self.row_in(table.width, max(8, width))
        self.marks_scale = layout.marks_scale_for(theme, row.card_width)

        height, deck = card_size(max(8, width))[1], card_size(max(8, round(width * _DECK_SHARE)))
        below = height // 2 + 2 * lane + deck[1] * self.shows_deck
        level = max(table.top + round(table.height * _ROW_LEVEL), area.top + height * 9 // 10)
        middle = max(min(level, area.bottom - below), area.top + lane + height // 2)
        gap = min(height // 5, area.bottom - middle - below)
        self.deck = placed_rect(deck, midbottom=(table.centerx, middle + below + gap))
        stock = [
            CardPlace(card, self.deck, "deck", False) for card in reversed(self.position.stock)
        ]
        piles = self.stacked_at(row.rects(table.centerx - self.span(table.width, row) // 2, middle))
        return piles if self.is_bare else stock + piles

    def card_width(self, room: int) -> int:
        return usual_width(room)

    def span(self, room: int, row: Bellows) -> int:
        """Return the width that is kept for the row, in the middle of the table."""
        return room

    def row_in(self, room: int, width: int) -> Bellows:
        strip = INDEX_WIDTH if self.settings[LARGE_PRINT] else _STRIP
        return Squeezer(room, width, strip).after(self.history.positions)

    def draw_under(self, canvas: Canvas) -> None:
        if self.shows_deck:
            marks.empty_place(canvas, self.deck)

    def labels(self, theme: Theme) -> list[Label]:
        if not self.shows_deck:
            return []
        piles, stock = self.position.score, len(self.position.stock)
        size = (theme.px(_COUNTER_WIDTH), self.deck.height)
        left = placed_rect(size, midright=self.deck.midleft)
        right = placed_rect(size, midleft=self.deck.midright)
        return [
            *counter(theme, tr_n("Pile", "Piles", piles), str(piles), left),
            *counter(theme, tr("In deck"), str(stock), right),
        ]


class GuideBoard(ClassicBoard):
    """The guided game's row, which stays so short that its cards can be large."""

    def card_width(self, room: int) -> int:
        return room // (layout.SHORTEST + 2)

    def span(self, room: int, row: Bellows) -> int:
        return Bellows(row.card_width, (whole_pitch(row.card_width),) * layout.SHORTEST).length


class OpenBoard(RowBoard):
    """A grid that keeps its size and place, for players who plan by where the cards lie."""

    def __init__(
        self,
        game: Playthrough[Position, Step],
        settings: Settings,
        history: History[Position, Step],
    ) -> None:
        super().__init__(settings, history)
        self._game, self._band = game, Rect(0, 0, 0, 0)
        self.close_up = 0
        """The number of places in the one line that a short row is laid out in, or else 0."""

    @property
    def marked(self) -> Rank | None:
        return self._game.marked

    @property
    def shows_depths(self) -> bool:
        return not self.close_up

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        position, capacity = self.position, self._capacity()
        self.area, self._band = layout.split_table(theme, area)
        if self.is_bare or position.is_over:
            self.area, self._band.height = area, 0
        theme = layout.for_marks(theme, self.area, capacity)
        self.marks_scale, is_centred = theme.scale, self.is_bare or position.is_over
        return self.stacked_at(
            layout.pile_rects(theme, self.area, capacity, position.score, is_centred)
        )

    def labels(self, theme: Theme) -> list[Label]:
        piles = self.position.score
        name = tr_n("Pile", "Piles", piles)
        return counter(theme, name, str(piles), self._band) if self._band.height else []

    def _capacity(self) -> int:
        dealt, position = self.history.start.score, self.position
        if self.close_up or dealt <= layout.ONE_LINE:
            return self.close_up or dealt
        grows = self.settings[GROWING] or position.is_over or self.is_bare
        return layout.capacity_for(position.score) if grows else dealt
