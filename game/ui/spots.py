"""Cards on the table as values, for a screen reader."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from game.words import tr


class Spot(NamedTuple):
    """A pile or a hand. With `run` it can be played."""

    key: Hashable
    name: str
    rect: Rect
    run: Callable[[], object] | None = None
    has_focus: bool = False


def spoken_row(name: str, cards: Sequence[Card]) -> str:
    listed = ", ".join(card.label for card in cards) or tr("empty")
    return tr("{name}: {cards}", name=name, cards=listed)
