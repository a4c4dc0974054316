"""Every statement of a proof or a hint, held to the rules."""

import random

import pytest

from engine.skip3.puzzles.advice import advise
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.links import Split
from engine.skip3.puzzles.proofs import SpoiledLink, SpoiledMove, find_mistake, mends, prove_lost
from engine.skip3.puzzles.solver import cannot_be_lost
from engine.skip3.rules import OPEN, Move, matches
from game.scenes.row.reasoning.reasons import why_it_loses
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


def check_link(link, row):
    few, others = link.parts
    assert sorted(few + others) == sorted(row.tops)
    assert set(link.pairs) == {(a, b) for a in few for b in others if matches(a, b)}


def apart(pair, row):
    return abs(row.place_of(pair[0]) - row.place_of(pair[1])) if {*pair} <= {*row.tops} else None


def landings(row):
    """Each move that can be made before the row is plainly lost, with whether it then splits."""
    return {
        (move, is_split(end.tops) and move == moves[-1])
        for moves, end in ways_to_a_plain_loss(row)
        for move in moves
    }


def can_meet(pair, row):
    return any({*move} == {*pair} for move, _ in landings(row))


def test_each_step_of_a_hint_is_true(puzzle):
    for row in winnable_rows(puzzle):
        if row.is_won:
            continue
        link, pair, move, spoiler, is_a_choice = advice = advise(row)
        check_link(link, row)
        assert pair in link.pairs and chance(row.after(move))
        assert is_a_choice == bool(losing_moves(row))
        if not advice.plays_the_pair:
            assert apart(pair, row) not in (1, 3) and apart(pair, row.after(move)) in (1, 3)
        if spoiler:
            is_the_other = {*spoiler} in [{*each} for each in link.pairs]
            assert spoiler in losing_moves(row)
            assert is_the_other or apart(pair, row.after(spoiler)) not in (1, 3)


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


def test_a_proof_that_is_too_long_to_show_has_no_ways():
    row = OPEN.start(cards("KS 2S 2H 3H 4H 5H 6H 7H 8H 9H TH"))
    assert prove_lost(row, Move.parse("TH>9H")).ways == ()


def test_every_cause_is_true_and_lies_on_the_table(puzzle):
    for row in winnable_rows(puzzle)[:40]:
        for move in losing_moves(row):
            after, cause = row.after(move), prove_lost(row, move).cause
            assert isinstance(cause, Split) == is_split(after.tops)
            if isinstance(cause, SpoiledMove):
                assert cause.needed in row.pile_moves() and not can_meet(cause.needed, after)
                assert all(cause.needed in line for line in wins(row))
                if cause.stranded:
                    check_link(cause.stranded, after)
                    assert not any(can_meet(pair, after) for pair in cause.stranded.pairs)
                for pair in cause.link.pairs if cause.link else ():
                    check_link(cause.link, row)
                    assert can_meet(pair, row) == ({*pair} == {*cause.needed})
            elif isinstance(cause, SpoiledLink):
                check_link(cause.link, after)
                pairs = [{*pair} for pair in cause.link.pairs]
                met = {each for each in landings(after) if {*each[0]} in pairs}
                assert len(pairs) <= 2 and (not cause.missed or chance(row.after(cause.missed)))
                assert met == ({(cause.too_early, True)} if cause.too_early else set())


@pytest.mark.parametrize(
    ("row", "move", "reason"),
    [
        (
            "2C 7S QS 7C 5S",
            "QS>7S",
            "It covers 7♠, the only link between two parts. Now nothing links 2♣ and 7♣ with Q♠ "
            "and 5♠.",
        ),
        (
            "AD QS QC 2D QH 3S 6H KH 2S 4H",
            "KH>6H",
            "2♠ has to jump onto 3♠. They were 3 apart. With K♥ gone from between them, they "
            "are 2. That strands 2♠: it cannot meet any of its matches, Q♠, 2♦ and 3♠.",
        ),
        (
            "AC 9C 9D TC",
            "9C>AC",
            "10♣ has to jump onto A♣. This move covers A♣. That strands 10♣: it cannot meet its "
            "only match, 9♣.",
        ),
        (
            "6D 6H AH AD KH",
            "AD>AH",
            "It spoils A♦ onto 6♦, which would have won. It covers A♥, so A♦ now matches only 6♦. "
            "They were 3 apart. A♦ has moved, so now they are 2. The row is lost before they can "
            "be joined.",
        ),
    ],
)
def test_the_reason_is_the_first_that_holds(row, move, reason):
    position = OPEN.start(cards(row))
    assert why_it_loses(position, prove_lost(position, Move.parse(move))) == reason


def test_the_way_that_mends_the_pair_or_holds_out_longest_is_shown_first(puzzle):
    for move in losing_moves(puzzle):
        _, cause, ways = prove_lost(puzzle, move)
        tempting = [way for way in ways if mends(puzzle.after(move), cause, way)] or ways
        assert ways[0] == max(tempting, key=lambda way: len(way.moves))


def test_a_row_cannot_be_lost_only_if_random_play_always_wins(puzzle):
    assert all(cannot_be_lost(row) == (chance(row) == 1) for row in winnable_rows(puzzle))
