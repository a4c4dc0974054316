"""Saves, loads and shows a set of bridge boards (numbered deals).

The set is kept in the settings as PBN (Portable Bridge Notation) text.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from engine.bridge.boards import Board
from engine.bridge.formats.pbn import BOARD_TAGS, read_boards, write_pbn
from game.desktop.files.cards import encoding_note, left_out_note
from game.desktop.files.text import ReadText
from game.scenes.bridge.entries import BOARD_SET, BOARD_SHOWN, BOARDS, BOARDS_ARE_UNSAVED
from game.storage.settings import Settings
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
        boards = _read(settings[BOARD_SET])
        return BoardSet(boards, max(0, min(settings[BOARD_SHOWN], len(boards) - 1)))

    @property
    def board(self) -> Board | None:
        """The board that was last shown, or None if no set is saved."""
        return self.boards[self.shown] if self.boards else None


def is_stored(settings: Settings, boards: Sequence[Board]) -> bool:
    """Return whether these are still the saved boards, which another window may have replaced."""
    return list(boards) == list(_read(settings[BOARD_SET]))


def show_set(host: Host, boards: Sequence[Board], are_unsaved: bool) -> None:
    """Save `boards` in place of the last set, and show the first of them.

    `are_unsaved` is true for boards that were dealt in the game, and false for those from a file.
    """
    host.settings[BOARDS_ARE_UNSAVED] = are_unsaved
    host.settings[BOARD_SET] = write_pbn(boards, BOARD_TAGS)
    host.settings[BOARD_SHOWN] = 0
    host.show(BOARDS.id)


def open_boards(host: Host, source: ReadText) -> None:
    """Read the boards in PBN or LIN text, save them in place of the last set, and show the first.

    The player is asked to confirm if this would lose boards that are in no file.
    """
    boards, *left_out = read_boards(source.text)
    opened = tr_n(
        "Opened {name} as {count} bridge board.",
        "Opened {name} as {count} bridge boards.",
        len(boards),
        name=source.name,
    )
    encoding = encoding_note(source, (board.event + board.site for board in boards))
    news = " ".join(filter(None, (opened, left_out_note(*left_out), encoding)))

    def replace() -> None:
        show_set(host, boards, are_unsaved=False)
        host.status.say(news)

    kept = {board.hands for board in _read(host.settings[BOARD_SET])}
    if host.settings[BOARDS_ARE_UNSAVED] and not kept <= {board.hands for board in boards}:
        warning = tr("This replaces the last set. To keep that one, export it as PBN first.")
        agree = Action(tr("Replace"), replace, ("R",))
        host.open_dialog(Confirmation(host, tr("A set of boards"), warning, agree))
    else:
        replace()


@lru_cache(maxsize=1)
def _read(text: str) -> Sequence[Board]:
    with suppress(ValueError):
        # An earlier release may have stored more boards than a file may now hold.
        return read_boards(text, is_limited=False).boards
    return ()
