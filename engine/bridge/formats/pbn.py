"""Writes bridge boards in Portable Bridge Notation (PBN) 2.1, and reads them from PBN or LIN.

PBN is written in the standard's strict export format, and read in its looser import format.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from engine.bridge.boards import PBN_DATE, Board, Hands, Seat, Vulnerable, on_one_line
from engine.bridge.formats.hands import SEATS, DealFault, read_deal, write_deal
from engine.bridge.formats.kinds import is_lin
from engine.bridge.formats.lin import EMPTY_LINK, LinFault, games_in_lin
from engine.bridge.formats.tags import PbnFault, excerpt, games_in, is_literal
from engine.errors import NotationError

T = TypeVar("T")

BOARD_TAGS = ("Event", "Site", "Date", "Board", "Dealer", "Vulnerable", "Deal")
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

# Without this limit, a large file of empty records would take half a minute to refuse.
_MOST_GAMES_BEFORE_A_DEAL = 10_000
# A tournament has a few hundred boards, and a record of each for every table.
_MOST_BOARDS = 10_000
_MOST_GAMES = 100_000
_DEAL_TEXT = re.compile(r'\[Deal "[^"\n]*+|md\|[^|]*+')

# The export format's limit on a line, counting the line's end.
_LONGEST_LINE = 255


class BoardsFile(NamedTuple):
    """The boards read from a file, and the numbers of those that had to be left out.

    The file gives no cards for the boards in `undealt`, at most two hands for those in
    `partly_dealt`, and an end position for those in `endings`. Links count from 1.
    """

    boards: list[Board]
    undealt: list[int]
    partly_dealt: list[int]
    endings: list[int]
    empty_links: list[int]


def write_pbn(boards: Sequence[Board], tags: Sequence[str] = _EXPORT_TAGS) -> str:
    """Return the boards as PBN text, to be saved as UTF-8.

    The text claims the export format only if it keeps to it. That format has short lines and dates
    as YYYY.MM.DD, and is in Latin-1, which agrees with UTF-8 only for ASCII.
    """
    games = "\r\n".join(_game(board, tags) for board in boards)
    if not games.isascii():
        # Without this line, the PBN standard tells programs to read the file as Latin-1.
        return f"% PBN 2.1\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n{games}"
    is_short = all(len(line) <= _LONGEST_LINE for line in games.splitlines(keepends=True))
    is_export = is_short and all(PBN_DATE.fullmatch(board.date) for board in boards if board.date)
    return "% PBN 2.1\r\n" + "% EXPORT\r\n" * is_export + games


def read_boards(text: str, is_limited: bool = True) -> BoardsFile:
    """Return the boards in the text of a PBN file, a LIN file or a hand viewer link.

    Records that repeat the same board number and cards are read as one board. Raises NotationError
    if the text is not valid, holds no whole deal or, if `is_limited`, holds too many.
    """
    too_large = NotationError.because(PbnFault.SIZE, most=_MOST_BOARDS, records=_MOST_GAMES)
    # Counting deals as they are usually written refuses most large files without parsing them.
    if is_limited and len(set(_DEAL_TEXT.findall(text))) > _MOST_BOARDS:
        raise too_large
    boards: dict[tuple[int, Hands], Board] = {}
    # A tournament repeats each deal for every table, so each deal's text is parsed only once.
    deals: dict[str, Hands | DealFault] = {}
    numbers: dict[Hands, int] = {}
    named: set[int] = set()
    partial: dict[DealFault, set[int]] = {DealFault.HIDDEN: set(), DealFault.ENDING: set()}
    empty_links: list[int] = []
    highest = 0
    games = games_in_lin(text) if is_lin(text) else games_in(text, BOARD_TAGS)
    for count, game in enumerate(games):
        if is_limited and (count > _MOST_GAMES or max(len(boards), len(deals)) > _MOST_BOARDS):
            raise too_large
        if count > _MOST_GAMES_BEFORE_A_DEAL and not boards:
            break
        if EMPTY_LINK in game:
            empty_links.append(int(game[EMPTY_LINK]))
        stated = _number(game["Board"]) if "Board" in game else None
        if stated is not None:
            named.add(stated)
        if "Deal" not in game:
            continue
        # A board with no number takes the next one that no earlier board has, dealt or not.
        while highest + 1 in named:
            highest += 1
        number = highest + 1 if stated is None else stated
        if game["Deal"] not in deals:
            deals[game["Deal"]] = read_deal(game["Deal"], number)
        if isinstance(hands := deals[game["Deal"]], DealFault):
            named.add(number)
            partial[hands].add(number)
            continue
        if stated is None:
            number = numbers.setdefault(hands, number)
        highest = max(highest, number)
        if (number, hands) not in boards:
            boards[number, hands] = _board(number, hands, game)
    if is_limited and len(boards) > _MOST_BOARDS:
        raise too_large
    if not boards:
        for fault, left_out in partial.items():
            if left_out:
                raise NotationError.because(fault, board=min(left_out))
        raise NotationError.because(LinFault.LINK if empty_links else PbnFault.NO_DEALS)
    left_out = named - {number for number, _ in boards}
    hidden, endings = partial.values()
    noted = (left_out - hidden - endings, left_out & hidden, endings, empty_links)
    return BoardsFile(list(boards.values()), *map(sorted, noted))


def _game(board: Board, tags: Sequence[str]) -> str:
    known = {
        "Event": _escaped(board.event),
        "Site": _escaped(board.site),
        "Date": _escaped(board.date),
        "Board": str(board.number),
        "Dealer": board.dealer.letter,
        "Vulnerable": board.vulnerable.value,
        "Deal": write_deal(board.hands, board.dealer),
    }
    return "".join(f'[{tag} "{known.get(tag, "?")}"]\r\n' for tag in tags)


def _escaped(text: str) -> str:
    """Return the text as a PBN tag's value, with quotation marks and backslashes escaped.

    Some values have a special meaning in PBN: `#`, for example, repeats the previous value. Such
    text gets a leading space, so that it is read literally. No text is `?`, for "unknown".
    """
    if not text:
        return "?"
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

    event, site, date = (on_one_line(game.get(tag, "")) for tag in ("Event", "Site", "Date"))
    usual = Board.standard(number, hands)
    dealer: Seat = choice("Dealer", SEATS, usual.dealer)
    vulnerable = choice("Vulnerable", _VULNERABILITIES, usual.vulnerable)
    return Board(number, dealer, vulnerable, hands, event, site, date)
