from engine.cards import ALL_CARDS, Card
from engine.deck import CardOrder
from engine.freecell.rules import Position


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def order_starting(codes):
    """A full deck that begins with these cards."""
    first = cards(codes)
    return CardOrder((*first, *(card for card in ALL_CARDS if card not in first)))


def freecell_position(columns, cells="", home=(0, 0, 0, 0)):
    """Columns are separated by slashes; those left out are empty."""
    places = [tuple(cards(column)) for column in columns.split("/")]
    places += [()] * (8 - len(places)) + [(card,) for card in cards(cells)]
    return Position(tuple(places + [()] * (12 - len(places))), home)
