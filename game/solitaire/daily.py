"""Opening a day's game, and wording the streak of days."""

from datetime import date
from functools import partial
from typing import NamedTuple

from engine.deals import Deal
from game.solitaire.declaration import Daily
from game.solving.worker import Question
from game.storage import statistics
from game.storage.store import Store
from game.ui.host import Host
from game.words import tr, tr_n


def play_daily(host: Host, game: str, daily: Daily, day: date) -> None:
    if (deal := daily.deal_for(host.store, day)) is None:
        host.scene_class(game).sum_up(host, day)
    else:
        show_when_dealt(host, game, deal)


def show_when_dealt(host: Host, game: str, deal: Deal | Question[Deal] | None) -> None:
    """Open a game on `deal`, first waiting for the cards if they have still to be made."""
    if isinstance(deal, Question):
        host.ask(deal, partial(host.show, game))
    else:
        host.show(game, deal)


class Streak(NamedTuple):
    """How many days in a row have been played, and whether today is one of them."""

    days: int
    has_today: bool

    @staticmethod
    def of(store: Store, today: date) -> "Streak":
        return Streak(statistics.streak(store, today), statistics.has_played(store, today))

    def in_words(self) -> str:
        if not self.days:
            return ""
        if not self.has_today:
            return tr_n(
                "Play today to make it {count} day in a row",
                "Play today to make it {count} days in a row",
                self.days + 1,
            )
        if self.days == 1:
            return tr("Day 1. Play tomorrow to make it 2 in a row")
        return tr_n("Played {count} day in a row", "Played {count} days in a row", self.days)
