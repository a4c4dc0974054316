"""The exceptions that the engine raises."""

from typing import Self

from engine.reasons import Reason, Statement


class ExplainedError(Exception):
    """An error whose message can be translated.

    `str(error)` is the English message. If the error was made by `because` or `listing`,
    `statements` holds the same message in translatable form.
    """

    statements: tuple[Statement, ...] = ()

    @classmethod
    def because(cls, reason: Reason, **facts: object) -> Self:
        return cls.listing(reason.about(**facts))

    @classmethod
    def listing(cls, *statements: Statement) -> Self:
        error = cls("\n".join(statement.as_text() for statement in statements))
        error.statements = statements
        return error


class NotationError(ExplainedError, ValueError):
    """Raised for text or a number that is not a valid card, move, deal or set of boards.

    >>> from engine import Card
    >>> Card.parse("11H")
    Traceback (most recent call last):
    engine.errors.NotationError: '11H' is not a card; write 'ten heart' or '10H'
    """


class IllegalMoveError(ExplainedError, ValueError):
    """Raised for a well-formed move that the rules do not allow in the current position.

    >>> from engine import CardHand, Suit
    >>> CardHand().play(Suit.HEART)
    Traceback (most recent call last):
    engine.errors.IllegalMoveError: The hand is empty: there is no card to play
    """


class EmptyDeckError(LookupError):
    """Raised on dealing from a deck that has no cards left.

    >>> from engine import Deck
    >>> Deck.stacked([]).card()
    Traceback (most recent call last):
    engine.errors.EmptyDeckError: the deck is empty: all its cards have been dealt
    """


class DeckError(ExplainedError, ValueError):
    """Raised for text that cannot be read as one deck of 52 cards or as a FreeCell position.

    >>> from engine import Deck, read_deck, write_deck
    >>> deck = Deck.numbered(1)
    >>> try:
    ...     read_deck(write_deck([deck.card() for _ in range(51)]))
    ... except DeckError as error:
    ...     print(str(error).splitlines()[-1])
    Missing: six heart.
    """


class UnsupportedRulesError(ValueError):
    """Raised when a solver is given a game whose rules it does not support."""
