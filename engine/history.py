"""Keeps any solitaire game as a start position and a list of steps, with undo and redo."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

S = TypeVar("S")


class Playable(Protocol[S]):
    """An immutable position whose steps are of type S. `str(step)` is a step's notation."""

    def after(self, step: S) -> Self:
        """Return the position after the step. Raises IllegalMoveError if it is not allowed."""

    def legal_moves(self) -> Sequence[S]:
        """Return every step that `after` allows, including the dealing of a card."""

    def notation(self, step: S) -> str:
        """Return a legal step as `skip3 solve` prints it, or "" for a step that is not printed."""

    def parse_step(self, text: str) -> S: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def is_won(self) -> bool: ...

    @property
    def score(self) -> int:
        """The position's score, in which lower is better."""


P = TypeVar("P", bound=Playable[Any])

_AUTOMATIC = "~"


class History(Generic[P, S]):
    """The steps taken from a start position, and those that were undone.

    Each step is either chosen by the player or automatic, such as the dealing of a card. Undo and
    redo treat a chosen step and the automatic steps after it as one turn. The cursor is the number
    of steps that lead to the present position.

    >>> from engine import Card, Move, Rules
    >>> row = Rules(starts_face_up=True).start([Card.parse(c) for c in ("JH", "3H", "3C")])
    >>> history = History(row)
    >>> history.take(Move.parse("3C>3H"))
    >>> history.undo()
    >>> history.position.score, history.can_redo, history.to_text()
    (3, True, '3C>3H')
    """

    def __init__(self, start: P) -> None:
        self._positions = [start]
        self._steps: list[S] = []
        self._chosen: list[bool] = []
        self._cursor = 0

    @classmethod
    def from_text(cls, start: P, text: str, cursor: int | None = None) -> Self:
        """Return the history that `to_text` wrote. If `cursor` is given, go back to that step."""
        history = cls(start)
        for word in text.split():
            step = history.position.parse_step(word.removeprefix(_AUTOMATIC))
            history.take(step, chosen=not word.startswith(_AUTOMATIC))
        if cursor is not None:
            history.seek(cursor)
        return history

    def to_text(self) -> str:
        """Return all the steps as text, undone ones included. `~` marks an automatic step."""
        steps = zip(self._steps, self._chosen, strict=True)
        return " ".join(f"{'' if chosen else _AUTOMATIC}{step}" for step, chosen in steps)

    @property
    def start(self) -> P:
        return self._positions[0]

    @property
    def position(self) -> P:
        return self._positions[self._cursor]

    @property
    def positions(self) -> list[P]:
        """The positions from the start up to and including the present one."""
        return self._positions[: self._cursor + 1]

    @property
    def steps(self) -> list[S]:
        """The steps that led to the present position."""
        return self._steps[: self._cursor]

    @property
    def taken(self) -> list[tuple[S, bool]]:
        """The steps that led to the present position, each with whether the player chose it."""
        return list(zip(self.steps, self._chosen, strict=False))

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def moves_chosen(self) -> int:
        """The number of steps that the player chose, including those that were undone."""
        return sum(self._chosen)

    @property
    def stops(self) -> list[int]:
        """The cursor values where undo and redo stop: before each chosen step, and at the end."""
        return [*(at for at, chosen in enumerate(self._chosen) if chosen), len(self._steps)]

    @property
    def next_step(self) -> S | None:
        """The step that a redo would begin with."""
        return self._steps[self._cursor] if self.can_redo else None

    @property
    def can_undo(self) -> bool:
        return any(self._chosen[: self._cursor])

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._steps)

    def take(self, step: S, *, chosen: bool = True) -> None:
        """Take a step, and discard any undone steps. An illegal step raises and changes nothing."""
        position = self.position.after(step)
        self._steps[self._cursor :] = [step]
        self._chosen[self._cursor :] = [chosen]
        self._cursor += 1
        self._positions[self._cursor :] = [position]

    def undo(self) -> None:
        earlier = (index for index in reversed(range(self._cursor)) if self._chosen[index])
        self._cursor = next(earlier, self._cursor)

    def redo(self) -> None:
        end = len(self._steps)
        later = (index for index in range(self._cursor + 1, end) if self._chosen[index])
        self._cursor = next(later, end)

    def seek(self, cursor: int) -> None:
        """Go to the position after `cursor` steps, keeping the later ones for redo."""
        if not 0 <= cursor <= len(self._steps):
            raise ValueError(f"the game has no step {cursor}")
        self._cursor = cursor

    def leads_through(self, other: Self) -> bool:
        """Return whether this history passes through `other`'s present position by the same steps.

        This history's undone steps count too.
        """
        return self._steps[: other.cursor] == other.steps

    def to_the_end(self) -> Self:
        """Return an independent copy of this history, with the undone steps taken again."""
        return self.from_text(self.start, self.to_text())

    def branch(self) -> Self:
        """Return an independent copy of this history, without the undone steps."""
        copy = type(self)(self.start)
        copy._positions = self.positions
        copy._steps = self.steps
        copy._chosen = self._chosen[: self._cursor]
        copy._cursor = self._cursor
        return copy
