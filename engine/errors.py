"""The engine's refusals. Each message is written to be shown to a player as it is."""


class NotationError(ValueError):
    """Text that does not spell a card, a move or a deal number."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow in this position."""


class EmptyDeckError(LookupError):
    """A card was asked of a deck that has none left."""


class DeckError(ValueError):
    """Text that is not exactly one deck of 52 cards."""
