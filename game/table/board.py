"""What a solitaire must say about its table for the shared dragging and keyboard to work."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from pygame import Rect

from engine.cards import Card
from engine.history import History, P, S
from game.storage.settings import Settings
from game.table import marks
from game.table.table import CardPlace, Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import neighbour
from game.ui.drawing.labels import tag
from game.ui.theme.measures import Theme
from game.ui.theme.palette import ACCENT, FOCUS
from game.words import tr


class Drop(NamedTuple):
    """A place to move to: where a drop counts, what lights up, and the key that chooses it."""

    zone: Rect
    spot: Rect
    key: str


class BoardView(ABC, Generic[P, S]):
    """Shows a game's present position. It never changes the game."""

    least_height = 230.0
    """In units. With less room the table scrolls, so that large text does not shrink the cards."""

    def __init__(self, settings: Settings, history: History[P, S]) -> None:
        self.settings = settings
        self.history = history
        self.table = Table(settings)

    @property
    def position(self) -> P:
        return self.history.position

    @abstractmethod
    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        """Fit the position into `area`, and say where every card belongs."""

    @abstractmethod
    def handles(self) -> list[Card]:
        """The cards that the keyboard can focus."""

    @abstractmethod
    def lifted_with(self, card: Card) -> list[Card]:
        """The cards that come up with this one, lowest first. Raises IllegalMoveError if none."""

    @abstractmethod
    def drops(self, card: Card) -> dict[S, Drop]:
        """Every move that a drop of this card could mean, legal or not, the best first."""

    @abstractmethod
    def moving_card(self, position: P, move: S) -> Card | None:
        """The card that one would pick up to make this move."""

    @abstractmethod
    def describe(self, move: S) -> str:
        """A legal move in a few words, such as `3♥ onto J♥`."""

    def account_of(self, card: Card) -> str:
        """For a screen reader: a card that the keyboard can focus, where it is and can go."""
        return card.label

    def read_out(self) -> str:
        """The whole position, in brief."""
        return ", ".join(card.label for card in self.handles())

    def news_of(self, before: P, step: S, after: P) -> str:
        return ""

    def is_routine(self, position: P, step: S) -> bool:
        """Whether a step of the solver's is a formality, which nobody would think about."""
        return not position.notation(step)

    def draw_under(self, canvas: Canvas) -> None:
        """What lies beneath the cards."""

    def draw_over(self, canvas: Canvas, attention: Card | None, at_rest: bool) -> None:
        """Marks on the lying cards. `attention` is the card hovered, focused or lifted."""

    def legal_drops(self, card: Card) -> dict[S, Drop]:
        legal = set(self.position.legal_moves())
        return {move: drop for move, drop in self.drops(card).items() if move in legal}

    def useful_drops(self, card: Card) -> dict[S, Drop]:
        """The legal drops that change something: those that a click or a key chooses among."""
        return self.legal_drops(card)

    def next_handle(self, card: Card, direction: tuple[int, int]) -> Card:
        """Where an arrow key takes the focus from `card`."""
        places = {handle: self.table.home_of(handle) for handle in self.handles()}
        return neighbour(places[card], places, direction) or card

    def face_of(self, card: Card) -> Rect:
        """The part of the table that stands for this card and what moves with it."""
        rects = [self.table.rect_of(each) for each in self.lifted_with(card)]
        return rects[0].unionall(rects[1:])

    def draw_move(self, canvas: Canvas, move: S, name: str = "", is_plain: bool = False) -> None:
        """Point a move out, with an arrow from the card to its target and its name on that."""
        if not (card := self.moving_card(self.position, move)):
            return
        source, target = self.table.home_of(card), self.drops(card)[move].spot
        if not is_plain:
            marks.ring(canvas, self.face_of(card))
            marks.light_up(canvas, target, strong=False)
        # Two arrows may join the same cards, so each keeps to its own half of them.
        shift = (source.height // 6 if is_plain else -source.height // 6) if name else 0
        ends = (source.move(0, shift).center, target.move(0, shift).center)
        apex = marks.arrow(canvas, *ends, is_plain)
        if name:
            beside = apex[0], apex[1] + canvas.theme.px(17 if is_plain else -17)
            tag(canvas, name, FOCUS if is_plain else ACCENT, center=beside)

    def draw_pick(self, canvas: Canvas, move: S) -> None:
        """Point out the card that moves, but not where it goes."""
        if card := self.moving_card(self.position, move):
            face = self.face_of(card)
            marks.light_up(canvas, face, strong=True)
            tag(canvas, tr("Move this"), ACCENT, center=face.center)
