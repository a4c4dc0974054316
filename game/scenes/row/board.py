"""The base class of Skip-3's boards: a row of piles, with marks that show where a pile can go."""

from itertools import combinations, pairwise

from pygame import Rect

from engine.cards import Card, Rank
from engine.errors import IllegalMoveError
from engine.history import History
from engine.skip3.rules import IllegalStep, Move, Position, Step
from game.scenes.row import layout
from game.scenes.row.entries import MARK_MOVES
from game.storage.settings import Settings
from game.table import marks
from game.table.board import BoardView, Drop, Emphasis
from game.table.table import CardPlace
from game.ui.actions import key_name
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import TAG_HEIGHT, tag, tag_width
from game.ui.speech.spoken import spoken_row
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, MARK, MUTED, STAR, WARNING, WHITE, Paint
from game.words import tr, tr_n
from sprites.pen import faded
from sprites.shapes import rounded
from sprites.style import corner_radius

_Tag = tuple[Rect, str, Paint | None, Glyph]
_STALK = 14


class RowBoard(BoardView[Position, Step]):
    """Draws and describes a Skip-3 position. A subclass decides where the piles lie."""

    has_roomy_lanes = False
    """Whether there is room above the row for tags to lie one above the other."""
    has_raised_tags = False
    """Whether they did so when the board was last drawn."""

    def __init__(self, settings: Settings, history: History[Position, Step]) -> None:
        super().__init__(settings, history)
        self.area = Rect(0, 0, 0, 0)
        """The part of the table that the row and its arrows may use."""
        self._shown_widths: dict[Card, int] = {}

    @property
    def marked(self) -> Rank | None:
        """The rank whose cards are starred."""
        return None

    @property
    def shows_depths(self) -> bool:
        return True

    @property
    def favoured_moves(self) -> list[Move]:
        """The legal moves that get the gold ring. Any others are marked more quietly."""
        return self.position.pile_moves()

    def stacked_at(self, rects: list[Rect]) -> list[CardPlace]:
        """Return the place of every card in the row, given a rectangle for each pile."""
        self._shown_widths = {
            top: min(rect.width, following.left - rect.left)
            for top, (rect, following) in zip(self.position.tops, pairwise(rects), strict=False)
            if rect.top == following.top
        }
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
            raise IllegalMoveError.because(IllegalStep.NOT_DEALT)
        return self._stacks()[self.position.place_of(card)]

    def face_of(self, card: Card) -> Rect:
        """Return the part of a pile that the next one leaves in view, where it is drawn now."""
        rect = self.table.rect_of(card)
        return rect if self.table.is_flying(card) else self._in_view(card, rect)

    def _place_of(self, card: Card) -> Rect:
        return self._in_view(card, self.table.home_of(card))

    def _in_view(self, card: Card, rect: Rect) -> Rect:
        return Rect(rect.topleft, (self._shown_widths.get(card, rect.width), rect.height))

    def drop_places(self, card: Card) -> dict[Step, Drop]:
        moves = (Move(card, top) for top in reversed(self.position.tops) if top != card)
        return {move: self._drop(move) for move in moves}

    def legal_drop_places(self, card: Card) -> dict[Step, Drop]:
        moves = (move for move in self.position.pile_moves() if move.card == card)
        return {move: self._drop(move) for move in moves}

    def _drop(self, move: Move) -> Drop:
        card, onto = map(self.position.place_of, move)
        rect = self._place_of(move.onto)
        return Drop(rect, rect, str(card - onto) if onto < card else f"Shift+{onto - card}")

    def moving_card(self, position: Position, move: Step) -> Card | None:
        return move.card if isinstance(move, Move) else None

    def describe(self, move: Step) -> str:
        if isinstance(move, Move):
            return tr("{card.label} onto {onto.label}", card=move.card, onto=move.onto)
        return tr("Deal a card")

    def account_of(self, card: Card) -> str:
        position = self.position
        place = position.place_of(card) + 1
        last = position.score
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

    def draw_over(self, canvas: Canvas, emphasis: Emphasis) -> None:
        position = self.position
        (attention, is_at_rest, has_hint) = emphasis
        self.has_raised_tags = False
        has_rings = self.settings[MARK_MOVES] and is_at_rest and not has_hint
        movable = {move.card for move in position.pile_moves() if has_rings}
        favoured = {move.card for move in self.favoured_moves} if has_rings else set()
        # A hint, a review or a replay omits the piles' card counts: its lines run where they go.
        has_depths = self.shows_depths and not has_hint and (is_at_rest or attention is not None)
        for top, depth in position.row:
            is_starred = top.rank is self.marked
            is_goal = top == position.goal
            has_depth = has_depths and depth > 1 and not self._is_a_strip(top)
            if not (has_depth or is_starred or is_goal or top in movable) or self.table.is_flying(
                top
            ):
                continue
            rect = self.face_of(top)
            if has_depth:
                canvas.part(_draw_depth, depth, layout.tag_top(rect, depth))
            if is_starred:
                _draw_tint(canvas, rect)
            if is_goal:
                draw_goal(canvas, rect)
            if top in favoured:
                marks.movable_ring(canvas, rect)
            elif top in movable:
                marks.quiet_ring(canvas, rect)
        self._draw_stars(canvas)
        if attention is not None and attention in position.tops and not position.is_over:
            self._draw_reach(canvas, attention, with_keys=not is_at_rest)

    def draw_focus(self, canvas: Canvas, card: Card, has_hint: bool) -> None:
        marks.focus_ring(canvas, self.face_of(card), is_bold=True)
        self._draw_stars(canvas)
        if not has_hint:
            marks.caret(canvas, self._caret(canvas.theme, card))

    def draw_move(
        self,
        canvas: Canvas,
        move: Step,
        name: str = "",
        is_plain: bool = False,
        is_second: bool = False,
    ) -> None:
        super().draw_move(canvas, move, name, is_plain, is_second)
        self._draw_stars(canvas)

    def draw_key(self, canvas: Canvas, drop: Drop) -> None:
        """Draw nothing, since the tag above a target already gives its key."""

    def route(self, theme: Theme, card: Card, target: Rect, is_second: bool) -> list[Pixel]:
        return layout.route(
            theme, self.area, self._piles(), (self._place_of(card), target), is_second
        )

    def _draw_stars(self, canvas: Canvas) -> None:
        """Draw the starred cards' badges. They overhang their cards, so they follow every ring."""
        for top in self.position.tops:
            if top.rank is self.marked and not self.table.is_flying(top):
                _draw_star(canvas, self.face_of(top))

    def _is_a_strip(self, card: Card) -> bool:
        """Return whether so little of a pile shows that figures under it would run together."""
        return self._place_of(card).width < self.table.home_of(card).width // 2

    def _piles(self) -> list[Rect]:
        return list(map(self._place_of, self.position.tops))

    def _caret(self, theme: Theme, card: Card) -> Rect:
        above = self._place_of(card).move(0, -theme.px(layout.LANE)).midtop
        return placed_rect((theme.px(22), theme.px(13)), midtop=above)

    def _draw_reach(self, canvas: Canvas, card: Card, with_keys: bool) -> None:
        """Tag each pile that `card` can reach with its distance, in words if they all have room.

        A pile that it can go onto gets a tick, and `with_keys` the key that chooses it.
        """
        theme = canvas.theme
        in_words = list[_Tag]()
        in_figures = list[_Tag]()
        for reach, top in self.position.within_reach(card).items():
            fill, icon = self._look_of(Move(card, top))
            words = tr("{places} to the left", places=reach)
            words = words if reach > 0 else tr("{places} to the right", places=-reach)
            figure = str(abs(reach))
            if with_keys and fill and reach < 0:
                words = figure = key_name(self._drop(Move(card, top)).key)
            above = self.face_of(top).move(0, -theme.px(layout.LANE)).midtop
            for tags, text in ((in_words, words), (in_figures, figure)):
                size = (tag_width(theme, text, icon), theme.px(TAG_HEIGHT))
                tags.append((placed_rect(size, midtop=above).clamp(theme.window), text, fill, icon))

        def fit(tags: list[_Tag]) -> bool:
            rects = [self._caret(theme, card), *(each[0].inflate(theme.space, 0) for each in tags)]
            is_slim = all(rect.width < 2 * self.table.home_of(card).width for rect in rects)
            return is_slim and not any(a.colliderect(b) for a, b in combinations(rects, 2))

        self.has_raised_tags = self.has_roomy_lanes and not fit(in_words)
        if self.has_raised_tags:
            self._draw_reach_on_stalks(canvas, card, in_words)
            return
        if tags := next(filter(fit, (in_words, in_figures)), []):
            for rect, text, fill, icon in tags:
                tag(canvas, text, fill, icon, topleft=rect.topleft)
            return
        for rect, text, fill, _ in in_figures:
            tag(canvas, text[-1], fill, center=rect.center)

    def _draw_reach_on_stalks(self, canvas: Canvas, card: Card, tags: list[_Tag]) -> None:
        """Draw tags that would collide one above the other, each on a stalk from its pile."""
        theme = canvas.theme
        piles = self.position.within_reach(card).values()
        for lane, ((rect, text, fill, icon), top) in enumerate(zip(tags, piles, strict=True)):
            foot = self.face_of(top).midtop
            # The nearer pile's tag leans right, to keep clear of the further one's stalk.
            place = rect.move(0, -theme.px(layout.LANE * lane + _STALK))
            place.left = max(place.left, foot[0] - theme.px(_STALK)) if lane == 0 else place.left
            stalk = (max(1, theme.px(2)), foot[1] - place.bottom)
            canvas.fill(placed_rect(stalk, midbottom=foot), fill or MUTED)
            tag(canvas, text, fill, icon, topleft=place.topleft)

    def _look_of(self, move: Move) -> tuple[Paint | None, Glyph]:
        """Return the colour and the icon of the tag on a pile that is in reach."""
        if move not in self.position.pile_moves():
            return None, Glyph.CLOSE
        if move.onto.rank is self.marked:
            return WARNING, Glyph.STAR
        return ACCENT if move in self.favoured_moves else MUTED, Glyph.TICK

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


def _draw_depth(canvas: Canvas, /, depth: int, top: Pixel) -> None:
    canvas.text(f"×{depth}", Type.TAG, MUTED, midtop=top)


def draw_mark(canvas: Canvas, rect: Rect) -> None:
    """Draw a tint and a star on a card whose rank the player has marked to keep uncovered."""
    _draw_tint(canvas, rect)
    _draw_star(canvas, rect)


def _draw_tint(canvas: Canvas, rect: Rect) -> None:
    canvas.put(rounded(rect.size, corner_radius(rect.width), faded(MARK, 45)), topleft=rect.topleft)
    marks.ring(canvas, rect, STAR, line=3.5, gap=1)


def _draw_star(canvas: Canvas, rect: Rect) -> None:
    side = rect.width // 2
    badge = placed_rect((side, side), bottomleft=rect.move(-side // 6, side // 6).bottomleft)
    canvas.put(rounded(badge.size, side // 2, MARK, WHITE, 1.5), topleft=badge.topleft)
    canvas.icon(Glyph.STAR, side * 7 // 10, WHITE, center=badge.center)


def draw_goal(canvas: Canvas, rect: Rect) -> None:
    marks.ring(canvas, rect, MARK, line=4)
    fits = tag_width(canvas.theme, tr("Goal"), Glyph.FLAG) <= rect.width
    tag(canvas, tr("Goal") if fits else "", icon=Glyph.FLAG, midbottom=rect.midbottom)
