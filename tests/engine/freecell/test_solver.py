import functools
import random

import pytest

from engine.deck import CardOrder
from engine.freecell import packed, solver
from engine.freecell.rules import Position
from engine.freecell.solver import solve_freecell
from engine.solving import Verdict


def dealt(number):
    return Position.dealt(CardOrder.shuffled(number).cards)


def settled(position):
    while move := position.safe_move():
        position = position.after(move)
    return position


@pytest.mark.parametrize("number", range(1, 13))
def test_deals_are_solved(number):
    solution = solve_freecell(dealt(number))
    assert functools.reduce(Position.after, solution.line, dealt(number)).is_won


@pytest.mark.parametrize("number", range(1, 5))
def test_a_packed_state_moves_as_the_rules_say(number):
    chance, on_the_line = random.Random(number), dealt(number)
    for move in solve_freecell(on_the_line).line:
        astray = on_the_line.after(chance.choice(on_the_line.legal_moves()))
        on_the_line, position = on_the_line.after(move), settled(astray)
        state = packed.pack(astray)
        assert state == packed.pack(position)
        assert (state == packed.WON) == position.is_won
        found = dict(packed.next_states(state))
        expected = {packed.pack(position.after(each)) for each in position.legal_moves()}
        assert {*found, state} == {*expected, state}
        for following, packed_move in found.items():
            if following != state:
                after = position.after(packed.unpack_move(position, packed_move))
                assert packed.pack(after) == following


def test_the_famous_unsolvable_deal_is_proven_so():
    assert solve_freecell(dealt(11982)).verdict is Verdict.NOT_WINNABLE


def test_a_search_that_gives_up_says_unknown(monkeypatch):
    monkeypatch.setattr(solver, "_TRIES", ((solver._BALANCED, 500),))
    assert solve_freecell(dealt(11982)) == (Verdict.UNKNOWN, 52, ())
