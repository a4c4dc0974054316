"""Saves, loads and shows a set of bridge boards (numbered deals).

The set is kept in the settings as PBN (Portable Bridge Notation) text.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from engine.bridge.boards import Board
from engine.bridge.formats.pbn import BOARD_TAGS, read_boards, write_pbn
from game.desktop.files.cards import left_out_note
from game.scenes.bridge.entries import BOARD_SHOWN, BOARDS, BOARDS_ARE_NEW, PROGRESS
from game.scenes.bridge.progress import DealProgress
from game.storage.settings import Settings, StoredState
from game.ui.actions import Action
from game.ui.dialog import Confirmation
from game.ui.host import Host
from game.words import tr, tr_n


class BoardSet(NamedTuple):
    """The saved bridge boards, and the index of the one that was last shown."""

    boards: Sequence[Board]
    shown: int

    @staticmethod
    def stored(settings: Settings) -> "BoardSet":
        boards = _read(settings[BOARDS])
        return BoardSet(boards, max(0, min(settings[BOARD_SHOWN], len(boards) - 1)))

    def board_at(self, progress: DealProgress) -> Board | None:
        """Return the board that was last shown, or None if `progress` holds a different deal.

        That happens when the player starts another deal, because the set stays saved.
        """
        board = self.boards[self.shown] if self.boards and progress.is_a_board else None
        return board if board and board.card_order.cards == progress.card_order.cards else None


def show_board(host: Host, screen: str, index: int) -> None:
    """Put the saved board at `index` on the table, fully dealt."""
    settings = host.settings
    order = DealProgress.from_state(StoredState(settings[PROGRESS])).order
    progress = DealProgress(_read(settings[BOARDS])[index].card_order, order=order)
    settings[BOARD_SHOWN] = index
    settings[PROGRESS] = progress._replace(dealt=progress.total).to_state()
    host.show(screen)


def show_set(host: Host, screen: str, boards: Sequence[Board], are_new: bool = True) -> None:
    """Save `boards` in place of the last set, and show the first of them.

    `are_new` is true for boards that were dealt in the game, and false for those from a file.
    """
    host.settings[BOARDS_ARE_NEW] = are_new
    host.settings[BOARDS] = write_pbn(boards, BOARD_TAGS)
    show_board(host, screen, 0)


def open_boards(host: Host, screen: str, text: str, name: str) -> None:
    """Read the boards in PBN or LIN `text`, save them in place of the last set, and show the first.

    The player is asked to confirm if this would lose boards that were dealt in the game, since
    those may not be in any file.
    """
    file = read_boards(text)
    boards = file.boards
    opened = tr_n(
        "Opened {name} as {count} bridge board.",
        "Opened {name} as {count} bridge boards.",
        len(boards),
        name=name,
    )
    news = f"{opened} {left_out_note(file)}".strip()

    def replace() -> None:
        show_set(host, screen, boards, are_new=False)
        host.status.say(news)

    kept = {board.hands for board in _read(host.settings[BOARDS])}
    if host.settings[BOARDS_ARE_NEW] and not kept <= {board.hands for board in boards}:
        warning = tr("This replaces the last set, so export that first if you want to keep it.")
        agree = Action(tr("Replace"), replace, ("R",))
        host.open_dialog(Confirmation(host, tr("A set of boards"), warning, agree))
    else:
        replace()


@lru_cache(maxsize=1)
def _read(text: str) -> Sequence[Board]:
    with suppress(ValueError):
        return read_boards(text).boards
    return ()
