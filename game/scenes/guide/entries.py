"""The guided game, as the catalogue lists it."""

from typing import TYPE_CHECKING

from engine.deck import CardOrder, distinct_cards
from engine.reasons import Phrase
from engine.skip3 import rules
from game.solitaire.kind import Kind, Series
from game.solitaire.scoring import PILES

if TYPE_CHECKING:
    from game.scenes.guide.scene import GuideScene


def _scene() -> "type[GuideScene]":
    from game.scenes.guide.scene import GuideScene

    return GuideScene


def _cards(_: object) -> CardOrder:
    """The worked example, a chain, and a choice of which only one way wins."""
    return CardOrder(distinct_cards("3C 5D 9C JH 3H 9D KH 9H"))


GUIDE = Kind[rules.Position, rules.Step](
    "guide",
    Phrase("Guided game"),
    rules.CLASSIC.start,
    PILES,
    _scene,
    series=Series(_cards, _cards),
)
