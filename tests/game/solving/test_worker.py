import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import nullcontext
from unittest.mock import Mock

import pytest

from engine.deck import CardOrder
from engine.skip3.rules import CLASSIC
from engine.skip3.solvers.par import solve_classic
from engine.solving import first_winnable_order
from game.desktop.folders import data_folder
from game.solving import worker
from game.solving.answers import Answers
from game.solving.worker import Question, Reply, Signal, Worker
from tests.command import ROOT
from tests.desktop import eventually
from tests.worker import hang

PAR = Question(solve_classic, (CLASSIC.start(CardOrder.shuffled(1).cards),))
TRIVIAL = Question(solve_classic, (CLASSIC.start(()),))
HANG = Question(hang, ())
# Deal 1 cannot reach one pile, however often it is tried.
ENDLESS = Question(first_winnable_order, (solve_classic, CLASSIC.start, (1,) * 20_000))


@pytest.fixture
def solver():
    solver = Answers(Worker())
    yield solver
    solver.close()


def answer(solver, question, dt=0):
    def has_come():
        solver.collect(dt)
        solver.pursue([question], 0)
        return not solver.is_open(question)

    eventually(has_come)
    return solver.answer(question)


def work_on(solver, question):
    for _ in range(10):
        solver.pursue([question], 0)
        solver.collect(0)
        time.sleep(0.03)


def test_a_new_question_cancels_the_old(solver):
    answer(solver, TRIVIAL)
    work_on(solver, ENDLESS)
    assert answer(solver, PAR).score == 3
    assert solver.is_open(ENDLESS)


def test_an_idle_worker_ends_and_another_takes_over(solver):
    answer(solver, PAR)
    solver.pursue([], 60)
    eventually(lambda: not multiprocessing.active_children())
    assert answer(solver, TRIVIAL).score == 0


def test_a_failing_question_is_logged_and_reported_each_time(solver):
    question, outcomes = Question(solve_classic, ("not a position",)), []
    for _ in range(2):
        solver.request(question, outcomes.append, lambda: outcomes.append("failed"))
        assert solver.is_awaited
        assert answer(solver, question) is None
    assert outcomes == ["failed", "failed"]
    assert "AttributeError" in (data_folder() / "errors.log").read_text()
    assert answer(solver, PAR).score == 3


def test_a_killed_worker_is_replaced_and_the_question_answered(solver):
    solver.pursue([PAR], 0)
    for process in multiprocessing.active_children():
        process.kill()
    assert answer(solver, PAR).score == 3


@pytest.mark.skipif(os.name != "posix", reason="relies on the worker sharing the output pipe")
@pytest.mark.slow
def test_a_busy_worker_ends_with_a_killed_game():
    script = """
from tests.game.solving.test_worker import *
solver = Answers(Worker())
print(answer(solver, PAR).score, flush=True)
work_on(solver, ENDLESS)
os.kill(os.getpid(), 9)
"""
    # The output ends only when every process that holds it has.
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=30)
    assert (done.stdout.split()[-1], done.stderr) == (b"3", b"")


@pytest.mark.slow
def test_a_reply_to_a_dropped_question_is_not_taken_for_the_next(solver):
    answer(solver, TRIVIAL)
    time.sleep(0.2)
    solver.collect(0)
    solver.pursue([Question(solve_classic, (CLASSIC.start(CardOrder.shuffled(2).cards),))], 0)
    time.sleep(0.7)
    assert answer(solver, PAR).score == 3


@pytest.mark.slow
def test_a_solver_that_hangs_is_given_up_on_and_never_blocks_the_window(solver):
    answer(solver, TRIVIAL)
    work_on(solver, HANG)
    for size in range(200):
        solver.pursue([Question(len, (b"x" * (100_000 + size),))], 0)
    assert answer(solver, HANG, dt=worker._SILENT_SECONDS / 40) is None
    assert answer(solver, PAR).score == 3


def test_a_question_that_timed_out_is_asked_again_only_by_the_player(solver):
    answer(solver, TRIVIAL)
    solver.pursue([HANG], 0)
    eventually(lambda: solver.collect(worker._SILENT_SECONDS / 2))
    solver.pursue([HANG], 0)
    assert solver.working_on is None
    solver.request(HANG, print, print)
    solver.pursue([], 0)
    assert solver.working_on == HANG


def test_a_process_that_dies_while_starting_fails_the_question(solver, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "absent")
    assert answer(solver, PAR) is None


def test_a_reply_already_in_the_pipe_is_dropped_with_its_question(monkeypatch):
    """The test plays the part of the process, so that the messages cross every time."""
    ours, theirs = multiprocessing.Pipe()
    context = Mock(Pipe=lambda: (ours, nullcontext()))
    monkeypatch.setattr(multiprocessing, "get_context", lambda method: context)
    with ours, theirs:
        asker = Worker()
        asker.send(TRIVIAL)
        theirs.send(Signal.READY)
        assert asker.receive(0) is None
        theirs.send(Reply("to the first"))
        theirs.send(Signal.READY)
        asker.send(PAR)
        assert asker.receive(0) is None
        theirs.send(Reply("to the second"))
        assert asker.receive(0) == Reply("to the second")
        assert [theirs.recv() for _ in range(3)] == [TRIVIAL, Signal.DROP_IT, PAR]
