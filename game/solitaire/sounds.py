"""What a game sounds like."""

from engine.history import P, S
from game.desktop.sound import Cue
from game.solitaire.playthrough import Jumped, Stepped
from game.ui.host import Host


def sound_step(host: Host, event: Stepped[P, S] | Jumped) -> None:
    if isinstance(event, Stepped):
        is_dealing = not event.before.notation(event.step)
        host.sound(Cue.WIN if event.after.is_won else Cue.DEAL if is_dealing else Cue.DROP)
