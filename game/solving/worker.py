"""The process in which the solvers run. A thread would make frames late."""

import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game import crash

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class Question(NamedTuple, Generic[T]):
    """A call of an engine function with hashable arguments, and a checkpoint last."""

    function: Callable[..., T]
    arguments: tuple[object, ...]


AnyQuestion = Question[Any]
Reply = tuple[AnyQuestion, object]


class Worker:
    """Works on the last question sent. A question that makes it fail is answered with None."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._question: AnyQuestion | None = None
        self._fault: Reply | None = None

    def send(self, question: AnyQuestion | None) -> None:
        """Drop the question in hand for this one, starting the process if need be."""
        self._question = question
        try:
            if question or self._running:
                self._connection().send(question)
        except OSError as error:
            self._fail(error)

    def receive(self) -> Reply | None:
        """Never waits. The reply may be to a question that has since been dropped."""
        try:
            if self._running and self._running[1].poll():
                question, answer = self._running[1].recv()
                return question, answer
        except (EOFError, OSError) as error:
            self._fail(error)
        fault, self._fault = self._fault, None
        return fault

    def stop(self) -> None:
        """The next question starts a new process."""
        if self._running:
            process, connection = self._running
            self._running = None
            connection.close()
            process.kill()

    def _connection(self) -> "Connection":
        if self._running is None:
            import multiprocessing

            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs:
                process.start()
            self._running = (process, ours)
        return self._running[1]

    def _fail(self, error: Exception) -> None:
        crash.report(error)
        self.stop()
        self._fault = (self._question, None) if self._question else None


class _DroppedError(Exception):
    pass


def _serve(connection: "Connection") -> None:
    """Ends when the pipe closes, so it cannot outlive even a game that was killed."""

    def checkpoint() -> None:
        if connection.poll():
            raise _DroppedError

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            question = connection.recv()
            if question is None or connection.poll():
                continue
            try:
                answer = question.function(*question.arguments, checkpoint)
            except _DroppedError:
                continue
            except Exception as error:
                crash.report(error)
                answer = None
            connection.send((question, answer))
