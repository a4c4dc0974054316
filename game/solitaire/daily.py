"""Opening a day's game, and wording the streak of days."""

from datetime import date
from functools import partial

from engine.deals import Deal
from game.solitaire.declaration import Daily
from game.solving.worker import Question
from game.storage import statistics
from game.storage.store import Store
from game.ui.host import Host
from game.words import tr, tr_n


def play_daily(host: Host, game: str, daily: Daily, day: date) -> None:
    show_when_dealt(host, game, daily.deal_for(host.store, day))


def show_when_dealt(host: Host, game: str, deal: Deal | Question[Deal] | None) -> None:
    """Open a game on `deal`, first waiting for the cards if they have still to be made."""
    if isinstance(deal, Question):
        host.ask(deal, partial(host.show, game))
    else:
        host.show(game, deal)


def streak_in_words(store: Store, today: date) -> str:
    streak = statistics.streak(store, today)
    if streak and not statistics.has_played(store, today):
        return tr_n(
            "Play today to make it {count} day in a row",
            "Play today to make it {count} days in a row",
            streak + 1,
        )
    if streak == 1:
        return tr("Day 1. Play tomorrow to make it 2 in a row")
    return (
        tr_n("Played {count} day in a row", "Played {count} days in a row", streak)
        if streak
        else ""
    )
