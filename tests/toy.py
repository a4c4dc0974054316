"""A whole solitaire in one module, by the recipe in docs/architecture.md.

Four cards lie in a row. Take them away, each of another colour than the last.
"""

from typing import NamedTuple

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.reasons import Phrase, Reason
from game.solitaire.declaration import Solitaire
from game.solitaire.result import Result
from game.solitaire.scene import SolitaireScene
from game.solitaire.statistics.scoring import CARDS
from game.storage.counting import Counting
from game.table.board import BoardView, Drop
from game.table.table import CardPlace
from game.ui.declaration import Tile, in_lines
from game.ui.drawing.geometry import in_a_line
from game.words import tr
from sprites.style import card_size


class IllegalStep(Reason):
    SAME_COLOUR = Phrase("{card.label} has the colour of the last card")


class Position(NamedTuple):
    row: tuple[Card, ...]
    taken: tuple[Card, ...] = ()

    parse_step = staticmethod(Card.parse)
    notation = staticmethod(str)
    score = property(lambda self: len(self.row))
    is_won = property(lambda self: not self.row)
    is_over = property(lambda self: not self.legal_moves())

    def legal_moves(self):
        last = [card.suit.is_red for card in self.taken[-1:]]
        return [card for card in self.row if card.suit.is_red not in last]

    def after(self, card):
        if card not in self.legal_moves():
            raise IllegalMoveError.because(IllegalStep.SAME_COLOUR, card=card)
        return Position(tuple(each for each in self.row if each != card), (*self.taken, card))


class ToyBoard(BoardView):
    def lay_out(self, theme, area):
        width, height = card_size(area.width // 7)
        *places, self.heap = in_a_line([width] * 5, height, theme.space, center=area.center)
        in_row = map(CardPlace, self.position.row, places)
        return [*in_row, *(CardPlace(card, self.heap, "heap") for card in self.position.taken)]

    def handles(self):
        return list(self.position.row)

    def lifted_with(self, card):
        return [card]

    def drop_places(self, card):
        return {card: Drop(self.heap, self.heap, "H")}

    def moving_card(self, position, move):
        return move

    def describe(self, move):
        return move.label


class ToyScene(SolitaireScene):
    def make_board(self, history):
        return ToyBoard(self.host.settings, history)

    def click(self, card):
        self.propose(card)

    def result(self):
        return Result(tr("The end"), "", [self.controls.new_game()])

    def prompt(self):
        return tr("Take a card")

    def help_pages(self):
        return []


TOY = Solitaire(
    "toy",
    Phrase("Zebra"),
    lambda cards: Position(tuple(cards[:4])),
    CARDS,
    "tests.toy:ToyScene",
    counting=Counting(win=0),
    tile=Tile(Phrase("Red, black, red, black."), in_lines("2H 2S", 1.1)),
)
