"""The ways to go anywhere in a game: the slider and the bookmark."""

from bisect import bisect_left
from typing import Any

from game.solitaire.playthrough import Playthrough
from game.ui.actions import Action
from game.ui.host import Host
from game.ui.timeline import Timeline
from game.ui.widgets import Widget
from game.words import tr

_LEAST_MOVES = 3


def timeline(host: Host, game: Playthrough[Any, Any]) -> list[Widget]:
    """It appears once there is somewhere to go, until the game is won."""
    history, bookmark = game.history, game.bookmark
    stops = history.stops
    if len(stops) <= _LEAST_MOVES or game.position.is_won:
        return []
    is_on_the_way = bookmark and history.leads_through(bookmark)
    flag = bisect_left(stops, bookmark.cursor) if bookmark and is_on_the_way else None
    place = bisect_left(stops, history.cursor)
    return [Timeline(host.theme, place, len(stops) - 1, lambda to: game.go_to(stops[to]), flag)]


def bookmark_actions(host: Host, game: Playthrough[Any, Any]) -> list[Action]:
    def set_it() -> None:
        game.set_bookmark()
        host.status.say(tr("Bookmarked. Ctrl+G comes back here"))

    none_yet = tr("There is no bookmark yet: Ctrl+B sets one")
    return [
        Action(tr("Set the bookmark"), set_it, ("Ctrl+B",), not game.position.is_over),
        Action(
            tr("Go to the bookmark"),
            game.go_to_bookmark,
            ("Ctrl+G",),
            bool(game.bookmark),
            why_not=none_yet,
            is_tucked=not game.bookmark,
        ),
    ]
