"""The labels that the deal and the boards share: a hand's summary, and the table's corners."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect

from engine.bridge.hand import BRIDGE_SUITS, high_card_points
from engine.cards import Card
from engine.reasons import Phrase
from game.scenes.bridge.layout import Layout, is_in_a_column
from game.ui.drawing.geometry import split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED
from game.words import tr_n

COMPASS = (Phrase("North"), Phrase("East"), Phrase("South"), Phrase("West"))


def hand_summary(cards: Sequence[Card], rect: Rect) -> list[Label]:
    """Return the labels for a hand's high-card points and its shape, such as `♠4  ♥0  ♦7  ♣2`.

    The shape has the suits in the order in which the cards lie, and it counts empty suits too.
    """
    lengths = Counter(card.suit for card in cards)
    suits = list(BRIDGE_SUITS)
    if list(lengths) != [suit for suit in BRIDGE_SUITS if suit in lengths]:
        suits = list(dict.fromkeys([*lengths, *BRIDGE_SUITS]))
    shape = "  ".join(f"{suit.symbol}{lengths[suit]}" for suit in suits) if cards else ""
    points = tr_n("{count} point", "{count} points", high_card_points(cards))
    return [Label(points, rect, Type.TAG, MUTED), Label(shape, rect, Type.TAG, MUTED, Align.RIGHT)]


def corner_labels(
    layout: Layout, title: str, details: str, aside: str, note: str = ""
) -> list[Label]:
    """Return `title` over `details` in one corner, and `aside` over `note` in the other."""
    px, (left, right) = layout.theme.px, layout.corners
    if layout.is_packed:
        # The seats' own labels repeat the details, so those give way first.
        fits = layout.theme.text_height(aside, Type.TAG, right.width) <= right.height
        fits &= all(layout.theme.measure(word, Type.TAG) <= right.width for word in aside.split())
        return [
            Label(title, left, Type.STRONG, align=Align.CENTRE),
            Label("", left, speech=details),
            Label(aside if fits else "", right, Type.TAG, MUTED, Align.CENTRE, speech=aside),
        ]
    # Where there is room, a long `aside` may take two lines.
    side, height = (Align.LEFT, 28) if is_in_a_column(layout.theme) else (Align.RIGHT, 36)
    (heading, below), (top, rest) = split_top(left, px(32)), split_top(right, px(height))
    return [
        Label(title, heading, Type.HEADING),
        Label(details, below, wraps=True),
        Label(aside, top, Type.STRONG, MUTED, side),
        Label(note, split_top(rest, px(16))[0], Type.SMALL, MUTED, side),
    ]
