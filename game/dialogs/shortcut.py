"""The actions that add the game's shortcut from the window, and take it away again."""

from collections.abc import Callable
from functools import partial

from game.desktop.errors import RefusalError
from game.desktop.shortcut import manage
from game.ui.actions import Action
from game.ui.dialog import Message
from game.ui.host import Host
from game.words import tr


def shortcut_actions(host: Host) -> list[Action]:
    """Return the action that adds or removes the shortcut, unless an installer looks after it."""
    if not manage.can_be_offered():
        return []
    if manage.exists():
        return [Action(tr("Remove the shortcut"), partial(_change, host, manage.remove))]
    about = tr("An icon that starts the game, with no terminal")
    return [Action(tr("Add a shortcut"), partial(_change, host, manage.add), about=about)]


def offer_of_a_shortcut(host: Host) -> list[Action]:
    """Return the action that adds a shortcut, if the game needs one."""
    return [] if manage.exists() else shortcut_actions(host)


def _change(host: Host, change: Callable[[], str]) -> None:
    try:
        host.status.say(change())
    except RefusalError as refusal:
        host.open_dialog(Message(host, tr("Cannot change the shortcut"), str(refusal)))
