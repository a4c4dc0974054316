import functools
import random
from itertools import accumulate

import pytest

from engine.cards import ALL_CARDS
from engine.deck import CardOrder
from engine.freecell import packed, solver
from engine.freecell.coaching import find_loss, purpose_of
from engine.freecell.rules import Move, Position
from engine.freecell.solver import solve_freecell
from engine.solving import Verdict
from tests.cards import cards, freecell_position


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


@pytest.mark.slow
def test_the_famous_unsolvable_deal_is_proven_so():
    assert solve_freecell(dealt(11982)).verdict is Verdict.NOT_WINNABLE


def test_a_search_that_gives_up_says_unknown(monkeypatch):
    monkeypatch.setattr(solver, "_TRIES", ((solver._BALANCED, 500),))
    assert solve_freecell(dealt(11982)) == (Verdict.UNKNOWN, 52, ())


@pytest.mark.parametrize(
    ("weight", "column", "count"),
    [
        ("card", "9S 8H 2C", 3),
        ("column", "9S 8H 2C", 1),
        ("gap", "9S 8H 2C KD QS", 2),
        ("blocker", "9S 8H 2C KD QS 5D", 3),
        ("blocking_run", "9S 8H 2C KD QS 5D", 2),
        ("low_base", "AS KD", 1),
        ("low_base", "KD AS", 0),
    ],
)
def test_each_weight_counts_what_it_is_named_for(weight, column, count):
    nothing = solver._Weights(*[0] * len(solver._Weights._fields))
    costs = solver._ColumnCosts(nothing._replace(**{weight: 6}))
    assert costs[bytes(map(ALL_CARDS.index, cards(column)))] == 6 * count


@pytest.mark.parametrize(
    ("columns", "line", "said"),
    [
        ("KC 9S / KD 8H / KH 10D", ["13", "23"], "That makes a place for 8♥."),
        ("KC 9S / KD 8H / KH 10D", ["1a", "2b"], None),
        ("KC AS / KD 2S", ["1h", "2h"], None),
        ("AC 9S", ["1a"], "That frees A♣ to go home."),
        ("9S / KD 10D", ["12"], "That empties a column."),
        ("KC 8H 9S", ["1a", "1b"], "That uncovers 8♥, which moves next."),
    ],
)
def test_the_purpose_of_a_move(columns, line, said):
    purpose = purpose_of(freecell_position(columns), [Move(*each) for each in line])
    assert (purpose and purpose.as_text()) == said


def test_a_loss_is_found_and_proven_only_if_there_is_one():
    start = dealt(1)
    winning = [start, start.after(solve_freecell(start).line[0])]
    stuck = freecell_position("2C / 2D / 2H / 2S / 4C / 4D / 4H / 4S", "KC KD KH KS")
    kept, lost = find_loss(winning), find_loss([*winning, stuck])
    assert (kept.winnable, kept.is_proven) == (2, False)
    assert (lost.winnable, lost.is_proven) == (2, True)
    assert solve_freecell(winning[1].after(lost.better)).verdict is Verdict.WINNABLE


def test_a_very_long_game_that_can_still_be_won_has_no_loss():
    start = freecell_position("QS KS", home=(13, 13, 13, 11))
    to_and_fro = [Move("1", "a"), Move("a", "2"), *[Move("2", "a"), Move("a", "2")] * 200]
    loss = find_loss(list(accumulate(to_and_fro, Position.after, initial=start)))
    assert (loss.winnable, loss.is_proven) == (403, False)
