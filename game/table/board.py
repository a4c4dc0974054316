"""The base class for a solitaire's board, which the shared drag and keyboard code works with."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from pygame import Rect

from engine.cards import Card
from engine.history import History, P, S
from game.storage.settings import Settings
from game.table import marks
from game.table.table import CardPlace, Table
from game.ui.actions import key_name
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import neighbour, placed_rect
from game.ui.drawing.labels import Label, tag, tag_width
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, FOCUS


class Drop(NamedTuple):
    """A place that a card can be moved to.

    Dropping a card on `zone` chooses this place, and so does pressing `key`. `spot` is the
    rectangle that is highlighted.
    """

    zone: Rect
    spot: Rect
    key: str
    is_vacant: bool = False
    """Whether the place is empty and takes any card, so that it must not catch a near miss."""


class Emphasis(NamedTuple):
    """What the player is busy with, which decides the marks that a board draws."""

    attention: Card | None = None
    """The card that is hovered, focused or lifted."""
    is_at_rest: bool = False
    """Whether the player could move now, and is not dragging a card or choosing its target."""
    has_hint: bool = False
    """Whether a hint is on the table. If so, marks that would clash with it are left out."""


class BoardView(ABC, Generic[P, S]):
    """Lays out and draws the current position of a solitaire. It never changes the game."""

    marks_scale: float | None = None
    """The scale of the tags and arrows, where large text would leave the cards too little room."""
    is_bare = False
    """Whether to leave out all but the cards in play, to make room for a review."""

    def __init__(self, settings: Settings, history: History[P, S]) -> None:
        self.settings = settings
        self.history = history
        self.table = Table(settings)

    @property
    def position(self) -> P:
        return self.history.position

    def canvas_for_marks(self, canvas: Canvas) -> Canvas:
        return canvas.at_scale(self.marks_scale or canvas.theme.scale)

    def labels(self, theme: Theme) -> list[Label]:
        """Return the figures that lie on the table beside the cards."""
        return []

    @abstractmethod
    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        """Fit the position into `area`, and return the place of every card."""

    @abstractmethod
    def handles(self) -> list[Card]:
        """Return the cards that the keyboard can focus."""

    @abstractmethod
    def lifted_with(self, card: Card) -> list[Card]:
        """Return `card` and the cards that are picked up with it, the bottom one first.

        Raises IllegalMoveError if the card cannot be picked up.
        """

    @abstractmethod
    def drop_places(self, card: Card) -> dict[S, Drop]:
        """Return every move, legal or not, that dropping `card` could mean, the best first."""

    @abstractmethod
    def moving_card(self, position: P, move: S) -> Card | None:
        """Return the card that the player picks up to make `move`, if there is one."""

    @abstractmethod
    def describe(self, move: S) -> str:
        """Describe a legal move in a few words, such as `3♥ onto J♥`."""

    def account_of(self, card: Card) -> str:
        """Describe a focusable card for a screen reader: where it is and where it can go."""
        return card.label

    def read_out(self) -> str:
        """Describe the whole position briefly, for a screen reader."""
        return ", ".join(card.label for card in self.handles())

    def news_of(self, before: P, step: S, after: P) -> str:
        """Describe a step that has just been taken, for a screen reader."""
        return ""

    def is_routine(self, position: P, step: S) -> bool:
        """Return whether a step in a solution is a formality that needs no decision."""
        return not position.notation(step)

    def draw_under(self, canvas: Canvas) -> None:
        """Draw whatever lies beneath the cards, such as the outlines of empty places."""

    def draw_over(self, canvas: Canvas, emphasis: Emphasis) -> None:
        """Draw marks on top of the cards that lie on the table."""

    def legal_drop_places(self, card: Card) -> dict[S, Drop]:
        legal = set(self.position.legal_moves())
        return {move: drop for move, drop in self.drop_places(card).items() if move in legal}

    def useful_drops(self, card: Card) -> dict[S, Drop]:
        """Return the legal drops worth offering when `card` is chosen by a click or a key.

        A game may override this to leave out moves that achieve nothing.
        """
        return self.legal_drop_places(card)

    def next_handle(self, card: Card, direction: tuple[int, int]) -> Card:
        """Return the card that an arrow key moves the focus to from `card`."""
        places = {handle: self.table.home_of(handle) for handle in self.handles()}
        return neighbour(places[card], places, direction) or card

    def face_of(self, card: Card) -> Rect:
        """Return the rectangle that covers `card` and the cards that move with it."""
        rects = [self.table.rect_of(each) for each in self.lifted_with(card)]
        return rects[0].unionall(rects[1:])

    def draw_focus(self, canvas: Canvas, card: Card, has_hint: bool) -> None:
        """Mark the card that has the keyboard's focus, or whose target is being chosen."""
        marks.focus_ring(canvas, self.face_of(card))

    def draw_key(self, canvas: Canvas, drop: Drop) -> None:
        """Show the key that chooses `drop`."""
        tag(canvas, key_name(drop.key), ACCENT, midbottom=drop.spot.midbottom)

    def draw_move(
        self,
        canvas: Canvas,
        move: S,
        name: str = "",
        is_plain: bool = False,
        is_second: bool = False,
    ) -> None:
        """Draw an arrow from the card that `move` moves to its target, labelled with `name`.

        With `is_plain`, the arrow is blue, and the card and target are not highlighted. With
        `is_second`, it keeps clear of another arrow.
        """
        if not (card := self.moving_card(self.position, move)):
            return
        theme = canvas.theme
        target = self.drop_places(card)[move].spot
        if not is_plain:
            marks.movable_ring(canvas, self.face_of(card))
            marks.light_up(canvas, target, strong=False)
        corners = self.route(theme, card, target, is_second)
        marks.trail(canvas, corners, target, is_plain)
        if name:
            place = _beside(theme, corners, tag_width(theme, name))
            tag(canvas, name, FOCUS if is_plain else ACCENT, center=place.center)

    def route(self, theme: Theme, card: Card, target: Rect, is_second: bool) -> list[Pixel]:
        """Return the corners of an arrow from `card` to `target` that hides no card's rank.

        `is_second` asks for a route that keeps clear of another arrow.
        """
        source = self.table.home_of(card)
        level = min(source.top, target.top) - source.width // 3
        return [source.midtop, (source.centerx, level), (target.centerx, level), target.midtop]


def _beside(theme: Theme, corners: list[Pixel], width: int) -> Rect:
    """Return where to put an arrow's label: beside its start if that fits, or beside its tip."""
    places = []
    for (x, y), inner in ((corners[1], corners[2]), (corners[-2], corners[-3])):
        away = (width // 2 + theme.px(12)) * (1 if x > inner[0] else -1)
        places.append(placed_rect((width, 1), center=(x + away, y)))
    room = theme.table.inflate(theme.space, 2 * theme.size[1])
    return next(filter(room.contains, places), places[0].clamp(room))
