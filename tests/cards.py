from engine.cards import ALL_CARDS, Card
from engine.deck import Deal


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def deal_starting(codes):
    """A full deck that begins with these cards."""
    first = cards(codes)
    return Deal((*first, *(card for card in ALL_CARDS if card not in first)))
