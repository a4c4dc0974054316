"""The labels that the deal and the boards share: a hand's shape and points, and the corners."""

from collections.abc import Sequence

from pygame import Rect

from engine.bridge.hand import BRIDGE_SUITS, high_card_points
from engine.cards import Card
from engine.reasons import Phrase
from game.scenes.bridge.layout import Layout
from game.ui.drawing.geometry import split_left, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.pages import Topic
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import MUTED
from game.words import tr, tr_n

COMPASS = (Phrase("North"), Phrase("East"), Phrase("South"), Phrase("West"))


def hand_labels(theme: Theme, cards: Sequence[Card], rect: Rect, with_points: bool) -> list[Label]:
    """Return a hand's shape for the left of `rect`, and its high-card points for the right."""
    lengths = {suit: sum(card.suit is suit for card in cards) for suit in BRIDGE_SUITS}
    shape = "  ".join(f"{suit.symbol}{length}" for suit, length in lengths.items())
    spoken = tr("Shape {lengths}", lengths="-".join(map(str, lengths.values())))
    left, right = split_left(rect, theme.measure(shape, Type.TAG), theme.px(4))
    labels = [Label(shape, left, Type.TAG, MUTED, speech=spoken)]
    if with_points:
        count = high_card_points(cards)
        whole = tr_n("{count} high-card point", "{count} high-card points", count)
        fits = theme.measure(whole, Type.TAG) + theme.space <= right.width
        text = whole if fits else tr_n("{count} point", "{count} points", count)
        labels.append(Label(text, right, Type.TAG, MUTED, Align.RIGHT, speech=whole))
    return labels


def seat_name(player: int) -> str:
    return tr("Player {number}", number=player + 1)


def points_topic() -> Topic:
    about = tr("A hand's strength in bridge: 4 for an ace, 3 a king, 2 a queen and 1 a jack.")
    return Topic(tr("High-card points"), about)


def corner_labels(layout: Layout, title: str, aside: str, note: str = "") -> list[Label]:
    """Return `title` in one corner, and `aside` over `note` in the other."""
    px = layout.theme.px
    (left, right) = layout.corners
    if layout.is_packed:
        fits = layout.theme.text_height(aside, Type.TAG, right.width) <= right.height
        fits &= all(layout.theme.measure(word, Type.TAG) <= right.width for word in aside.split())
        return [
            Label(title, left, Type.STRONG, align=Align.CENTRE),
            Label(aside if fits else "", right, Type.TAG, MUTED, Align.CENTRE, speech=aside),
        ]
    top, rest = split_top(right, px(36))
    return [
        Label(title, split_top(left, px(32))[0], Type.HEADING),
        Label(aside, top, Type.STRONG, MUTED, Align.RIGHT),
        Label(note, split_top(rest, px(16))[0], Type.SMALL, MUTED, Align.RIGHT),
    ]
