"""The shipped puzzles need their chapters' ideas."""

from collections import Counter
from functools import cache

import pytest

from engine.skip3.puzzles import ideas as ideas
from engine.skip3.puzzles.plans import CHAPTER_PLANS
from engine.skip3.puzzles.study import Study
from engine.skip3.rules import OPEN, Move, matches
from game.scenes.puzzles.ladder import puzzle
from tests.cards import cards


def study_of(codes):
    return Study(tuple(cards(codes)))


@cache
def chapter(index):
    return [Study(puzzle(10 * index + place).cards) for place in range(1, 11)]


def winning_lines(position):
    if position.is_won:
        yield ()
    for move in position.pile_moves():
        yield from ((move, *rest) for rest in winning_lines(position.after(move)))


@pytest.mark.parametrize("index", range(10))
def test_each_puzzle_needs_its_chapters_idea(index):
    assert all(map(CHAPTER_PLANS[index].idea, chapter(index)))


@pytest.mark.parametrize("index", range(10))
def test_no_idea_holds_of_every_puzzle(index):
    others = (study for other in range(10) if other != index for study in chapter(other))
    assert not all(map(CHAPTER_PLANS[index].idea, others))


@pytest.mark.parametrize("plan", CHAPTER_PLANS)
def test_a_row_that_wins_however_it_is_played_needs_no_idea(plan):
    assert not plan.idea(study_of("2H 5H 9H JH KH AH"))


def test_from_puzzle_14_on_the_tempting_move_and_both_habits_lose():
    studies = [study for index in range(10) for study in chapter(index)]
    assert all(len(study.openings) > 1 and 0 < study.chance < 1 for study in studies)
    for study in studies[13:]:
        assert not study.tempting_opening().wins
        assert not study.is_won_by_habit()


def test_the_tempting_move_starts_the_longest_run():
    assert study_of("2S 3S 9H KD 4D 5D 4C").tempting_opening().move == Move.parse("5D>4D")


def test_a_habit_plays_from_either_end():
    assert study_of("9S 4S KH 4H").is_won_by_habit()
    assert not study_of("4D JD JH 5S").is_won_by_habit()


def test_by_the_rules_every_win_in_chapter_three_joins_a_card_to_its_only_link():
    for study in chapter(2):
        pairs = [
            {card, *links}
            for card in study.row
            if len(links := [o for o in study.row if o != card and matches(card, o)]) == 1
        ]
        for line in winning_lines(OPEN.start(study.row)):
            assert any(set(move) in pairs for move in line)


def test_by_the_rules_every_win_in_chapter_four_closes_a_gap_of_four():
    for study in chapter(3):
        seconds = [line[1] for line in winning_lines(OPEN.start(study.row))]
        assert {study.row.index(card) - study.row.index(onto) for card, onto in seconds} == {4}


def test_by_the_rules_one_card_makes_half_of_every_win_in_chapter_six():
    assert CHAPTER_PLANS[5].idea is ideas.one_card_travels
    for study in chapter(5):
        lines = winning_lines(OPEN.start(study.row))
        tallies = [Counter(move.card for move in line) for line in lines]
        fewest = [min(tally[card] for tally in tallies) for card in study.row]
        assert 2 * max(fewest) >= len(study.row) - 1
