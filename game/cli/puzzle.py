"""`skip3 puzzle`, which prints puzzles with their winning moves."""

from argparse import Namespace
from collections.abc import Sequence

from engine.cards import Card
from engine.deals import Shelf
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import OPEN
from game.cli.text import emit
from game.scenes.puzzles.collection import puzzle
from game.scenes.puzzles.hundred import daily_row, of_the_hundred


def run(arguments: Namespace) -> None:
    grade, day = arguments.grade, arguments.date
    shelf = Shelf(grade) if grade else Shelf.HUNDRED
    if day:
        row = puzzle(shelf, day.toordinal()).cards if grade else daily_row(day)
        emit(_line(day.isoformat(), row))
        return
    first, last = arguments.numbers
    if not grade:
        # This refuses a range that runs past the hundred before anything is printed.
        for end in (first, last):
            of_the_hundred(end)
    for number in range(first, last + 1):
        emit(_line(str(number), puzzle(shelf, number).cards))


def _line(name: str, row: Sequence[Card]) -> str:
    moves = solve_puzzle(OPEN.start(row)).line
    return f"{name}\t{' '.join(card.letters for card in row)}\t{' '.join(map(str, moves))}\n"
