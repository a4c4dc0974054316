"""Skip-3's table: the row, the deck, and the marks that save the player from counting."""

from collections.abc import Callable

from pygame import Rect

from engine.cards import ALL_CARDS, Card
from engine.errors import IllegalMoveError
from engine.history import History
from engine.skip3.rules import Move, Position, Refusal, Step, matches
from game.scenes.skip3 import layout
from game.scenes.skip3.settings import MARK_MOVES
from game.storage.settings import Settings
from game.table import marks
from game.table.board import Board, Drop
from game.table.table import Placement
from game.ui.canvas import Canvas
from game.ui.glyphs import Glyph
from game.ui.tags import tag
from game.ui.theme import ACCENT, MUTED, Theme
from game.words import tr


class RowBoard(Board[Position, Step]):
    """`counters` gives the figures for a position, each after its name."""

    def __init__(
        self,
        settings: Settings,
        history: History[Position, Step],
        counters: Callable[[Position], list[tuple[str, str]]],
    ) -> None:
        super().__init__(settings, history)
        self._counters = counters
        self.has_deck = not history.start.rules.starts_face_up
        self.band = self.deck = Rect(0, 0, 0, 0)

    def shows_deck(self, position: Position) -> bool:
        return self.has_deck and not position.is_over

    def lay_out(self, theme: Theme, area: Rect) -> list[Placement]:
        position, start = self.position, self.history.start
        row, self.band = layout.split_table(theme, area, self.shows_deck(position))
        self.deck = layout.deck_rect(self.band)
        if len(start.row) + len(start.stock) < len(ALL_CARDS):
            capacity = max(len(start.row), layout.SHORTEST)
        else:
            # An Open row never grows, so it can take larger cards as soon as they fit.
            so_far = self.history.positions if self.has_deck else [position]
            capacity = layout.capacity_for(len(each.row) for each in so_far)
        rects = layout.pile_rects(theme, row, capacity, len(position.row))
        return [Placement(card, self.deck, "deck", False) for card in reversed(position.stock)] + [
            Placement(card, rect, group=stack[0])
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
                drops[Move(card, top)] = Drop(rect, rect, key=str(place - other))
        return drops

    def moving_card(self, position: Position, move: Step) -> Card | None:
        return move.card if isinstance(move, Move) else None

    def describe(self, move: Step) -> str:
        if isinstance(move, Move):
            return tr("{card.label} onto {onto.label}", card=move.card, onto=move.onto)
        return tr("Deal a card")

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
        if attention is not None:
            for reach, top in position.within_reach(attention).items():
                draw_reach(canvas, table.rect_of(top), reach, attention, top)

    def _draw_counters(self, canvas: Canvas) -> None:
        """Half of the figures go on each side of the deck."""
        counters, pitch = self._counters(self.position), canvas.theme.px(128)
        beside_deck = self.shows_deck(self.position)
        half = len(counters) // 2
        for index, (label, value) in enumerate(counters):
            offset = (index - (len(counters) - 1) / 2) * pitch
            if beside_deck:
                offset = (index - half + 0.5) * pitch + self.deck.width * (index >= half)
                offset -= self.deck.width / 2
            marks.counter(canvas, label, value, self.band.move(round(offset), 0).center)

    def _stacks(self) -> list[list[Card]]:
        """The cards in each pile, lowest first. The engine counts them; the table moves them."""
        covered: dict[Card, list[Card]] = {}
        for step in self.history.steps:
            if isinstance(step, Move):
                below = covered.pop(step.onto, [])
                covered[step.card] = [*below, step.onto, *covered.get(step.card, [])]
        return [[*covered.get(top, []), top] for top in self.position.tops]


def draw_reach(canvas: Canvas, rect: Rect, reach: int, card: Card, top: Card) -> None:
    """Number a pile with how far it lies from `card`, and say whether and why the two match."""
    foot = rect.move(0, -canvas.theme.px(3)).midbottom
    if matches(card, top):
        marks.light_up(canvas, rect, strong=False)
        why = tr("same suit") if card.suit is top.suit else tr("same rank")
        tag(canvas, why, ACCENT, Glyph.TICK, midbottom=foot)
    else:
        marks.ring(canvas, rect, MUTED, line=2, gap=2)
        tag(canvas, tr("no match"), midbottom=foot)
    tag(canvas, str(abs(reach)), ACCENT if matches(card, top) else None, center=rect.midtop)
