"""The engine's refusals. `str(error)` is English; `error.statements` is the same as data."""

from typing import Self

from engine.reasons import Reason, Statement


class ExplainedError(Exception):
    statements: tuple[Statement, ...] = ()

    @classmethod
    def because(cls, reason: Reason, **facts: object) -> Self:
        return cls.listing(reason.about(**facts))

    @classmethod
    def listing(cls, *statements: Statement) -> Self:
        error = cls("\n".join(statement.worded() for statement in statements))
        error.statements = statements
        return error


class NotationError(ExplainedError, ValueError):
    """Text that does not spell a card, a move or a deal number."""


class IllegalMoveError(ExplainedError, ValueError):
    """A well-formed move that the rules do not allow in this position."""


class EmptyDeckError(LookupError):
    """A card was asked of a deck that has none left."""


class DeckError(ExplainedError, ValueError):
    """Text that is not exactly one deck of 52 cards."""


class UnsupportedRulesError(ValueError):
    """A solver was given a game under rules that it is not made for."""
