"""Runs the solvers in a separate process, because a thread would slow the game's drawing.

Writing to a pipe that nobody is reading can block, which would freeze the window. So the game sends
a question only after the solver process has said that it is ready.
"""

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
    """A call for the worker to make: an engine function and its hashable arguments.

    The worker passes one more argument, a `checkpoint` function, for the solver to call now and
    then. `checkpoint` raises an exception if the question has been cancelled.
    """

    function: Callable[..., T]
    arguments: tuple[object, ...]


AnyQuestion = Question[Any]


_PULSE_SECONDS = 1
# The solver process is killed if it is silent for _SILENT_SECONDS, or spends _LONGEST_SECONDS on
# one question.
_SILENT_SECONDS = 15
_LONGEST_SECONDS = 120


class Signal(Enum):
    """A control message that passes between the game and the solver process."""

    READY = auto()
    AT_WORK = auto()
    DROP_IT = auto()
    FAILED = auto()
    """Stands in for the answer if the question raised an error, or the process died."""
    TIMED_OUT = auto()
    """Stands in for the answer if the process hung, or took too long."""


class Reply(NamedTuple):
    answer: object


class _Process:
    def __init__(self) -> None:
        # Importing this after the first frame saves 10 ms of the launch.
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self.connection = ours
        self.handle = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self.handle.start()
        self.is_ready = self.is_on_the_question = False
        self.silent_for = self.busy_for = 0.0


class Worker:
    """Starts the solver process and talks to it. Only the latest question gets an answer."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._question: AnyQuestion | None = None
        self._failure: Reply | None = None

    def send(self, question: AnyQuestion | None) -> None:
        """Replace the current question with `question`, starting the process if need be.

        Passing None only cancels the current question.
        """
        self._question = question
        self._failure = None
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
        """Return the reply to the current question, or None if it has not arrived yet.

        This method never waits. `dt` is the time in seconds since the last call.
        """
        try:
            if self._process and (reply := self._listen(self._process, dt)):
                return reply
        except (EOFError, OSError) as error:
            self._fail(error)
        failure = self._failure
        self._failure = None
        return failure

    def stop(self) -> None:
        """Kill the solver process, if there is one. The next question starts a new process."""
        if process := self._process:
            self._process = None
            process.connection.close()
            process.handle.kill()
            process.handle.join()

    def _listen(self, process: _Process, dt: float) -> Reply | None:
        reply = None
        while process.connection.poll():
            message = process.connection.recv()
            process.silent_for = 0
            if message is Signal.READY:
                process.is_ready = True
                process.busy_for = 0
            elif isinstance(message, Reply) and process.is_on_the_question:
                reply = message
                self._question = None
                process.is_on_the_question = False
        if reply:
            return reply
        # The pipe does not always reveal a dead process: on Windows, it stays open if the process
        # dies while starting.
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
            process.is_ready = False
            process.is_on_the_question = True
            process.connection.send(self._question)

    def _fail(self, error: Exception) -> None:
        log_error(error)
        self.stop()
        outcome = Signal.TIMED_OUT if isinstance(error, TimeoutError) else Signal.FAILED
        self._question = None
        self._failure = Reply(outcome)


class _DroppedError(Exception):
    pass


def _serve(connection: "Connection") -> None:
    """Answer the questions that arrive on `connection`. This is the solver process's main loop.

    The loop ends when the pipe closes. So this process exits with the game, even if the game is
    killed.
    """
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
