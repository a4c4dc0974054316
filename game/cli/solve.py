"""`skip3 solve`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from engine.deck import CardOrder
from engine.freecell import rules as freecell
from engine.freecell.solver import solve_freecell
from engine.skip3 import rules as skip3
from engine.skip3.hints import follow_hints
from engine.skip3.open_solver import solve_open
from engine.skip3.par import solve_classic
from engine.solving import Solution, Verdict
from game.cli.text import emit, read_deck_file

_Printed = tuple[object, Iterable[object]]


def _skip3(
    start: Callable[..., skip3.Position], solve: Callable[..., Solution[Any]], deal: CardOrder
) -> _Printed:
    solution = solve(start(deal.cards))
    return solution.score, (step for step in solution.line if step is not skip3.DEAL)


def _freecell(deal: CardOrder) -> _Printed:
    position, words = freecell.Position.dealt(deal.cards), []
    solution = solve_freecell(position)
    for move in solution.line:
        words.append(position.notation(move))
        position = position.after(move)
    results = {Verdict.NOT_WINNABLE: "unsolvable", Verdict.UNKNOWN: "unknown"}
    return results.get(solution.verdict, 0), words


_GAMES: dict[str, Callable[[CardOrder], _Printed]] = {
    "classic": partial(_skip3, skip3.CLASSIC.start, solve_classic),
    "open": partial(_skip3, skip3.OPEN.start, solve_open),
    "hints": partial(_skip3, skip3.CLASSIC.start, follow_hints),
    "freecell": _freecell,
}


def run(arguments: Namespace) -> None:
    if arguments.deck:
        emit(_line(arguments.game, CardOrder(read_deck_file(arguments.deck).cards)))
        return
    first, last = arguments.deals
    shows_progress = last > first and sys.stderr.isatty()
    for done, number in enumerate(range(first, last + 1)):
        progress = f"{done:,} of {last - first + 1:,} solved" * shows_progress
        print(progress, end="", file=sys.stderr, flush=True)
        try:
            line = _line(arguments.game, CardOrder.shuffled(number))
        finally:
            if progress:
                print(f"\r{' ' * len(progress)}\r", end="", file=sys.stderr, flush=True)
        emit(line)


def _line(game: str, deal: CardOrder) -> str:
    result, moves = _GAMES[game](deal)
    return f"{deal.number or '-'}\t{result}\t{' '.join(map(str, moves))}\n"
