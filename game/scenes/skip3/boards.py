"""Where the piles lie in Classic and in its guide, which have one row and a deck."""

from pygame import Rect

from game.scenes.row import layout
from game.scenes.row.bellows import Bellows, Squeezer, usual_width, whole_pitch
from game.scenes.row.board import RowBoard
from game.scenes.skip3 import classic_layout
from game.storage.settings import LARGE_PRINT
from game.table import marks
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_left, split_top
from game.ui.drawing.labels import Label, counter, large_counter
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, TEXT, WELL
from game.words import tr, tr_n
from sprites.faces import INDEX_WIDTH

# This share of a card's width shows its rank and suit, unless they are in large print.
_STRIP = 0.25
_COUNTER_WIDTH = 110


class ClassicBoard(RowBoard):
    """One row that grows to the right, with the deck and the counts below it."""

    has_roomy_lanes = True
    places: classic_layout.Places
    has_house = False
    """Whether to leave room for the house's row."""
    house_piles: int | None = None
    """The house's final piles, or 0 for no house, once the table is to show the game's ending."""

    @property
    def deck(self) -> Rect:
        return self.places.deck

    @property
    def shows_deck(self) -> bool:
        return not (self.position.is_over or self.is_bare)

    @property
    def shows_depths(self) -> bool:
        return self.house_piles is None

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        widest = self.card_width(classic_layout.row_room(theme).width)
        position = self.position
        if self.house_piles is not None:
            self.area = area
            self.places = classic_layout.at_the_end(
                theme, area, widest, position.score, self.house_piles
            )
            return self.stacked_at(classic_layout.even_rects(self.places.row, position.score))

        self.places = classic_layout.in_play(theme, area, widest, self.has_house, not self.is_bare)
        self.area = split_top(area, max(0, self.places.band.bottom - area.top))[1]
        room = self.narrowed(self.places.row, self.places.card_width)
        strip = INDEX_WIDTH if self.settings[LARGE_PRINT] else _STRIP
        row = Squeezer(room.width, self.places.card_width, strip).after(self.history.positions)
        self.marks_scale = layout.marks_scale_for(theme, row.card_width)

        to_come = (whole_pitch(row.card_width),) * len(position.stock)
        ahead = Bellows(row.card_width, row.pitches + to_come).rects(room.left, room.centery)
        self._free_places = [each for each in ahead[position.score :] if each.right <= room.right]
        stock = [CardPlace(card, self.deck, "deck", False) for card in reversed(position.stock)]
        piles = self.stacked_at(ahead[: position.score])
        return piles if self.is_bare else stock + piles

    def card_width(self, room: int) -> int:
        return usual_width(room)

    def narrowed(self, room: Rect, card_width: int) -> Rect:
        """Return the part of `room` that is kept for the row."""
        return room

    def draw_under(self, canvas: Canvas) -> None:
        if not self.shows_deck:
            return
        marks.empty_place(canvas, self.deck)
        for place in self._free_places:
            marks.free_place(canvas, place)
        bar = classic_layout.progress_bar(canvas.theme, self.deck)
        dealt = 1 - len(self.position.stock) / len(self.history.start.stock)
        canvas.box(bar, WELL, radius=2)
        if width := round(bar.width * dealt):
            canvas.box(split_left(bar, width)[0], ACCENT, radius=2)

    def labels(self, theme: Theme) -> list[Label]:
        piles = self.position.score
        count = self.places.own_count
        labels = []
        if count:
            name = tr("You") if self.has_house else tr_n("Pile", "Piles", piles)
            is_winner = self.house_piles is not None and piles <= self.house_piles
            labels += large_counter(theme, name, str(piles), count, ACCENT if is_winner else TEXT)
        if self.shows_deck:
            beside = placed_rect(
                (theme.px(_COUNTER_WIDTH), self.deck.height), midright=self.deck.midleft
            )
            labels += counter(theme, tr("In deck"), str(len(self.position.stock)), beside)
        return labels


class GuideBoard(ClassicBoard):
    """The guided game's row, which stays so short that its cards can be large."""

    def card_width(self, room: int) -> int:
        return room // (layout.SHORTEST + 2)

    def narrowed(self, room: Rect, card_width: int) -> Rect:
        length = Bellows(card_width, (whole_pitch(card_width),) * layout.SHORTEST).length
        return placed_rect((length, room.height), center=room.center)
