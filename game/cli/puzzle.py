"""`skip3 puzzle`, which prints puzzles with their winning moves."""

from argparse import Namespace
from collections.abc import Sequence

from engine.cards import Card
from engine.deals import PuzzleSet
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import OPEN
from game.cli.text import emit
from game.scenes.puzzles.collection import DAILY_GRADES, puzzle, puzzle_of_the_day


def run(arguments: Namespace) -> None:
    if (arguments.numbers is None) == (arguments.date is None):
        arguments.misuse("give a number, a range or --date, and only one of them")
    chosen = [PuzzleSet.of_grade(arguments.grade)] if arguments.grade else []
    if day := arguments.date:
        for grade in chosen or DAILY_GRADES:
            emit(_line(day.isoformat(), puzzle_of_the_day(grade, day).cards))
        return
    [grade] = chosen or [PuzzleSet.EASY]
    (first, last) = arguments.numbers
    for number in range(first, last + 1):
        emit(_line(str(number), puzzle(grade, number).cards))


def _line(name: str, row: Sequence[Card]) -> str:
    moves = solve_puzzle(OPEN.start(row)).line
    return f"{name}\t{' '.join(card.letters for card in row)}\t{' '.join(map(str, moves))}\n"
