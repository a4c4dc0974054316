import time

from engine.solving import carry_on
from game.solving.worker import Reply


class SteppedWorker:
    """Stands in for the worker process, and works only when told, so that tests repeat exactly."""

    def __init__(self):
        self._question = self._reply = None

    def send(self, question):
        self._question, self._reply = question, None

    def work(self):
        if question := self._question:
            self._reply = Reply(question.function(*question.arguments, carry_on))
            self._question = None

    def receive(self, dt):
        reply, self._reply = self._reply, None
        return reply

    def stop(self):
        self._question = None


def hang(checkpoint):
    time.sleep(600)
