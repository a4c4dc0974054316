"""The dialog that exports one bridge deal, or a whole set of boards (numbered deals)."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.bridge.boards import Board, hands_of
from engine.bridge.formats.pbn import write_pbn
from engine.bridge.formats.record import write_record
from engine.bridge.formats.rounds import (
    SizeFault,
    boards_as_rounds,
    deal_as_rounds,
    require_board_size,
)
from engine.errors import NotationError
from game.desktop.errors import RefusalError
from game.dialogs.files import Export, Format
from game.scenes.bridge.progress import DealProgress
from game.ui.host import Host
from game.words import explained, tr


def export_dialog(host: Host, progress: DealProgress, boards: Sequence[Board]) -> Export:
    """Return the Export dialog for `boards`, or for the deal in `progress` if `boards` is empty."""

    def rounds() -> str:
        if boards:
            return boards_as_rounds(boards, progress.order)
        return deal_as_rounds(progress.new_game())

    def as_boards(write: Callable[[Sequence[Board]], str], fault: SizeFault) -> str:
        try:
            require_board_size(progress.new_game(), fault)
        except NotationError as error:
            raise RefusalError(explained(error)) from None
        return write(boards or [Board.standard(1, hands_of(progress.card_order))])

    formats = [
        Format(tr("Rounds as text"), ".txt", rounds),
        Format("PBN", ".pbn", partial(as_boards, write_pbn, SizeFault.PBN)),
        Format(tr("Hand record"), ".html", partial(as_boards, write_record, SizeFault.BOARD)),
    ]
    if boards:
        return Export(host, tr("Export the boards"), "boards", [*formats[1:], formats[0]])
    number = progress.card_order.number
    return Export(host, tr("Export the deal"), f"hands-{number}" if number else "hands", formats)
