"""Decides which solver call (a `Question`) the background worker runs, and caches the answers.

The cache is keyed by the question, and a question includes the game position. So an answer for an
earlier position cannot be shown by mistake.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, cast

from game.solving.worker import AnyQuestion, Question, Signal, T, Worker

_MOST_ANSWERS = 400
# A failed question is tried once more, in case the worker's process was merely killed.
# One that timed out is asked again only if the player asks.
_TRIES = 2
# An idle worker is stopped after this long to free its memory. A new one starts quickly.
_IDLE_SECONDS = 8


class _Request(NamedTuple):
    question: AnyQuestion
    use: Callable[[Any], object]
    failed: Callable[[], object]


class Answers:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._answers: dict[AnyQuestion, object] = {}
        self._failures: Counter[AnyQuestion] = Counter()
        self._request: _Request | None = None
        self._idle_for = 0.0
        self.working_on: AnyQuestion | None = None

    @property
    def is_awaited(self) -> bool:
        """Whether the player is waiting for the answer to a request."""
        return self._request is not None

    def answer(self, question: Question[T]) -> T | None:
        """Return the cached answer to `question`, or None if it is not known yet."""
        return cast("T | None", self._answers.get(question))

    def is_open(self, question: AnyQuestion) -> bool:
        """Return whether `question` is unanswered and has not yet failed too often to try again."""
        return question not in self._answers and self._failures[question] < _TRIES

    def remember(self, question: Question[T], answer: T) -> None:
        self._answers.pop(question, None)
        self._answers[question] = answer
        if len(self._answers) > _MOST_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def request(
        self, question: Question[T], use: Callable[[T], object], failed: Callable[[], object]
    ) -> None:
        """Give `question` priority over all others, because the player is waiting for its answer.

        `use` is called with the answer. If the solver keeps failing, `failed` is called instead.
        Any earlier failures of this question are forgotten.
        """
        del self._failures[question]
        self._request = _Request(question, use, failed)
        self._deliver()

    def withdraw(self) -> None:
        """Cancel the player's request, so that neither of its callbacks is called."""
        self._request = None

    def collect(self, dt: float) -> bool:
        """Check for a reply from the worker and store it. Return whether there was a reply."""
        reply = self._worker.receive(dt)
        question = self.working_on
        if reply is None or question is None:
            return False
        self.working_on = None
        if reply.answer is Signal.FAILED:
            self._failures[question] += 1
        elif reply.answer is Signal.TIMED_OUT:
            self._failures[question] = _TRIES
        else:
            self.remember(question, reply.answer)
        self._deliver()
        return True

    def pursue(self, questions: Iterable[AnyQuestion], dt: float) -> None:
        """Give the worker the most urgent question that still needs an answer.

        The player's request comes first, and then `questions` in order. The worker is stopped once
        it has been idle for _IDLE_SECONDS.
        """
        wanted = [self._request.question] if self._request else questions
        question = next(filter(self.is_open, wanted), None)
        if question != self.working_on:
            self.working_on = question
            self._worker.send(question)
        self._idle_for = 0 if question else self._idle_for + dt
        if self._idle_for > _IDLE_SECONDS:
            self._worker.stop()

    def close(self) -> None:
        self._worker.stop()

    def _deliver(self) -> None:
        if self._request and not self.is_open(self._request.question):
            (question, use, failed) = self._request
            self._request = None
            if question in self._answers:
                use(self._answers[question])
            else:
                failed()
