"""A doubly linked positional list."""

from collections.abc import Iterator
from typing import Generic, TypeVar, cast

T = TypeVar("T")


class ListPosition(Generic[T]):
    """A place in a LinkedPositionalList. It stays valid until its own element is deleted."""

    __slots__ = ("_element", "_next", "_owner", "_previous")

    def __init__(self, element: T, owner: object) -> None:
        self._element = element
        self._owner = owner
        self._previous: ListPosition[T] = self
        self._next: ListPosition[T] = self

    @property
    def element(self) -> T:
        return self._element


class LinkedPositionalList(Generic[T]):
    """A doubly linked list whose elements are reached through ListPosition objects.

    Every operation but iteration takes constant time. Passing a position that was deleted, or that
    belongs to another list, raises ValueError.

    >>> letters = LinkedPositionalList()
    >>> c = letters.add_last("c")
    >>> a = letters.add_first("a")
    >>> letters.add_before(c, "b").element
    'b'
    >>> letters.delete(a), list(letters)
    ('a', ['b', 'c'])
    """

    def __init__(self) -> None:
        # The nodes form a ring through one sentinel, so the ends need no special case.
        self._sentinel: ListPosition[T] = ListPosition(cast("T", None), None)
        self._length = 0

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        position = self.first()
        while position is not None:
            yield position.element
            position = self.after(position)

    def first(self) -> ListPosition[T] | None:
        return self._unless_end(self._sentinel._next)

    def last(self) -> ListPosition[T] | None:
        return self._unless_end(self._sentinel._previous)

    def before(self, position: ListPosition[T]) -> ListPosition[T] | None:
        return self._unless_end(self._own(position)._previous)

    def after(self, position: ListPosition[T]) -> ListPosition[T] | None:
        return self._unless_end(self._own(position)._next)

    def add_first(self, element: T) -> ListPosition[T]:
        return self._link_after(self._sentinel, element)

    def add_last(self, element: T) -> ListPosition[T]:
        return self._link_after(self._sentinel._previous, element)

    def add_before(self, position: ListPosition[T], element: T) -> ListPosition[T]:
        return self._link_after(self._own(position)._previous, element)

    def add_after(self, position: ListPosition[T], element: T) -> ListPosition[T]:
        return self._link_after(self._own(position), element)

    def replace(self, position: ListPosition[T], element: T) -> T:
        """Put `element` at the position, and return the element that was there."""
        old = self._own(position).element
        position._element = element
        return old

    def delete(self, position: ListPosition[T]) -> T:
        """Remove the position from the list, and return its element."""
        previous = self._own(position)._previous
        following = position._next
        previous._next = following
        following._previous = previous
        position._owner = None
        position._previous = position._next = position
        self._length -= 1
        return position.element

    def _own(self, position: ListPosition[T]) -> ListPosition[T]:
        if not isinstance(position, ListPosition):
            raise TypeError(f"{position!r} is not a position")
        if position._owner is None:
            raise ValueError("that position has been deleted")
        if position._owner is not self:
            raise ValueError("that position belongs to another list")
        return position

    def _unless_end(self, position: ListPosition[T]) -> ListPosition[T] | None:
        return None if position is self._sentinel else position

    def _link_after(self, previous: ListPosition[T], element: T) -> ListPosition[T]:
        added = ListPosition(element, self)
        added._previous = previous
        added._next = previous._next
        previous._next._previous = added
        previous._next = added
        self._length += 1
        return added
