"""The `skip3 solve` command: prints a solver's result and moves for each deal asked for."""

from argparse import Namespace
from functools import partial
from typing import Any

from engine.deals import Deal, SetPosition
from engine.deck import CardOrder
from engine.solving import Solve, Verdict, carry_on
from game.catalogue import solitaires, with_ranks
from game.cli.text import emit, progress, read_order
from game.solitaire.declaration import AnySolitaire

_HOUSE = "house"
_NO_WIN = {Verdict.NOT_WINNABLE: "unsolvable", Verdict.UNKNOWN: "unknown"}


def solvers(level: int = 1) -> dict[str, tuple[AnySolitaire, Solve[Any, Any]]]:
    """Map each solver's name on the command line to its game and its solving function."""
    return {
        name: (solitaire, solve)
        for solitaire in solitaires()
        for name, solve in (
            (solitaire.id, solitaire.solve),
            *solitaire.other_solvers,
            *_house(solitaire, level),
        )
        if solve and solitaire.source.takes_a_deck and not solitaire.is_short
    }


def _house(solitaire: AnySolitaire, level: int) -> list[tuple[str, Solve[Any, Any]]]:
    return [(_HOUSE, partial(solitaire.house.play, level))] if solitaire.house else []


def run(arguments: Namespace) -> None:
    if (arguments.deals is None) == (arguments.deck is None):
        arguments.misuse("give a number, a range or --deck, and only one of them")
    if arguments.level and arguments.game != _HOUSE:
        arguments.misuse("--level goes with house")
    solitaire, solve = solvers(arguments.level or 1)[arguments.game]
    game = with_ranks(solitaire.id, arguments.ranks)
    solitaire = next(each for each in solitaires() if each.id == game)
    if arguments.deck:
        emit(_line(solitaire, solve, read_order(arguments.deck, bool(solitaire.read_layout))))
        return
    first, last = arguments.deals
    for done, number in enumerate(range(first, last + 1)):
        with progress(f"{done:,} of {last - first + 1:,} solved" if last > first else ""):
            line = _line(solitaire, solve, CardOrder.shuffled(number))
        emit(line)


def _line(solitaire: AnySolitaire, solve: Solve[Any, Any], order: Deal) -> str:
    position = solitaire.start_of(order)
    words = []
    verdict, score, line = solve(position, carry_on)
    for step in line:
        words.append(position.notation(step))
        position = position.after(step)
    result = _NO_WIN.get(verdict, score) if solitaire.counting.only_a_win_counts else score
    number = None if isinstance(order, SetPosition) else order.number
    return f"{number or '-'}\t{result}\t{' '.join(filter(None, words))}\n"
