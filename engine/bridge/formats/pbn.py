"""Reads and writes files of bridge boards in Portable Bridge Notation (PBN) 2.1.

Files are written in the standard's strict export format, and read in its looser import format.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from engine.bridge.boards import Board, Hands, Seat, Vulnerable, on_one_line
from engine.bridge.formats.hands import SEATS, read_deal, write_deal
from engine.bridge.formats.tags import PbnFault, excerpt, games_in, is_literal
from engine.errors import NotationError

T = TypeVar("T")

BOARD_TAGS = ("Event", "Board", "Dealer", "Vulnerable", "Deal")
_EXPORT_TAGS = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_VULNERABILITIES = {each.value.upper(): each for each in Vulnerable} | {
    "LOVE": Vulnerable.NONE,
    "-": Vulnerable.NONE,
    "N-S": Vulnerable.NORTH_SOUTH,
    "E-W": Vulnerable.EAST_WEST,
    "BOTH": Vulnerable.ALL,
}


class PbnFile(NamedTuple):
    """The boards read from a PBN file.

    `undealt` lists the numbers of the boards that the file names but gives no cards for.
    """

    boards: list[Board]
    undealt: list[int]


def write_pbn(boards: Sequence[Board], tags: Sequence[str] = _EXPORT_TAGS) -> str:
    header = "% PBN 2.1\r\n% EXPORT\r\n"
    if not all(board.event.isascii() for board in boards):
        # Without this line, the PBN standard tells programs to read the file as Latin-1.
        header += "%Content-type: text/x-pbn; charset=UTF-8\r\n"
    return header + "\r\n".join(_game(board, tags) for board in boards)


def read_pbn(text: str) -> PbnFile:
    """Return the boards in a PBN file's text.

    Records that repeat the same board number and cards are read as one board. Raises NotationError
    if the text is not valid PBN or holds no deal.
    """
    boards: dict[tuple[int, Hands], Board] = {}
    # A tournament repeats each deal for every table, so each deal's text is parsed only once.
    deals: dict[str, Hands] = {}
    numbers: dict[Hands, int] = {}
    named: set[int] = set()
    highest = 0
    for game in games_in(text, BOARD_TAGS):
        stated = _number(game["Board"]) if "Board" in game else None
        if stated is not None:
            named.add(stated)
        if "Deal" not in game:
            continue
        number = highest + 1 if stated is None else stated
        if game["Deal"] not in deals:
            deals[game["Deal"]] = read_deal(game["Deal"], number)
        hands = deals[game["Deal"]]
        if stated is None:
            number = numbers.setdefault(hands, number)
        highest = max(highest, number)
        if (number, hands) not in boards:
            boards[number, hands] = _board(number, hands, game)
    if not boards:
        raise NotationError.because(PbnFault.NO_DEALS)
    return PbnFile(list(boards.values()), sorted(named - {number for number, _ in boards}))


def _game(board: Board, tags: Sequence[str]) -> str:
    known = {
        "Event": _escaped(board.event) if board.event else "?",
        "Board": str(board.number),
        "Dealer": board.dealer.letter,
        "Vulnerable": board.vulnerable.value,
        "Deal": write_deal(board.hands, board.dealer),
    }
    return "".join(f'[{tag} "{known.get(tag, "?")}"]\r\n' for tag in tags)


def _escaped(text: str) -> str:
    """Return the text as a PBN tag's value, with quotation marks and backslashes escaped.

    Some values have a special meaning in PBN: `#`, for example, repeats the previous value. Such
    text gets a leading space, so that it is read literally.
    """
    return re.sub(r'["\\]', r"\\\g<0>", text if is_literal(text) else f" {text}")


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20):
        raise NotationError.because(PbnFault.NUMBER, text=excerpt(text))
    return int(text)


def _board(number: int, hands: Hands, game: Mapping[str, str]) -> Board:
    def choice(tag: str, meanings: Mapping[str, T], default: T) -> T:
        if tag not in game:
            return default
        if game[tag].upper() not in meanings:
            raise NotationError.because(
                PbnFault.VALUE, board=number, tag=tag, text=excerpt(game[tag])
            )
        return meanings[game[tag].upper()]

    usual = Board.standard(number, hands, on_one_line(game.get("Event", "")))
    dealer: Seat = choice("Dealer", SEATS, usual.dealer)
    vulnerable = choice("Vulnerable", _VULNERABILITIES, usual.vulnerable)
    return usual._replace(dealer=dealer, vulnerable=vulnerable)
