"""Exporting the deal on the table, or the whole set that it belongs to."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.bridge.boards import Board, hands_of
from engine.bridge.pbn import write_pbn
from engine.bridge.record import write_record
from engine.bridge.text import SizeFault, boards_as_rounds, deal_as_rounds, require_board_size
from engine.errors import NotationError
from game.desktop.errors import RefusalError
from game.dialogs.files import Export, Format
from game.scenes.bridge.sitting import Sitting
from game.ui.host import Host
from game.words import explained, tr


def export_dialog(host: Host, sitting: Sitting, boards: Sequence[Board]) -> Export:
    def rounds() -> str:
        if boards:
            return boards_as_rounds(boards, sitting.order)
        return deal_as_rounds(sitting.new_game())

    def as_boards(write: Callable[[Sequence[Board]], str], fault: SizeFault) -> str:
        try:
            require_board_size(sitting.new_game(), fault)
        except NotationError as error:
            raise RefusalError(explained(error)) from None
        return write(boards or [Board.standard(1, hands_of(sitting.card_order))])

    formats = [
        Format(tr("Rounds as text"), ".txt", rounds),
        Format("PBN", ".pbn", partial(as_boards, write_pbn, SizeFault.PBN)),
        Format(tr("Hand record"), ".html", partial(as_boards, write_record, SizeFault.BOARD)),
    ]
    if boards:
        return Export(host, tr("Export the boards"), "boards", [*formats[1:], formats[0]])
    number = sitting.card_order.number
    return Export(host, tr("Export the deal"), f"hands-{number}" if number else "hands", formats)
