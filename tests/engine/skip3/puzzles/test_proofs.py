"""Every statement of a proof or a hint, held to the rules."""

import random

import pytest

from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.proofs import Link, Scarce, Split, advise, find_mistake, prove_lost
from engine.skip3.rules import OPEN, Move, matches
from tests.cards import cards
from tests.reasoning import (
    chance,
    is_split,
    losing_moves,
    ways_to_a_plain_loss,
    winnable_rows,
    wins,
)

PUZZLES = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (4, 1), (4, 2)]


@pytest.fixture(params=PUZZLES, ids=str)
def puzzle(request):
    return OPEN.start(fair_puzzle(*request.param))


def check_split(split, tops):
    assert sorted(split.few + split.others) == sorted(tops)
    assert 0 < len(split.few) <= len(split.others)
    assert not any(matches(a, b) for a in split.few for b in split.others)


def test_a_proof_reaches_each_plainly_lost_row_once_and_says_truly_why(puzzle):
    for row in winnable_rows(puzzle):
        for move in losing_moves(row):
            ends = []
            for moves, split in prove_lost(row, move).ways:
                end = row.after(move)
                for each in moves:
                    assert not is_split(end.tops)
                    end = end.after(each)
                if split:
                    check_split(split, end.tops)
                else:
                    assert end.is_over and not end.is_won
                ends.append(end.tops)
            expected = {end.tops for _, end in ways_to_a_plain_loss(row.after(move))}
            assert sorted(ends) == sorted(expected)


def test_each_step_of_a_hint_is_true(puzzle):
    for row in winnable_rows(puzzle):
        if row.is_won:
            continue
        (clue, ruled_out, move), losing = advise(row), losing_moves(row)
        assert chance(row.after(move))
        assert ruled_out.move in losing if losing else ruled_out is None
        rest = [card for card in row.tops if card != clue.card]
        if isinstance(clue, Link):
            check_split(clue.split, rest)
        else:
            assert clue.matches == tuple(card for card in rest if matches(card, clue.card))
            fewest = min(sum(matches(a, b) for b in row.tops) - 1 for a in row.tops)
            assert len(clue.matches) == fewest


def test_the_mistake_is_the_first_move_after_which_no_win_is_left(puzzle):
    dice = random.Random(1)
    for _ in range(10):
        rows, moves = [puzzle], []
        while choices := rows[-1].pile_moves():
            moves.append(dice.choice(choices))
            rows.append(rows[-1].after(moves[-1]))
        if rows[-1].is_won:
            assert find_mistake(puzzle, moves) is None
            continue
        index, proof = find_mistake(puzzle, moves)
        assert chance(rows[index]) and not chance(rows[index + 1])
        assert proof.move == moves[index]
        assert advise(rows[index + 1]) is None


def test_a_hint_points_at_what_the_tempting_move_would_break():
    queen, king = cards("QH KH")
    advice = advise(OPEN.start(cards("QH 4D KS JD KH KD")))
    assert (advice.clue, advice.ruled_out.move.onto) == (Scarce(queen, (king,)), king)
    groups = Split(tuple(cards("6S AS")), tuple(cards("QC 3H TC 3C")))
    assert advise(OPEN.start(cards("QC 6S 3H AS TC 3S 3C"))).clue == Link(*cards("3S"), groups)


def test_a_proof_that_is_too_long_to_show_has_no_ways():
    row = OPEN.start(cards("KS 2S 2H 3H 4H 5H 6H 7H 8H 9H TH"))
    assert prove_lost(row, Move.parse("TH>9H")).ways == ()


def test_a_spoiled_move_is_in_every_win_and_can_no_longer_be_made(puzzle):
    for row in winnable_rows(puzzle)[:6]:
        for move in losing_moves(row):
            if spoiled := prove_lost(row, move).spoiled:
                assert all(spoiled in line for line in wins(row))
                later = {row.after(move)}
                while later:
                    assert not any(spoiled in each.pile_moves() for each in later)
                    later = {each.after(m) for each in later for m in each.pile_moves()}
