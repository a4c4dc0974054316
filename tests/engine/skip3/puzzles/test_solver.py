"""The puzzle solver, held to the rules."""

import pytest

from engine.deck import CardOrder
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import OPEN
from engine.solving import Solution, Verdict
from tests.cards import cards
from tests.reasoning import chance


def test_the_solver_agrees_with_the_rules():
    verdicts = set()
    for number in range(1, 400):
        position = OPEN.start(CardOrder.shuffled(number).cards[: 1 + number % 10])
        solution = solve_puzzle(position)
        verdicts.add(solution.verdict)
        if not chance(position):
            assert solution == Solution(Verdict.NOT_WINNABLE, position.score, ())
            continue
        assert solution[:2] == (Verdict.WINNABLE, 1)
        for move in solution.line:
            position = position.after(move)
        assert position.is_won
    assert verdicts == {Verdict.WINNABLE, Verdict.NOT_WINNABLE}


def test_an_empty_row_is_no_win():
    assert solve_puzzle(OPEN.start([])).verdict is Verdict.NOT_WINNABLE


def test_a_long_search_can_be_stopped_part_way():
    calls = []

    def checkpoint():
        calls.append(None)
        if len(calls) == 3:
            raise InterruptedError

    hopeless = OPEN.start(cards("KS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 2D 3D 4D 5D 6D KD"))
    with pytest.raises(InterruptedError):
        solve_puzzle(hopeless, checkpoint)
