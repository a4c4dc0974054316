"""Every statement of a proof or a hint, held to the rules."""

import random

import pytest

from engine.skip3.puzzles.advice import advise
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.links import Link, Split
from engine.skip3.puzzles.proofs import find_mistake, prove_lost
from engine.skip3.rules import OPEN, Move, matches
from game.scenes.row.reasoning.reasons import why_it_loses, why_not_go_on
from tests.cards import cards
from tests.reasoning import (
    chance,
    is_split,
    losing_moves,
    ways_to_a_plain_loss,
    winnable_rows,
    wins_without,
)

PUZZLES = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (4, 1), (4, 7), (5, 1)]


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


def test_a_reason_names_what_the_move_made_worse(puzzle):
    for row in winnable_rows(puzzle)[:40]:
        for move in losing_moves(row):
            after, (_, cause, _, better) = row.after(move), prove_lost(row, move)
            assert isinstance(cause, Split) == is_split(after.tops) and chance(row.after(better))
            if isinstance(cause, Move):
                assert chance(row.after(cause)) and not can_meet(cause, after)
                assert not wins_without(row, cause)
            elif isinstance(cause, Link):
                check_link(cause, after)
                assert all(any(matches(move.onto, card) for card in part) for part in cause.parts)
                pairs = [{*pair} for pair in cause.pairs]
                assert all(splits for each, splits in landings(after) if {*each} in pairs)
            else:
                continue
            assert why_not_go_on(after, prove_lost(row, move))


def test_a_needed_move_that_is_spoiled_is_always_named_and_the_way_shown_is_careful(puzzle):
    for row in winnable_rows(puzzle)[:40]:
        for move in losing_moves(row):
            position, (_, cause, ways, _) = row.after(move), prove_lost(row, move)
            needed = [each for each in row.pile_moves() if not wins_without(row, each)]
            spoiled = [n for n in needed if chance(row.after(n)) and not can_meet(n, position)]
            assert is_split(position.tops) or not spoiled or cause == spoiled[0]
            for made in ways[0].moves:
                rows = {each: position.after(each) for each in position.pile_moves()}
                safe = [
                    m for m, after in rows.items() if not (is_split(after.tops) or after.is_over)
                ]
                assert made in (safe or rows)
                position = rows[made]


@pytest.mark.parametrize(
    ("row", "move", "reason"),
    [
        (
            "2C 7S QS 7C 5S",
            "QS>7S",
            "It covers 7♠, the only link between two parts. That cuts off 2♣ and 7♣.",
        ),
        (
            "AD QS QC 2D QH 3S 6H KH 2S 4H",
            "KH>6H",
            "2♠ has to land on 3♠. They were 3 apart. This move leaves them 2 apart, which is out "
            "of reach.",
        ),
        (
            "AC 9C 9D TC",
            "9C>AC",
            "10♣ has to land on A♣. This move puts 9♣ on that card instead of 10♣.",
        ),
        ("6D 6H AH AD KH", "AD>AH", "This move covers A♥. Now A♦ matches only 6♦, 2 places away."),
    ],
)
def test_the_reason_is_the_first_that_holds(row, move, reason):
    position = OPEN.start(cards(row))
    assert why_it_loses(position, prove_lost(position, Move.parse(move))) == reason


def test_a_pair_that_the_move_brought_closer_is_not_blamed():
    row = OPEN.start(fair_puzzle(4, 7)).after(Move.parse("AC>6C"))
    assert "apart" not in why_it_loses(row, prove_lost(row, Move.parse("AC>QC")))


def test_a_hint_seldom_brings_a_pair_into_reach_that_must_not_be_played_next():
    idle = []
    for number in range(1, 16):
        for row in winnable_rows(OPEN.start(fair_puzzle(3, number))):
            if not row.is_won and not (advice := advise(row)).plays_the_pair:
                after = row.after(advice.move)
                onto, card = sorted(advice.pair, key=after.place_of)
                idle.append(not chance(after.after(Move(card, onto))))
    assert len(idle) > 20 and sum(idle) < len(idle) / 4


def test_the_way_shown_is_one_that_ends_by_cutting_off_the_needed_card():
    proof = prove_lost(OPEN.start(cards("7H 6S QC 3C JH 6C JS 5S")), Move.parse("6C>QC"))
    assert proof.cause == Move.parse("3C>QC")
    assert list(proof.ways[0].split.few) == cards("6C 3C")
