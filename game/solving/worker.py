"""The process in which the solvers run. A thread would make frames late.

A question is sent only to a process that has said that it is ready, so that the window can never
be held up by a pipe that nobody reads.
"""

import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game.desktop.errors import log_error

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")


class Question(NamedTuple, Generic[T]):
    """A call of an engine function with hashable arguments, and a checkpoint last."""

    function: Callable[..., T]
    arguments: tuple[object, ...]


AnyQuestion = Question[Any]


_PULSE_SECONDS = 1
# A process is given up on after this long without a sign of life, or on one question.
_SILENT_SECONDS, _LONGEST_SECONDS = 15, 120


class Signal(Enum):
    READY = auto()
    AT_WORK = auto()
    DROP_IT = auto()
    FAILED = auto()
    """Stands in for the answer if the question raised an error, or the process died or hung."""


class Reply(NamedTuple):
    answer: object


class _Process:
    def __init__(self) -> None:

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self.connection = ours
        self.handle = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self.handle.start()
        self.is_ready = self.is_on_the_question = False
        self.silent_for = self.busy_for = 0.0


class Worker:
    """Works on the last question sent, and only ever answers that one."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._question: AnyQuestion | None = None
        self._failure: Reply | None = None

    def send(self, question: AnyQuestion | None) -> None:
        """Drop the question in hand for this one, starting the process if need be."""
        self._question, self._failure = question, None
        try:
            if question and self._process is None:
                self._process = _Process()
            if process := self._process:
                if process.is_on_the_question:
                    process.is_on_the_question = False
                    process.connection.send(Signal.DROP_IT)
                self._hand_over(process)
        except OSError as error:
            self._fail(error)

    def receive(self, dt: float) -> Reply | None:
        """Never waits. `dt` is the time since the last call."""
        try:
            if self._process and (reply := self._listen(self._process, dt)):
                return reply
        except (EOFError, OSError) as error:
            self._fail(error)
        failure, self._failure = self._failure, None
        return failure

    def stop(self) -> None:
        """The next question starts a new process."""
        if process := self._process:
            self._process = None
            process.connection.close()
            process.handle.kill()
            process.handle.join()

    def _listen(self, process: _Process, dt: float) -> Reply | None:
        reply = None
        while process.connection.poll():
            message, process.silent_for = process.connection.recv(), 0
            if message is Signal.READY:
                process.is_ready, process.busy_for = True, 0
            elif isinstance(message, Reply) and process.is_on_the_question:
                reply, self._question, process.is_on_the_question = message, None, False
        if reply:
            return reply
        # On Windows, a process that dies while starting leaves its pipe open.
        if not process.handle.is_alive():
            raise ChildProcessError(f"the solver ended with status {process.handle.exitcode}")
        self._hand_over(process)
        if not process.is_ready:
            process.silent_for += dt
            process.busy_for += dt
        if process.silent_for > _SILENT_SECONDS or process.busy_for > _LONGEST_SECONDS:
            raise TimeoutError("the solver did not answer")
        return None

    def _hand_over(self, process: _Process) -> None:
        if process.is_ready and self._question:
            process.is_ready, process.is_on_the_question = False, True
            process.connection.send(self._question)

    def _fail(self, error: Exception) -> None:
        log_error(error)
        self.stop()
        self._question, self._failure = None, Reply(Signal.FAILED)


class _DroppedError(Exception):
    pass


def _serve(connection: "Connection") -> None:
    """Ends when the pipe closes, so it cannot outlive even a game that was killed."""
    last_pulse = time.monotonic()

    def checkpoint() -> None:
        nonlocal last_pulse
        if connection.poll():
            raise _DroppedError
        if time.monotonic() - last_pulse > _PULSE_SECONDS:
            last_pulse = time.monotonic()
            connection.send(Signal.AT_WORK)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            connection.send(Signal.READY)
            while (question := connection.recv()) is Signal.DROP_IT:
                pass
            try:
                answer = question.function(*question.arguments, checkpoint)
            except _DroppedError:
                continue
            except Exception as error:
                log_error(error)
                answer = Signal.FAILED
            connection.send(Reply(answer))
