"""Which question the worker is on, and the answers so far.

An answer is looked up by its question, which holds the position, so a stale one cannot be shown.
"""

from collections.abc import Callable, Iterable
from typing import Any, cast

from game.solving.worker import AnyQuestion, Question, T, Worker

_MOST_ANSWERS = 400
# An idle worker gives its memory back. A new one is ready in a moment.
_IDLE_SECONDS = 8


class Solver:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._answers: dict[AnyQuestion, object] = {}
        self._request: tuple[AnyQuestion, Callable[[Any], object]] | None = None
        self._idle_for = 0.0
        self.working_on: AnyQuestion | None = None

    @property
    def is_awaited(self) -> bool:
        return self._request is not None

    def answer(self, question: Question[T]) -> T | None:
        """None until it is known, and for good if the worker failed on it."""
        return cast("T | None", self._answers.get(question))

    def has_answered(self, question: AnyQuestion) -> bool:
        return question in self._answers

    def remember(self, question: Question[T], answer: T) -> None:
        self._answers.pop(question, None)
        self._answers[question] = answer
        if len(self._answers) > _MOST_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def request(self, question: Question[T], use: Callable[[T | None], object]) -> None:
        """The player is waiting for this one, so it goes first. `use` is given the answer."""
        self._request = (question, use)
        self._deliver()

    def withdraw(self) -> None:
        """The player has moved on from the request."""
        self._request = None

    def collect(self) -> bool:
        """Take in the worker's replies. Returns whether there were any."""
        any_came = False
        while reply := self._worker.receive():
            question, answer = reply
            any_came = True
            if question == self.working_on:
                self.working_on = None
                self.remember(question, answer)
        self._deliver()
        return any_came

    def pursue(self, questions: Iterable[AnyQuestion], dt: float) -> None:
        """Put the worker on the request, or else on the first of these that is still open."""
        wanted = [self._request[0]] if self._request else questions
        question = next((each for each in wanted if each not in self._answers), None)
        if question != self.working_on:
            self.working_on = question
            self._worker.send(question)
        self._idle_for = 0 if question else self._idle_for + dt
        if self._idle_for > _IDLE_SECONDS:
            self._worker.stop()

    def close(self) -> None:
        self._worker.stop()

    def _deliver(self) -> None:
        if self._request and self._request[0] in self._answers:
            (question, use), self._request = self._request, None
            use(self._answers[question])
