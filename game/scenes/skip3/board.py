"""Skip-3's board: the row of piles, the deck, and the marks that show where a pile can go."""

from collections.abc import Callable
from itertools import combinations

from pygame import Rect

from engine.cards import Card, Rank
from engine.errors import IllegalMoveError
from engine.history import History
from engine.skip3.rules import Move, Position, Refusal, Step, matches
from game.scenes.skip3 import layout
from game.scenes.skip3.entries import GROWING, MARK_MOVES
from game.storage.settings import Settings
from game.table import marks
from game.table.board import BoardView, Drop
from game.table.table import CardPlace
from game.ui.actions import key_name
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import TAG_HEIGHT, Label, counter, tag, tag_width
from game.ui.speech.spoken import spoken_row
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, MARK, STAR, WARNING, WHITE, Paint
from game.words import tr, tr_n
from sprites.pen import faded
from sprites.shapes import rounded
from sprites.style import corner_radius

_MOST_RINGS = 4
_Tag = tuple[Rect, str, Paint | None, Glyph | None]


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
        self._is_long = len(history.start.row) + len(history.start.stock) > layout.ONE_LINE
        self.is_close_up = False
        """Whether to lay out what is left of a long row in one line, as a puzzle is."""
        self.marked: Rank | None = None
        self.ringed: set[Card] | None = None
        """The piles to ring as movable, where a guide allows only some moves."""
        self.area = self.band = self.deck = Rect(0, 0, 0, 0)

    def shows_deck(self, position: Position) -> bool:
        return self.has_deck and not (position.is_over or self.is_bare)

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        position = self.position
        self.area, self.band = layout.split_table(theme, area, self.shows_deck(position))
        if self.is_bare:
            self.area = area
        self.deck = layout.deck_rect(self.band)
        theme = layout.for_marks(theme, self.area, self._capacity())
        self.marks_scale = theme.scale
        rects = layout.pile_rects(
            theme, self.area, self._capacity(), len(position.row), self._is_fixed
        )
        stock = [CardPlace(card, self.deck, "deck", False) for card in reversed(position.stock)]
        return ([] if self.is_bare else stock) + self.stacked_at(rects)

    @property
    def _is_fixed(self) -> bool:
        """Whether the grid keeps its size and place, for players who plan by where cards lie."""
        grows = self.has_deck or self.settings[GROWING] or self.position.is_over or self.is_bare
        return self._is_long and not (grows or self.is_close_up)

    def _capacity(self) -> int:
        if self.is_close_up:
            return max(self.position.score, layout.CAPACITIES[1])
        if self._is_fixed or not self._is_long:
            return max(len(self.history.start.row), layout.SHORTEST)
        positions = (
            self.history.positions if self.has_deck and not self.is_bare else [self.position]
        )
        return layout.capacity_for(len(each.row) for each in positions)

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
        moves = (Move(card, top) for top in reversed(self.position.tops) if top != card)
        return {move: self._drop(move) for move in moves}

    def legal_drops(self, card: Card) -> dict[Step, Drop]:
        moves = (move for move in self.position.pile_moves() if move.card == card)
        return {move: self._drop(move) for move in moves}

    def _drop(self, move: Move) -> Drop:
        card, onto = map(self.position.place_of, move)
        rect = self.table.home_of(move.onto)
        return Drop(rect, rect, str(card - onto) if onto < card else f"Shift+{onto - card}")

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
        for corners in layout.bends(canvas.theme, self._piles()):
            marks.track(canvas, corners)
        if self.shows_deck(self.position):
            marks.empty_place(canvas, self.deck)

    def draw_over(self, canvas: Canvas, attention: Card | None, at_rest: bool) -> None:
        position, table = self.position, self.table
        marked = self.settings[MARK_MOVES] and at_rest and not self.has_arrow
        movable = self._movable() if marked else set()
        # A review or replay omits the piles' card counts, since an arrow may run where they go.
        is_played = at_rest or attention is not None
        if is_played and self.shows_deck(position) and position.stock and not position.can_deal:
            marks.dim(canvas, self.deck)
            if tag_width(canvas.theme, tr("move first")) <= 2 * self.deck.width:
                tag(canvas, tr("move first"), center=self.deck.center)
        attention = attention if attention in position.tops else None
        for top, depth in position.row:
            if table.is_flying(top):
                continue
            rect = table.rect_of(top)
            if top in movable:
                marks.movable_ring(canvas, rect)
            if depth > 1 and is_played and not self.is_close_up:
                tag(canvas, f"×{depth}", midtop=layout.tag_top(canvas.theme, rect))
            if top.rank is self.marked:
                draw_mark(canvas, rect)
            if top == position.goal:
                draw_goal(canvas, rect)
        if attention is not None:
            self._draw_reach(canvas, attention, with_keys=not at_rest and canvas.theme.shows_keys)

    def draw_focus(self, canvas: Canvas, card: Card) -> None:
        marks.focus_ring(canvas, self.face_of(card), is_bold=True)
        if not self.has_arrow:
            marks.caret(canvas, self._caret(canvas.theme, card))

    def draw_key(self, canvas: Canvas, drop: Drop) -> None:
        """Draw nothing, since the tag above a target already gives its key."""

    def route(self, theme: Theme, card: Card, target: Rect, is_second: bool) -> list[Pixel]:
        return layout.route(
            theme, self.area, self._piles(), (self.table.home_of(card), target), is_second
        )

    def _piles(self) -> list[Rect]:
        return [self.table.home_of(top) for top in self.position.tops]

    def _movable(self) -> set[Card]:
        if self.ringed is not None:
            return self.ringed
        movable = {move.card for move in self.position.pile_moves()}
        # Rings on half the row say nothing, and would hide the stars.
        return movable if len(movable) <= _MOST_RINGS or self.has_deck else set()

    def _caret(self, theme: Theme, card: Card) -> Rect:
        above = self.table.rect_of(card).move(0, -theme.px(layout.LANE)).midtop
        return placed_rect((theme.px(22), theme.px(13)), midtop=above)

    def _draw_reach(self, canvas: Canvas, card: Card, with_keys: bool) -> None:
        """Put one tag above each pile that `card` can reach, with its distance or its key.

        The tags also say why the move is legal or not, if there is room for that in all of them.
        """
        theme = canvas.theme
        wordings: tuple[list[_Tag], ...] = ([], [], [])
        for reach, top in self.position.within_reach(card).items():
            why, fill, icon = self._verdict(Move(card, top))
            distance = str(abs(reach))
            key = key_name(self._drop(Move(card, top)).key) if with_keys and fill else distance
            above = self.table.rect_of(top).move(0, -theme.px(layout.LANE)).midtop
            for tags, text in zip(wordings, (f"{key} · {why}", key, distance), strict=True):
                rect = placed_rect(
                    (tag_width(theme, text, icon), theme.px(TAG_HEIGHT)), midtop=above
                )
                tags.append((rect, text, fill, icon))

        def fit(tags: list[_Tag]) -> bool:
            rects = [self._caret(theme, card), *(each[0].inflate(theme.space, 0) for each in tags)]
            is_inside = all(rect.left >= 0 and rect.right <= theme.size[0] for rect in rects)
            is_slim = all(rect.width < 2 * self.face_of(card).width for rect in rects)
            return (
                is_inside
                and is_slim
                and not any(a.colliderect(b) for a, b in combinations(rects, 2))
            )

        for rect, text, fill, icon in next(filter(fit, wordings), wordings[-1]):
            tag(canvas, text, fill, icon, topleft=rect.topleft)

    def _verdict(self, move: Move) -> tuple[str, Paint | None, Glyph | None]:
        """Return why `move` is legal or not, and the colour and icon of its target's tag."""
        if move not in self.position.pile_moves():
            return tr("the goal") if matches(*move) else tr("no match"), None, None
        if move.onto.rank is self.marked:
            return tr("covers"), WARNING, Glyph.STAR
        why = tr("same suit") if move.card.suit is move.onto.suit else tr("same rank")
        return why, ACCENT, Glyph.TICK

    def labels(self, theme: Theme) -> list[Label]:
        """Return the counters below the row, half on each side of the deck if it is shown."""
        counters = self._counters(self.position) if self.band.height and not self.is_bare else []
        pitch, half, labels = min(theme.px(128), self.band.width // 4), len(counters) // 2, []
        for index, (name, value) in enumerate(counters):
            offset = (index - (len(counters) - 1) / 2) * pitch
            if self.shows_deck(self.position):
                side = 1 if index >= half else -1
                offset = (index - half + 0.5) * pitch + side * self.deck.width / 2
            labels += counter(theme, name, value, self.band.move(round(offset), 0))
        return labels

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
    canvas.put(rounded(rect.size, corner_radius(rect.width), faded(MARK, 45)), topleft=rect.topleft)
    marks.ring(canvas, rect, STAR, line=3.5, gap=1)
    side = rect.width // 2
    badge = placed_rect((side, side), bottomleft=rect.move(-side // 6, side // 6).bottomleft)
    canvas.put(rounded(badge.size, side // 2, MARK, WHITE, 1.5), topleft=badge.topleft)
    canvas.icon(Glyph.STAR, side * 7 // 10, WHITE, center=badge.center)


def draw_goal(canvas: Canvas, rect: Rect) -> None:
    marks.ring(canvas, rect, MARK, line=4)
    fits = tag_width(canvas.theme, tr("Goal"), Glyph.FLAG) <= rect.width
    tag(canvas, tr("Goal") if fits else "", icon=Glyph.FLAG, midbottom=rect.midbottom)
