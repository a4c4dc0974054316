"""Choosing a random deal or the deal of the day, and naming a deal for the player."""

import random
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from engine.deck import CardOrder
from game.solitaire.playthrough import Playthrough
from game.storage.records import Dealt
from game.words import date_name, tr

_HIGHEST = 1_000_000
_FIRST_DAY = "2000-01-01"
# The stride shares no factor with _HIGHEST, so no daily deal repeats for a million days.
_DAILY_STRIDE = 618_033


def random_number() -> int:
    return random.randint(1, _HIGHEST)


def random_order() -> CardOrder:
    return CardOrder.shuffled(random_number())


def order_of_the_day(day: date, shift: int = 0) -> CardOrder:
    """Return a day's deal. Games with different values of `shift` get different cards."""
    order = CardOrder.shuffled((day.toordinal() * _DAILY_STRIDE + shift) % _HIGHEST + 1)
    return order._replace(daily=day.isoformat())


def shared_day(name: str, today: date) -> date | None:
    """Return the date that a tag names, or None if it names no day that has had its games."""
    with suppress(ValueError):
        # A friend's day may have begun before ours.
        if _FIRST_DAY <= name <= str(today + timedelta(1)):
            return date.fromisoformat(name)
    return None


def name_of(game: Playthrough[Any, Any] | Dealt) -> str:
    if game.layout:
        return tr("your position")
    if game.daily:
        return tr("deal of {date}", date=date_name(date.fromisoformat(game.daily)))
    return tr("deal {number}", number=game.number) if game.number else tr("your own deck")
