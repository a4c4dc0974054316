"""What can be seen of a row's matches: the parts that it falls into, and the links between them."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.cards import Card
from engine.skip3.rules import matches

Pair = tuple[Card, Card]


class Split(NamedTuple):
    """Two parts of a row, each in the row's order. `few` is never the larger."""

    few: tuple[Card, ...]
    others: tuple[Card, ...]


class Link(NamedTuple):
    """The only matches that join two parts of a row, so that every win plays one of them.

    Each pair is a card of `parts.few`, and then its match.
    """

    parts: Split
    pairs: tuple[Pair, ...]

    @property
    def lone_card(self) -> Card | None:
        """The card that is a part by itself, if there is one. The pairs are all its matches."""
        return self.parts.few[0] if len(self.parts.few) == 1 else None

    @property
    def intricacy(self) -> tuple[bool, int, int]:
        """A sort key that puts the link that is easiest to see first."""
        return self.lone_card is None, len(self.pairs), len(self.parts.few)


def matches_of(card: Card, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Return the other cards that match this one, however far from it they lie."""
    return tuple(other for other in cards if other != card and matches(card, other))


def distance(pair: Collection[Card], cards: Sequence[Card]) -> int:
    """Return how many places apart two cards lie in a row. Neighbours are 1 apart."""
    one, other = map(cards.index, pair)
    return abs(one - other)


def split_of(cards: Sequence[Card]) -> Split | None:
    """Return the smallest part that matches no other card, or None if all are joined."""
    matching = _matching(cards)
    return _split(cards, min((_reached(card, matching) for card in cards), key=len))


def link_of(card: Card, cards: Sequence[Card]) -> Link:
    """Return the link that one card's matches make, however many they are."""
    rest = tuple(other for other in cards if other != card)
    return Link(Split((card,), rest), tuple((card, other) for other in matches_of(card, cards)))


def links_in(cards: Sequence[Card]) -> list[Link]:
    """Return the links of one match or of two in a row that is not split, the plainest first."""
    matching = _matching(cards)
    links = list[Link]()
    pairs = [pair for pair in combinations(cards, 2) if matches(*pair)]
    for cut in (*combinations(pairs, 1), *combinations(pairs, 2)):
        if parts := _split(cards, _reached(cards[0], matching, cut)):
            across = [(a, b) for a in parts.few for b in parts.others if b in matching[a]]
            # Two matches are a link only if neither is one alone.
            alone = {frozenset(link.pairs[0]) for link in links if len(link.pairs) == 1}
            if not alone & set(map(frozenset, cut)):
                links.append(Link(parts, tuple(across)))
    return sorted(links, key=lambda link: link.intricacy)


def _matching(cards: Sequence[Card]) -> dict[Card, tuple[Card, ...]]:
    return {card: matches_of(card, cards) for card in cards}


def _reached(
    start: Card, matching: dict[Card, tuple[Card, ...]], cut: Collection[Pair] = ()
) -> list[Card]:
    """Return the cards that a chain of matches joins to `start`, without using those in `cut`."""
    reached = [start]
    for card in reached:
        reached += [
            other
            for other in matching[card]
            if other not in reached and (card, other) not in cut and (other, card) not in cut
        ]
    return reached


def _split(cards: Sequence[Card], part: Collection[Card]) -> Split | None:
    inside = tuple(card for card in cards if card in part)
    outside = tuple(card for card in cards if card not in part)
    return Split(*sorted((inside, outside), key=len)) if outside else None
