"""Skip-3's board: the row of piles, the deck, and the marks that show where a pile can go."""

from collections.abc import Callable

from pygame import Rect

from engine.cards import ALL_CARDS, Card, Rank
from engine.errors import IllegalMoveError
from engine.history import History
from engine.skip3.rules import Move, Position, Refusal, Step, matches
from game.scenes.skip3 import layout
from game.scenes.skip3.entries import GROWING, MARK_MOVES
from game.storage.settings import Settings
from game.table import marks
from game.table.board import BoardView, Drop
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import tag
from game.ui.speech.spoken import spoken_row
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, MARK, MUTED, WARNING, WHITE
from game.words import tr, tr_n
from sprites.pen import faded
from sprites.shapes import rounded
from sprites.style import corner_radius


class RowBoard(BoardView[Position, Step]):
    """Places, draws and describes a Skip-3 position.

    `counters` returns the (name, value) pairs, such as the pile count, to show below the row.
    """

    def __init__(
        self,
        settings: Settings,
        history: History[Position, Step],
        counters: Callable[[Position], list[tuple[str, str]]],
    ) -> None:
        super().__init__(settings, history)
        self._counters = counters
        self.has_deck = not history.start.rules.starts_face_up
        if len(history.start.row) == len(ALL_CARDS):
            self.least_height = 380
        self.marked: Rank | None = None
        self.band = self.deck = Rect(0, 0, 0, 0)

    def shows_deck(self, position: Position) -> bool:
        return self.has_deck and not position.is_over

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        position, start = self.position, self.history.start
        row, self.band = layout.split_table(theme, area, self.shows_deck(position))
        self.deck = layout.deck_rect(self.band)
        is_fixed = False
        if len(start.row) + len(start.stock) < len(ALL_CARDS):
            capacity = max(len(start.row), layout.SHORTEST)
        elif self.has_deck:
            capacity = layout.capacity_for(len(each.row) for each in self.history.positions)
        elif self.settings[GROWING] or position.is_over:
            capacity = layout.capacity_for([len(position.row)])
        else:
            # Players remember a plan by where the cards lie, so the grid keeps its size and place.
            capacity, is_fixed = len(start.row), True
        rects = layout.pile_rects(theme, row, capacity, len(position.row), is_fixed)
        stock = [CardPlace(card, self.deck, "deck", False) for card in reversed(position.stock)]
        return stock + self.stacked_at(rects)

    def stacked_at(self, rects: list[Rect]) -> list[CardPlace]:
        """Return the place of every card in the row, given a rectangle for each pile."""
        return [
            CardPlace(card, rect, group=stack[0])
            for stack, rect in zip(self._stacks(), rects, strict=True)
            for card in stack
        ]

    def handles(self) -> list[Card]:
        return list(self.position.tops)

    def next_handle(self, card: Card, direction: tuple[int, int]) -> Card:
        if direction[1]:
            return super().next_handle(card, direction)
        tops = self.position.tops
        return tops[(tops.index(card) + direction[0]) % len(tops)]

    def lifted_with(self, card: Card) -> list[Card]:
        if card in self.position.stock:
            raise IllegalMoveError.because(Refusal.NOT_DEALT)
        return self._stacks()[self.position.place_of(card)]

    def face_of(self, card: Card) -> Rect:
        return self.table.rect_of(card)

    def drops(self, card: Card) -> dict[Step, Drop]:
        place, drops = self.position.place_of(card), dict[Step, Drop]()
        for other, top in reversed(list(enumerate(self.position.tops))):
            if top != card:
                rect = self.table.home_of(top)
                key = str(place - other) if other < place else f"Shift+{other - place}"
                drops[Move(card, top)] = Drop(rect, rect, key)
        return drops

    def moving_card(self, position: Position, move: Step) -> Card | None:
        return move.card if isinstance(move, Move) else None

    def describe(self, move: Step) -> str:
        if isinstance(move, Move):
            return tr("{card.label} onto {onto.label}", card=move.card, onto=move.onto)
        return tr("Deal a card")

    def account_of(self, card: Card) -> str:
        position = self.position
        place, last = position.place_of(card) + 1, position.score
        parts = [tr("{card.label}, pile {place} of {last}", card=card, place=place, last=last)]
        parts += [tr("the goal")] if card == position.goal else []
        parts += [tr("marked")] if card.rank is self.marked else []
        moves = (move for move in position.pile_moves() if move.card == card)
        return ", ".join([*parts, *(tr("can go onto {card.label}", card=m.onto) for m in moves)])

    def read_out(self) -> str:
        piles = tr_n("{count} pile", "{count} piles", self.position.score)
        return spoken_row(piles, self.position.tops)

    def news_of(self, before: Position, step: Step, after: Position) -> str:
        if isinstance(step, Move):
            return self.describe(step)
        return tr("Dealt {card.label}", card=after.tops[-1])

    def draw_under(self, canvas: Canvas) -> None:
        self._draw_counters(canvas)
        if self.shows_deck(self.position):
            marks.empty_place(canvas, self.deck)

    def draw_over(self, canvas: Canvas, attention: Card | None, at_rest: bool) -> None:
        position, table = self.position, self.table
        marked = self.settings[MARK_MOVES] and at_rest
        movable = {move.card for move in position.pile_moves()} if marked else set()
        attention = attention if attention in position.tops else None
        for top, depth in position.row:
            if table.is_flying(top):
                continue
            rect = table.rect_of(top)
            if top in movable:
                marks.movable_ring(canvas, rect)
            if depth > 1:
                tag(canvas, f"×{depth}", midtop=layout.tag_top(canvas.theme, rect))
            if top.rank is self.marked:
                draw_mark(canvas, rect)
            if top == position.goal:
                draw_goal(canvas, rect)
        if attention is not None:
            for reach, top in position.within_reach(attention).items():
                self._draw_reach(canvas, Move(attention, top), reach)

    def _draw_reach(self, canvas: Canvas, move: Move, reach: int) -> None:
        """Label the target of `move` with its distance, and with why the move is legal or not."""
        (card, top), rect = move, self.table.rect_of(move.onto)
        fill, icon, is_legal = None, None, move in self.position.pile_moves()
        if not is_legal:
            marks.ring(canvas, rect, MUTED, line=2, gap=2)
            why = tr("the goal") if matches(card, top) else tr("no match")
        elif top.rank is self.marked:
            marks.ring(canvas, rect, WARNING, line=5)
            fill, icon, why = WARNING, Glyph.STAR, tr("covers")
        else:
            marks.light_up(canvas, rect, strong=False)
            fill, icon = ACCENT, Glyph.TICK
            why = tr("same suit") if card.suit is top.suit else tr("same rank")
        if is_legal and (source := self.table.home_of(card)).top != self.table.home_of(top).top:
            # A target on another line is across the window, so an arrow points it out.
            marks.arrow(canvas, source.center, self.table.home_of(top).center)
        tag(canvas, why, fill, icon, midbottom=rect.move(0, -canvas.theme.px(3)).midbottom)
        tag(canvas, str(abs(reach)), fill, center=rect.midtop)

    def _draw_counters(self, canvas: Canvas) -> None:
        """Draw the counters below the row, half on each side of the deck if it is shown."""
        counters, pitch = (
            self._counters(self.position),
            min(canvas.theme.px(128), self.band.width // 4),
        )
        beside_deck = self.shows_deck(self.position)
        half = len(counters) // 2
        for index, (label, value) in enumerate(counters):
            offset = (index - (len(counters) - 1) / 2) * pitch
            if beside_deck:
                offset = (index - half + 0.5) * pitch + self.deck.width * (index >= half)
                offset -= self.deck.width / 2
            marks.counter(canvas, label, value, self.band.move(round(offset), 0).center)

    def _stacks(self) -> list[list[Card]]:
        """Return the cards in each pile, bottom card first.

        A position holds only each pile's top card and size, so the rest comes from the history.
        """
        covered: dict[Card, list[Card]] = {}
        for step in self.history.steps:
            if isinstance(step, Move):
                below = covered.pop(step.onto, [])
                covered[step.card] = [*below, step.onto, *covered.get(step.card, [])]
        return [[*covered.get(top, []), top] for top in self.position.tops]


def draw_mark(canvas: Canvas, rect: Rect) -> None:
    """Draw a tint and a star on a card whose rank the player has marked to keep uncovered."""
    canvas.put(rounded(rect.size, corner_radius(rect.width), faded(MARK, 70)), topleft=rect.topleft)
    side = max(canvas.theme.px(22), rect.width // 3)
    badge = placed_rect((side, side), bottomleft=rect.move(-side // 6, side // 6).bottomleft)
    canvas.put(rounded(badge.size, side // 2, MARK, WHITE, 1.5), topleft=badge.topleft)
    canvas.icon(Glyph.STAR, side * 7 // 10, WHITE, center=badge.center)


def draw_goal(canvas: Canvas, rect: Rect) -> None:
    marks.ring(canvas, rect, MARK, line=4)
    tag(canvas, tr("Goal"), icon=Glyph.FLAG, center=rect.center)
