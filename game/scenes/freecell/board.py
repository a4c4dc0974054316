"""Lays out and draws FreeCell's board, and describes it in words for a screen reader."""

from pygame import Rect

from engine.cards import ACE_TO_KING, Card, Rank, Suit
from engine.freecell.rules import CELLS, COLUMNS, HOME, Move, Position
from engine.history import History
from game.scenes.freecell import layout
from game.storage.settings import Settings
from game.table import marks
from game.table.board import BoardView, Drop, Emphasis
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.labels import Align, Label
from game.ui.speech.spoken import spoken_row
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import DISABLED, MUTED
from game.words import tr
from sprites.suits import pip

# The foundations lie in this order from left to right, so that black and red alternate.
_FOUNDATION_SUITS = (Suit.SPADE, Suit.HEART, Suit.CLUB, Suit.DIAMOND)


class CellBoard(BoardView[Position, Move]):
    layout: layout.Layout

    def __init__(self, settings: Settings, history: History[Position, Move]) -> None:
        super().__init__(settings, history)
        self.table.column = True

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        position = self.position
        longest = max(len(cards) for each in self.history.positions for cards in each.places)
        # When the game ends, the result panel takes the bottom of `area`, which can shrink the
        # cards. A won game has no columns for the panel to cover, so it uses the `whole` height.
        whole = area.union(area.move(0, theme.table.bottom - area.bottom))
        self.layout = layout.lay_out(theme, whole if position.is_won else area, longest)
        placements = [
            CardPlace(Card(rank, suit), self._foundation(suit), HOME)
            for suit in Suit
            for rank in ACE_TO_KING[: position.cards_home(suit)]
        ]
        in_play = [
            (depth, CardPlace(position.at(place)[depth], rect, place))
            for place in COLUMNS + CELLS
            for depth, rect in enumerate(self.layout.cards(place, len(position.at(place))))
        ]
        # Sort by depth in the column, so that the cards are dealt onto the table row by row.
        return placements + [each for _, each in sorted(in_play, key=lambda pair: pair[0])]

    def handles(self) -> list[Card]:
        position = self.position
        return [
            card
            for place in CELLS + COLUMNS
            for card in position.at(place)[-position.run_length(place) :]
        ]

    def next_handle(self, card: Card, direction: tuple[int, int]) -> Card:
        """Return the card that gets the focus when an arrow key is pressed on `card`.

        Left and Right step through every occupied cell and column, and wrap round at the ends.
        """
        if direction[1]:
            return self._above_or_below(card, direction[1])
        position = self.position
        used = [place for place in CELLS + COLUMNS if position.at(place)]
        following = used.index(position.place_of(card)) + direction[0]
        return position.at(used[following % len(used)])[-1]

    def lifted_with(self, card: Card) -> list[Card]:
        return list(self.position.run_from(card))

    def drop_places(self, card: Card) -> dict[Move, Drop]:
        position = self.position
        places = self.layout
        source = position.place_of(card)
        size = len(position.run_from(card))
        foundations = places.foundations[0].unionall(places.foundations)
        built = [column for column in COLUMNS if position.at(column)]
        empty = position.vacant(COLUMNS)
        resting = [*empty, *CELLS] if card.rank is Rank.KING else [*CELLS, *empty]
        # A card that another may yet need is better kept in play, if a column's last card takes it.
        best_first = [HOME, *built] if position.is_spare(card) else [*built, HOME]
        drops = {}
        for target in best_first + resting:
            if target == HOME:
                drops[Move(source, HOME, size)] = Drop(
                    foundations, self._foundation(card.suit), "H"
                )
            elif target != source:
                spot = places.cards(target, max(1, len(position.at(target))))[-1]
                drop = Drop(places.zone(target), spot, target.upper(), not position.at(target))
                drops[Move(source, target, size)] = drop
        return drops

    def useful_drops(self, card: Card) -> dict[Move, Drop]:
        drops = self.legal_drop_places(card)
        return {move: drop for move, drop in drops.items() if not self.position.is_idle(move)}

    def moving_card(self, position: Position, move: Move) -> Card | None:
        cards = position.at(move.source)
        return cards[-move.size] if move.size <= len(cards) else None

    def describe(self, move: Move) -> str:
        return _described(self.position, move)

    def account_of(self, card: Card) -> str:
        moves = (self.describe(move) for move in self.useful_drops(card))
        # Moves to different empty cells read the same, so `dict.fromkeys` drops the repeats.
        return ", ".join(
            [card.label, _name_of(self.position.place_of(card)), *dict.fromkeys(moves)]
        )

    def read_out(self) -> str:
        position = self.position
        home = [
            Card(ACE_TO_KING[count - 1], suit)
            for suit in Suit
            if (count := position.cards_home(suit))
        ]
        cells = [card for cell in CELLS for card in position.at(cell)]
        rows = [(tr("Foundations"), home), (tr("Free cells"), cells)]
        rows += [(_name_of(column), list(position.at(column))) for column in COLUMNS]
        return ". ".join(spoken_row(name, cards) for name, cards in rows)

    def news_of(self, before: Position, step: Move, after: Position) -> str:
        return _described(before, step)

    def is_routine(self, position: Position, step: Move) -> bool:
        return step == position.safe_move()

    def draw_under(self, canvas: Canvas) -> None:
        for place in self.position.vacant(COLUMNS) + list(CELLS):
            rect = self.layout.places[place]
            marks.empty_place(canvas, rect)
            if place in CELLS:
                name = Label(tr("Free").upper(), rect, Type.STRONG, MUTED, Align.CENTRE)
                if canvas.theme.measure(name.text, Type.STRONG) < rect.width * 0.7:
                    name.draw(canvas)
        for suit in Suit:
            rect = self._foundation(suit)
            marks.empty_place(canvas, rect)
            ink = canvas.theme.colour(DISABLED)
            canvas.put(pip(suit, round(rect.width * 0.42), ink), center=rect.center)

    def draw_over(self, canvas: Canvas, emphasis: Emphasis) -> None:
        attention, is_at_rest, _ = emphasis
        if is_at_rest and attention and attention in self.handles() and not self.table.is_moving:
            marks.ring(canvas, self.face_of(attention), line=2)

    def route(self, theme: Theme, card: Card, target: Rect, is_second: bool) -> list[Pixel]:
        return self.layout.route(self.table.home_of(card), target)

    def needed_at(self, point: Pixel) -> Card | None:
        """Return the next card that the foundation at `point` needs.

        Return None if that foundation is complete, or if `point` is not on a foundation.
        """
        for suit in Suit:
            if self._foundation(suit).collidepoint(point):
                ranks = ACE_TO_KING[self.position.cards_home(suit) :]
                return Card(ranks[0], suit) if ranks else None
        return None

    def part_in_view(self, card: Card) -> Rect:
        cards = self.position.at(self.position.place_of(card))
        rect = self.table.rect_of(card)
        if card == cards[-1]:
            return rect
        covered_from = self.table.rect_of(cards[cards.index(card) + 1]).top
        return Rect(rect.topleft, (rect.width, max(1, covered_from - rect.top)))

    def _foundation(self, suit: Suit) -> Rect:
        return self.layout.foundations[_FOUNDATION_SUITS.index(suit)]

    def _above_or_below(self, card: Card, way: int) -> Card:
        """Return the card that gets the focus after Up (`way` is -1) or Down (`way` is 1).

        The focus steps through the cards at the end of a column that can move together. Up from the
        top one goes to the nearest occupied cell, and Down from a cell goes to the nearest column.
        If there is nowhere to go, return `card`.
        """
        position = self.position
        place = position.place_of(card)
        run = position.at(place)[-position.run_length(place) :]
        if 0 <= run.index(card) + way < len(run):
            return run[run.index(card) + way]
        beyond = CELLS if way < 0 else COLUMNS
        ends = [position.at(each)[-1] for each in beyond if position.at(each)]
        if place in beyond or not ends:
            return card
        across = self.table.home_of(card).centerx
        return min(ends, key=lambda end: abs(self.table.home_of(end).centerx - across))


def _name_of(place: str) -> str:
    if place in CELLS:
        return tr("free cell {letter}", letter=place.upper())
    return tr("column {number}", number=place)


def _described(position: Position, move: Move) -> str:
    card = position.at(move.source)[-move.size]
    if move.target == HOME:
        return tr("{card.label} home", card=card)
    if there := position.at(move.target):
        return tr("{card.label} onto {onto.label}", card=card, onto=there[-1])
    if move.target in CELLS:
        return tr("{card.label} to a free cell", card=card)
    return tr("{card.label} to an empty column", card=card)
