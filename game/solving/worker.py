"""The process in which the solvers run. A thread would make frames late."""

import signal
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game.desktop import crash

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class Question(NamedTuple, Generic[T]):
    """A call of an engine function with hashable arguments, and a checkpoint last."""

    function: Callable[..., T]
    arguments: tuple[object, ...]


AnyQuestion = Question[Any]


class Failure(Enum):
    """Stands in for the answer if the question raised an error, or the process died."""

    FAILED = auto()


class Reply(NamedTuple):
    serial: int
    answer: object


class Worker:
    """Works on the last question sent, and only ever answers that one."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._serial = 0
        self._fault: Reply | None = None

    def send(self, question: AnyQuestion | None) -> None:
        """Drop the question in hand for this one, starting the process if need be."""
        self._serial += 1
        try:
            if question or self._running:
                self._connection().send((self._serial, question))
        except OSError as error:
            self._fail(error)

    def receive(self) -> Reply | None:
        """Never waits."""
        reply, self._fault = self._fault, None
        try:
            while self._running and self._running[1].poll():
                reply = self._running[1].recv()
        except (EOFError, OSError) as error:
            self._fail(error)
        return reply if reply and reply.serial == self._serial else None

    def stop(self) -> None:
        """The next question starts a new process."""
        if self._running:
            process, connection = self._running
            self._running = None
            connection.close()
            process.kill()
            process.join()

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
        self._fault = Reply(self._serial, Failure.FAILED)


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
            serial, question = connection.recv()
            if question is None or connection.poll():
                continue
            try:
                answer = question.function(*question.arguments, checkpoint)
            except _DroppedError:
                continue
            except Exception as error:
                crash.report(error)
                answer = Failure.FAILED
            connection.send(Reply(serial, answer))
