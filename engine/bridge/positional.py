"""A doubly linked positional list."""

from collections.abc import Iterator
from typing import Generic, TypeVar, cast

T = TypeVar("T")


class Position(Generic[T]):
    """A place in a list. It stays valid as others come and go, until it is itself deleted."""

    __slots__ = ("_element", "_next", "_owner", "_previous")

    def __init__(self, element: T, owner: object) -> None:
        self._element = element
        self._owner = owner
        self._previous: Position[T] = self
        self._next: Position[T] = self

    @property
    def element(self) -> T:
        return self._element


class LinkedPositionalList(Generic[T]):
    """Every operation but iteration takes constant time.

    A position that was deleted, or that belongs to another list, raises ValueError.
    """

    def __init__(self) -> None:
        # The nodes form a ring through one sentinel, so the ends need no special case.
        self._sentinel: Position[T] = Position(cast("T", None), None)
        self._length = 0

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        position = self.first()
        while position is not None:
            yield position.element
            position = self.after(position)

    def first(self) -> Position[T] | None:
        return self._unless_end(self._sentinel._next)

    def last(self) -> Position[T] | None:
        return self._unless_end(self._sentinel._previous)

    def before(self, position: Position[T]) -> Position[T] | None:
        return self._unless_end(self._own(position)._previous)

    def after(self, position: Position[T]) -> Position[T] | None:
        return self._unless_end(self._own(position)._next)

    def add_first(self, element: T) -> Position[T]:
        return self._link_after(self._sentinel, element)

    def add_last(self, element: T) -> Position[T]:
        return self._link_after(self._sentinel._previous, element)

    def add_before(self, position: Position[T], element: T) -> Position[T]:
        return self._link_after(self._own(position)._previous, element)

    def add_after(self, position: Position[T], element: T) -> Position[T]:
        return self._link_after(self._own(position), element)

    def replace(self, position: Position[T], element: T) -> T:
        """Returns the element that was there."""
        old, position._element = self._own(position).element, element
        return old

    def delete(self, position: Position[T]) -> T:
        """Returns the element that was there."""
        previous, following = self._own(position)._previous, position._next
        previous._next, following._previous = following, previous
        position._owner, position._previous, position._next = None, position, position
        self._length -= 1
        return position.element

    def _own(self, position: Position[T]) -> Position[T]:
        if not isinstance(position, Position):
            raise TypeError(f"{position!r} is not a position")
        if position._owner is None:
            raise ValueError("that position has been deleted")
        if position._owner is not self:
            raise ValueError("that position belongs to another list")
        return position

    def _unless_end(self, position: Position[T]) -> Position[T] | None:
        return None if position is self._sentinel else position

    def _link_after(self, previous: Position[T], element: T) -> Position[T]:
        added = Position(element, self)
        added._previous, added._next = previous, previous._next
        previous._next._previous = added
        previous._next = added
        self._length += 1
        return added
