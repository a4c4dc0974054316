"""The `skip3 puzzle` command: prints numbered or daily puzzles with their winning moves."""

from argparse import Namespace
from collections.abc import Sequence

from engine.cards import Card
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import OPEN
from game.cli.text import emit
from game.scenes.puzzles.ladder import daily_row, puzzle


def run(arguments: Namespace) -> None:
    if arguments.date:
        emit(_line(arguments.date.isoformat(), daily_row(arguments.date)))
        return
    first, last = arguments.numbers
    # Both ends are looked up first, so that a bad range is refused before anything is printed.
    for end in (first, last):
        puzzle(end)
    for number in range(first, last + 1):
        emit(_line(str(number), puzzle(number).cards))


def _line(name: str, row: Sequence[Card]) -> str:
    moves = solve_puzzle(OPEN.start(row)).line
    return f"{name}\t{' '.join(card.letters for card in row)}\t{' '.join(map(str, moves))}\n"
