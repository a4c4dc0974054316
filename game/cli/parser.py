"""The argument parser for every `skip3` command and its options.

Each command sets `run` to the name of its function in this package, as `module:function`.
"""

import argparse
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from engine.bridge.hand import ORDERS
from engine.deck import parse_deal_number
from engine.deck_text.files import FORMATS
from engine.errors import NotationError
from engine.skip3.puzzles.fairness import GRADES
from game import __version__
from game.catalogue import named_games
from game.cli import solve
from game.scenes.puzzles.hundred import LAST_PUZZLE

_DEAL_FORMATS = ("rounds", "pbn", "html")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skip3", description="Skip-3 solitaire. With no command, opens the window."
    )
    parser.add_argument("--version", action="version", version=f"skip3 {__version__}")
    parser.set_defaults(run="play:run", screen=None, deal=None, deck=None, grade=None, ranks=None)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    parser.set_defaults(commands=commands.choices)

    screens = commands.add_parser("play", help="open the window on one screen")
    screens.add_argument("screen", choices=[entry.id for entry in named_games()])
    source = screens.add_mutually_exclusive_group()
    _add_deal_option(source)
    _add_deck_option(source)
    _add_grade_option(screens)
    _add_ranks_option(screens)
    screens.set_defaults(run="play:run")

    decks = commands.add_parser("deck", help="show or shuffle a deck file")
    verbs = decks.add_subparsers(required=True, metavar="{show,shuffle}")
    show = verbs.add_parser("show", help="print the unshuffled deck, a suit to a line")
    show.set_defaults(run="deck:show")
    shuffle = verbs.add_parser("shuffle", help="print a shuffled deck")
    shuffle.set_defaults(run="deck:shuffle")
    for verb in (show, shuffle):
        verb.add_argument(
            "file", nargs="?", type=Path, metavar="FILE", help="default: the standard deck"
        )
    _add_deal_option(shuffle)
    _add_output_options(shuffle, FORMATS)

    hands = commands.add_parser("deal", help="deal hands round by round, or a set of boards")
    hands.add_argument("--players", type=int, default=4, help="default: %(default)s")
    hands.add_argument("--cards", type=int, default=13, help="for each; default: %(default)s")
    _add_deal_option(hands)
    hands.add_argument("--order", choices=ORDERS, default=ORDERS[0], help="within a suit")
    hands.add_argument("--format", choices=_DEAL_FORMATS, help="default: rounds, or pbn for boards")
    # Keep --f working as an abbreviation of --format, although --first-board and --from would make
    # it ambiguous.
    hands.add_argument("--f", dest="format", choices=_DEAL_FORMATS, help=argparse.SUPPRESS)
    hands.add_argument("-o", dest="output", type=Path, metavar="OUT", help="write to this file")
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
    hands.set_defaults(run="deal:run", misuse=hands.error)

    solving = commands.add_parser("solve", help="print the solver's result and moves for deals")
    solving.add_argument(
        "game",
        choices=list(solve.solvers()),
        help="hints is Classic, played by following the hints",
    )
    source = solving.add_mutually_exclusive_group(required=True)
    source.add_argument("deals", nargs="?", type=_deal_range, metavar="N|FIRST-LAST")
    _add_deck_option(source)
    _add_ranks_option(solving)
    solving.set_defaults(run="solve:run")

    puzzles = commands.add_parser("puzzle", help="print puzzles, with their winning moves")
    source = puzzles.add_mutually_exclusive_group(required=True)
    source.add_argument("numbers", nargs="?", type=_puzzle_range, metavar="N|FIRST-LAST")
    source.add_argument(
        "--date",
        type=_date,
        metavar="YYYY-MM-DD",
        help="a puzzle for that day. The window's three have --grade 2, 3 and 4",
    )
    _add_grade_option(puzzles)
    puzzles.set_defaults(run="puzzle:run")

    reviewing = commands.add_parser(
        "review", help="print what each move cost, for Classic games on stdin as solve prints them"
    )
    _add_deck_option(reviewing)
    reviewing.set_defaults(run="review:run")

    progress = commands.add_parser("progress", help="back up what is saved, or merge a backup in")
    verbs = progress.add_subparsers(required=True, metavar="{export,import}")
    for name, run, about in (
        ("export", "progress:export", "write the games, days and settings to one file"),
        ("import", "progress:merge", "add what a backup has to what is saved here"),
    ):
        verb = verbs.add_parser(name, help=about)
        verb.add_argument("file", type=Path, metavar="FILE")
        verb.set_defaults(run=run)

    menu = commands.add_parser("shortcut", help="Linux: add the game to the applications menu")
    menu.add_argument("--remove", action="store_true", help="take it away again")
    menu.set_defaults(run="shortcut:run")
    return parser


def _add_deal_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--deal", type=_deal_number, metavar="N", help="use numbered deal N")


def _add_grade_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--grade", type=int, choices=GRADES, metavar="G", help="a fair puzzle, of grade 1 to 4"
    )


def _add_ranks_option(parser: argparse.ArgumentParser) -> None:
    about = "for open: a short deck, of the ranks from the ace up to R (4 to 13)"
    parser.add_argument("--ranks", type=int, choices=range(4, 14), metavar="R", help=about)


def _add_deck_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--deck", type=Path, metavar="FILE", help="use a deck file, in its order")


def _add_output_options(parser: argparse.ArgumentParser, formats: Sequence[str]) -> None:
    parser.add_argument(
        "--format", choices=formats, default=formats[0], help="default: %(default)s"
    )
    parser.add_argument("-o", dest="output", type=Path, metavar="OUT", help="write to this file")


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


def _puzzle_range(text: str) -> tuple[int, int]:
    try:
        return _deal_range(text)
    except argparse.ArgumentTypeError:
        message = f"write a number from 1 to {LAST_PUZZLE} (or any, with --grade), or a range: 1-10"
        raise argparse.ArgumentTypeError(message) from None


def _deal_range(text: str) -> tuple[int, int]:
    start, dash, end = text.replace("–", "-").partition("-")
    first, last = _deal_number(start), _deal_number(end if dash else start)
    if first > last:
        raise argparse.ArgumentTypeError(f"a range goes upwards: {last}-{first}")
    return first, last
