"""`skip3 puzzle`."""

from datetime import date
from functools import reduce

import pytest

from engine.deals import PuzzleSet
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.rules import OPEN, Move, Position
from game.cli import main
from game.scenes.puzzles.collection import puzzle_of_the_day
from tests.cards import cards
from tests.command import skip3

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("101-102", [("101", fair_puzzle(1, 101)), ("102", fair_puzzle(1, 102))]),
        ("5000 --grade 2", [("5000", fair_puzzle(2, 5000))]),
        (
            "--date 2027-01-04",
            [
                ("2027-01-04", puzzle_of_the_day(PuzzleSet(grade), MONDAY).cards)
                for grade in (2, 3, 4)
            ],
        ),
        (
            "--date 2027-01-04 --grade 3",
            [("2027-01-04", puzzle_of_the_day(PuzzleSet.HARD, MONDAY).cards)],
        ),
    ],
)
def test_it_prints_each_row_and_moves_that_win_it(capsys, arguments, expected):
    assert main(["puzzle", *arguments.split()]) == 0
    lines = [line.split("\t") for line in capsys.readouterr().out.splitlines()]
    assert [(name, tuple(cards(row))) for name, row, _ in lines] == expected
    for _, row, moves in lines:
        assert reduce(Position.after, map(Move.parse, moves.split()), OPEN.start(cards(row))).is_won


@pytest.mark.parametrize("arguments", ["", "0", "3-1", "1 --date 2027-01-04", "1 --grade 9"])
def test_wrong_usage(arguments):
    done = skip3("puzzle", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
