"""What a game sounds like, and what a screen reader is told of it."""

from engine.history import P, S
from game.desktop.sound import Cue
from game.solitaire.playthrough import Jumped, Stepped
from game.table.board import Board
from game.ui.host import Host
from game.words import tr_n


def sound_step(host: Host, event: Stepped[P, S] | Jumped) -> None:
    if isinstance(event, Stepped):
        is_dealing = not event.before.notation(event.step)
        host.sound(Cue.WIN if event.after.is_won else Cue.DEAL if is_dealing else Cue.DROP)


def speak_step(host: Host, board: Board[P, S], event: Stepped[P, S] | Jumped) -> None:
    if isinstance(event, Stepped):
        host.announce(board.news_of(event.before, event.step, event.after))
    else:
        made = sum(chosen for _, chosen in board.history.taken)
        host.announce(tr_n("{count} move made", "{count} moves made", made))
