"""The argument parser for every `skip3` command and its options.

A command is run by the function `run` in the module of its name.
"""

import argparse
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from pathlib import Path

from engine.bridge.hand import ORDERS
from engine.deck import parse_deal_number
from engine.deck_text.files import FORMATS
from engine.errors import NotationError
from engine.skip3.house import Level
from engine.skip3.puzzles.fairness import GRADES
from game import __version__
from game.catalogue import named_games
from game.cli import solve

_DEAL_FORMATS = ("rounds", "pbn", "html")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Return a command line's arguments, or exit with the help, the version or a usage error."""
    parser, commands = _make_parsers()
    if argv[0] not in commands:
        parser.parse_args(argv)
        parser.error("the command comes first")
    # Only a command's own parser can take its options among its other arguments.
    command = commands[argv[0]]
    given = argparse.Namespace(command=argv[0], misuse=command.error)
    return command.parse_intermixed_args(argv[1:], given)


def is_a_command(word: str) -> bool:
    return word in _make_parsers()[1]


@cache
def _make_parsers() -> tuple[argparse.ArgumentParser, Mapping[str, argparse.ArgumentParser]]:
    """Return the parser of the whole command line, and each command's own."""
    parser = argparse.ArgumentParser(
        prog="skip3", description="Skip-3 solitaire. With no command, opens the window."
    )
    parser.add_argument("--version", action="version", version=f"skip3 {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    screens = commands.add_parser("play", help="open the window on one screen")
    screens.add_argument("screen", choices=[entry.id for entry in named_games()])
    source = screens.add_mutually_exclusive_group()
    _add_deal_option(source)
    _add_deck_option(source)
    _add_grade_option(screens)
    _add_ranks_option(screens)

    decks = commands.add_parser("deck", help="show or shuffle a deck file")
    decks.add_argument(
        "verb", choices=("show", "shuffle"), help="print it a suit to a line, or shuffled"
    )
    decks.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: the standard deck"
    )
    _add_deal_option(decks)
    _add_output_options(decks, FORMATS, FORMATS[0])

    hands = commands.add_parser("deal", help="deal hands round by round, or a set of boards")
    hands.add_argument("--players", type=int, default=4, help="default: %(default)s")
    hands.add_argument("--cards", type=int, default=13, help="for each; default: %(default)s")
    _add_deal_option(hands)
    hands.add_argument("--order", choices=ORDERS, default=ORDERS[0], help="within a suit")
    _add_output_options(hands, _DEAL_FORMATS, "rounds (pbn for boards)")
    boards = hands.add_argument_group("boards")
    boards.add_argument("--boards", type=int, metavar="N", help="deal a set of N boards")
    boards.add_argument("--first-board", type=int, metavar="K", help="number them from K")
    boards.add_argument("--event", metavar="TEXT", help="the event's name")
    boards.add_argument(
        "--from",
        dest="source",
        type=Path,
        metavar="FILE",
        help="read the boards of a PBN or LIN file",
    )

    solving = commands.add_parser("solve", help="print the solver's result and moves for deals")
    solving.add_argument(
        "game",
        choices=list(solve.solvers()),
        help="hints is Classic, played by following the hints; house is your opponent there",
    )
    solving.add_argument("deals", nargs="?", type=_deal_range, metavar="N|FIRST-LAST")
    _add_deck_option(solving)
    _add_ranks_option(solving)
    solving.add_argument(
        "--level",
        type=int,
        choices=list(map(int, Level)),
        metavar="L",
        help="for house: 1 to 3; default: 1",
    )

    puzzles = commands.add_parser("puzzle", help="print puzzles, with their winning moves")
    puzzles.add_argument("numbers", nargs="?", type=_deal_range, metavar="N|FIRST-LAST")
    puzzles.add_argument(
        "--date",
        type=_date,
        metavar="YYYY-MM-DD",
        help="that day's three puzzles, or with --grade one of them",
    )
    _add_grade_option(puzzles)

    reviewing = commands.add_parser(
        "review", help="print what each move cost, for Classic games on stdin as solve prints them"
    )
    _add_deck_option(reviewing)

    progress = commands.add_parser("progress", help="back up what is saved, or merge a backup in")
    progress.add_argument(
        "verb",
        choices=("export", "import"),
        help="write the games, days and settings to one file, or add what a backup has",
    )
    progress.add_argument("file", type=Path, metavar="FILE")
    _add_force_option(progress)

    menu = commands.add_parser("shortcut", help="add the game to the system's applications")
    menu.add_argument("--remove", action="store_true", help="take it away again")
    return parser, commands.choices


def _add_deal_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--deal", type=_deal_number, metavar="N", help="use numbered deal N")


def _add_grade_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--grade", type=int, choices=GRADES, metavar="G", help="a puzzle's grade; default: 1"
    )


def _add_ranks_option(parser: argparse.ArgumentParser) -> None:
    about = "for open: a short deck, of the ranks from the ace up to R (4 to 13)"
    parser.add_argument("--ranks", type=int, choices=range(4, 14), metavar="R", help=about)


def _add_deck_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--deck", type=Path, metavar="FILE", help="use a deck file, in its order")


def _add_output_options(
    parser: argparse.ArgumentParser, formats: Sequence[str], default: str
) -> None:
    parser.add_argument("--format", choices=formats, help=f"default: by OUT's suffix, or {default}")
    parser.add_argument("-o", dest="output", type=Path, metavar="OUT", help="write to this file")
    _add_force_option(parser)


def _add_force_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace the file, whatever it holds")


def _deal_number(text: str) -> int:
    try:
        return parse_deal_number(text)
    except NotationError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a date; write it as 2030-01-31"
        ) from None


def _deal_range(text: str) -> tuple[int, int]:
    start, dash, end = text.replace("–", "-").partition("-")
    first, last = _deal_number(start), _deal_number(end if dash else start)
    if first > last:
        raise argparse.ArgumentTypeError(f"a range goes upwards: {last}-{first}")
    return first, last
