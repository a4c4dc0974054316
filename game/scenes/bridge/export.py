"""The dialogs that export one bridge deal, and a whole set of boards (numbered deals)."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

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
from game.scenes.bridge.boards.stored import is_stored
from game.scenes.bridge.entries import BOARDS_ARE_UNSAVED
from game.scenes.bridge.progress import DealProgress
from game.ui.host import Host
from game.words import tr, tr_error

_LONGEST_STEM = 50
_ROUNDS_SAMPLE = "Card 01: …"


class BoardsExport(Export):
    """The dialog that exports a set of boards, under the name and date of their event."""

    def __init__(self, host: Host, boards: Sequence[Board], order: str) -> None:
        """`order` is how the hands arrange each suit when they are written round by round."""
        formats = [
            Format("PBN", ".pbn", partial(write_pbn, boards), tr("For bridge programs")),
            Format(
                tr("Hand record"), ".html", partial(write_record, boards), tr("A page to print")
            ),
            Format(
                tr("Rounds as text"),
                ".txt",
                partial(boards_as_rounds, boards, order),
                _ROUNDS_SAMPLE,
            ),
        ]
        event = _for_a_file_name(boards[0].event) or "boards"
        stem = f"{event}-{_for_a_file_name(boards[0].day)}".rstrip("-")
        super().__init__(host, tr("Export the boards"), stem, formats)
        self._boards = boards

    def finish(self, path: Path) -> None:
        super().finish(path)
        # Only PBN can be opened again.
        if self.format.suffix == ".pbn" and is_stored(self.host.settings, self._boards):
            self.host.settings[BOARDS_ARE_UNSAVED] = False


def _for_a_file_name(text: str) -> str:
    """Return the words in the text, joined by hyphens and cut short, as any system allows them."""
    # Letters, their accents and numbers are kept.
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return "-".join(kept.split())[:_LONGEST_STEM]


def deal_export(host: Host, progress: DealProgress, is_the_listing: bool = False) -> Export:
    """Return the dialog that exports the deal, in any format or only as its listing."""

    def as_a_board(write: Callable[[Sequence[Board]], str], fault: SizeFault) -> str:
        try:
            require_board_size(progress.new_game(), fault)
        except NotationError as error:
            raise RefusalError(tr_error(error)) from None
        return write([Board.standard(1, hands_of(progress.card_order))])

    formats = [
        Format(
            tr("Rounds as text"),
            ".txt",
            lambda: deal_as_rounds(progress.new_game()),
            _ROUNDS_SAMPLE,
        ),
        Format(
            "PBN", ".pbn", partial(as_a_board, write_pbn, SizeFault.PBN), tr("For bridge programs")
        ),
        Format(
            tr("Hand record"),
            ".html",
            partial(as_a_board, write_record, SizeFault.BOARD),
            tr("A page to print"),
        ),
    ]
    formats = formats[:1] if is_the_listing else formats
    number = progress.card_order.number
    return Export(host, tr("Export the deal"), f"hands-{number}" if number else "hands", formats)
