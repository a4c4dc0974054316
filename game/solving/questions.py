"""What the solvers are asked."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Question(NamedTuple, Generic[T]):
    """A call of an engine function with hashable arguments, and a checkpoint last."""

    function: Callable[..., T]
    arguments: tuple[object, ...]


AnyQuestion = Question[Any]
