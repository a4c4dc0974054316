"""Where the number of a new solitaire game comes from."""

import random
from datetime import date

from engine.deck import CardOrder
from game.words import tr

_HIGHEST = 1_000_000
# It shares no factor with _HIGHEST, so no deal comes round again for a million days.
_DAILY_STRIDE = 618_033


def random_number() -> int:
    return random.randint(1, _HIGHEST)


def random_order() -> CardOrder:
    return CardOrder.shuffled(random_number())


def order_of_the_day(day: date) -> CardOrder:
    return CardOrder.shuffled(day.toordinal() * _DAILY_STRIDE % _HIGHEST + 1)


def name_of(order: CardOrder) -> str:
    return tr("deal {number}", number=order.number) if order.number else tr("your own deck")
