"""The `skip3 deal` command: prints hands dealt round by round, or a set of bridge boards."""

from argparse import Namespace

from engine.bridge.boards import Board, deal_boards, for_event
from engine.bridge.formats.pbn import read_boards, write_pbn
from engine.bridge.formats.record import write_record
from engine.bridge.formats.rounds import (
    SizeFault,
    boards_as_rounds,
    deal_as_rounds,
    require_board_size,
)
from engine.bridge.game import Game
from engine.deck import Deck
from game.cli.output import deliver, format_for
from game.cli.text import note
from game.desktop.errors import RefusalError
from game.desktop.files.cards import LARGEST_BYTES, encoding_note, left_out_note, refusing
from game.desktop.files.text import read_text

_SUFFIXES = {".txt": "rounds", ".pbn": "pbn", ".html": "html", ".htm": "html"}


def run(arguments: Namespace) -> None:
    try:
        text = _text(arguments)
    except ValueError as error:
        raise RefusalError(str(error)) from None
    deliver(text, arguments, arguments.source)


def _text(arguments: Namespace) -> str:
    options = (arguments.boards, arguments.first_board, arguments.event, arguments.source)
    is_a_set = any(option is not None for option in options)
    form = format_for(arguments, _SUFFIXES, "pbn" if is_a_set else "rounds")
    deck = Deck.numbered(arguments.deal) if arguments.deal else Deck()
    game = Game(arguments.players, arguments.cards, deck=deck, order=arguments.order)
    if form == "rounds" and not is_a_set:
        return deal_as_rounds(game)
    require_board_size(game, SizeFault.PBN if form == "pbn" else SizeFault.BOARD)
    boards = _read(arguments) if arguments.source else _dealt(arguments)
    if form == "rounds":
        return boards_as_rounds(boards, arguments.order)
    return write_pbn(boards) if form == "pbn" else write_record(boards)


def _dealt(arguments: Namespace) -> list[Board]:
    count, first = (1 if n is None else n for n in (arguments.boards, arguments.first_board))
    return deal_boards(count, first, arguments.event or "", arguments.deal)


def _read(arguments: Namespace) -> list[Board]:
    """Return the boards of the file named by --from, renamed for --event if that is given."""
    if (arguments.boards, arguments.first_board, arguments.deal) != (None, None, None):
        arguments.misuse(
            "--from keeps the file's boards: leave out --boards, --first-board, --deal"
        )
    source = read_text(arguments.source, LARGEST_BYTES)
    with refusing(source.name):
        boards, *left_out = read_boards(source.text)
    if arguments.event is not None:
        boards = for_event(boards, arguments.event)
    note(left_out_note(*left_out))
    note(encoding_note(source, (board.event + board.site for board in boards)))
    return boards
