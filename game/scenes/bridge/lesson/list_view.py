"""The lesson's picture of one bridge hand as a doubly linked list."""

from itertools import pairwise

from pygame import Rect, Surface

from engine.bridge.hand import BRIDGE_SUITS, HandStep
from engine.bridge.lesson import Moment
from engine.cards import Card
from game.scenes.bridge.fingers import Fingers
from game.storage.settings import Settings
from game.table import marks
from game.table.table import CardPlace, Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, placed_rect, split_bottom
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, MUTED
from game.words import tr
from sprites.cache import cached
from sprites.pen import Colour, Pen
from sprites.style import card_size

_PITCH, _LEAST_PLACES = 1.38, 6
_PIN, _PIN_ROOM = 26, 60
_SMALL_PIN, _SMALL_PIN_ROOM = 17, 26


class ListView:
    """Draws a hand's cards in a row, with arrows for the links between them.

    The hand keeps a pointer, called a finger, to the first card of each suit. Each finger is drawn
    as a marker under its card, or in a strip below the row if the suit has no cards. A card that is
    being added or played is drawn above the row.
    """

    def __init__(self, settings: Settings) -> None:
        self.table = Table(settings)
        self.fingers = Fingers(settings)

    def show(
        self, theme: Theme, area: Rect, moment: Moment, before: Moment, is_cramped: bool
    ) -> None:
        """Arrange the hand as it is at `moment`, highlighting the links made since `before`.

        If `is_cramped` is true, the markers are small, and only an empty suit's has a caption.
        """
        self._theme, self._moment, self._is_cramped = theme, moment, is_cramped
        pin_room = theme.px(_SMALL_PIN_ROOM if is_cramped else _PIN_ROOM)
        self._new_links = set(pairwise(moment.row)) - set(pairwise(before.row))
        cards, self._waiting = split_bottom(area, 2 * pin_room)
        self._waiting = split_bottom(self._waiting, pin_room)[1]
        across = cards.width / max(_LEAST_PLACES, len(moment.row)) / _PITCH
        size = card_size(max(8, int(min(across, cards.height / 2.15 / 1.4))))
        pitch, top = size[0] * _PITCH, cards.centery + size[1] // 14
        left = cards.centerx - (pitch * (len(moment.row) - 1) + size[0]) / 2
        self.rects = {
            card: Rect((round(left + pitch * place), top), size)
            for place, card in enumerate(moment.row)
        }
        placements = [CardPlace(card, rect, "list") for card, rect in self.rects.items()]
        self._held_rect = Rect(0, 0, 0, 0)
        if held := self._held:
            over = self.rects[moment.card].centerx if moment.card in self.rects else cards.centerx
            self._held_rect = placed_rect(size, midbottom=(over, top - size[1] // 7))
            placements.append(CardPlace(held, self._held_rect, "held"))
        self.table.arrange(placements)
        self._tips = {
            (0, suit): self.rects[card].move(0, 2).midbottom if card else place.midtop
            for suit, place in zip(BRIDGE_SUITS, self._waiting_places(), strict=True)
            for card in [moment.fingers.get(suit)]
        }
        self.fingers.point(self._tips)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.theme.px
        for pair in pairwise(self._moment.row):
            left, right = (self.table.rect_of(card) for card in pair)
            if right.left - left.right > 2 and not any(map(self.table.is_flying, pair)):
                size = (min(right.left - left.right, left.width), left.height // 3)
                link = _link(
                    size, canvas.theme.colour(ACCENT if pair in self._new_links else MUTED)
                )
                canvas.put(link, center=((left.right + right.left) // 2, left.centery))
        self.table.draw_layer(canvas, flying=False)
        if (card := self._moment.card) in self.rects and card:
            marks.ring(canvas, self.table.rect_of(card))
        self.fingers.draw(canvas, px(_SMALL_PIN if self._is_cramped else _PIN))
        self.table.draw_layer(canvas, flying=True)

    def labels(self) -> list[Label]:
        return self._end_labels() + self._finger_labels()

    def _end_labels(self) -> list[Label]:
        """Return the words over the first and last cards, unless a held card is in the way."""
        row, px = self._moment.row, self._theme.px
        if not row:
            return []
        ends = {row[0]: tr("head"), row[-1]: tr("tail") if row[1:] else tr("head and tail")}
        labels = []
        for card, word in ends.items():
            width = self._theme.measure(word, Type.STRONG)
            rect = placed_rect((width, px(24)), midbottom=self.rects[card].move(0, -px(4)).midtop)
            if not rect.colliderect(self._held_rect):
                labels.append(Label(word, rect.clamp(self._theme.table), Type.STRONG))
        return labels

    def _finger_labels(self) -> list[Label]:
        """Return a caption for each suit's marker. If it does not fit, only the symbol is shown."""
        px, labels = self._theme.px, []
        for (_, suit), (x, y) in self._tips.items():
            card = self._moment.fingers.get(suit)
            text = (
                tr("{suit.symbol} finger", suit=suit) if card else tr("no {suit.symbol}", suit=suit)
            )
            if self._is_cramped:
                beside = Rect(x + px(_SMALL_PIN * 0.7), y + px(5), px(70), px(20))
                labels += [] if card else [Label(text, beside, Type.TAG, MUTED)]
                continue
            width = round(self.rects[card].width * _PITCH) if card else px(90)
            text = text if self._theme.measure(text, Type.TAG) <= width else suit.symbol
            rect = placed_rect((width, px(20)), midtop=(x, y + px(_PIN * 1.45)))
            labels.append(Label(text, rect, Type.TAG, ACCENT if card else MUTED, Align.CENTRE))
        return labels

    @property
    def _held(self) -> Card | None:
        """Return the card that is about to join the list or has just left it, if there is one."""
        task, row = self._moment.task, self._moment.row
        if isinstance(task, Card):
            return None if task in row else task
        return self._moment.card if self._moment.step is HandStep.UNLINKED else None

    def _waiting_places(self) -> list[Rect]:
        width = min(self._waiting.width, self._theme.px(380))
        strip = placed_rect((width, self._waiting.height), center=self._waiting.center)
        return columns(strip, len(BRIDGE_SUITS))


@cached
def _link(size: tuple[int, int], colour: Colour) -> Surface:
    """Draw the link between two cards: a forward arrow above a backward one."""
    pen, height = Pen(size, 20, colour), 20 * size[1] / size[0]
    for y, tail, tip in ((height * 0.27, 2, 19), (height * 0.73, 18, 1)):
        head = min(4.5, height * 0.22) * (1 if tip > tail else -1)
        pen.stroke(f"M {tail} {y:.2f} L {tip - head:.2f} {y:.2f}", colour, abs(head) * 0.45)
        back = f"{tip - 1.7 * head:.2f}"
        pen.fill(f"M {tip} {y:.2f} L {back} {y - head:.2f} {back} {y + head:.2f}", colour)
    return pen.finish()
