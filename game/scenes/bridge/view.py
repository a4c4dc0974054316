"""Draws the bridge table: the deck, the hands, the current trick and the labels.

It can also mark each hand's "fingers", which are its pointers to the first card of each suit.
"""

from pygame import Rect

from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import Card, Suit
from game.scenes.bridge.captions import COMPASS, corner_labels, points_label
from game.scenes.bridge.entries import BRIDGE_ORDER, FINGERS, POINTS
from game.scenes.bridge.fingers import pin
from game.scenes.bridge.layout import lay_out
from game.scenes.bridge.progress import DealProgress
from game.storage.settings import Settings
from game.table import marks
from game.table.look import CardLook
from game.table.table import CardPlace, Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Align, Label, counter
from game.ui.speech.spoken import Spot, spoken_row
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, ON_ACCENT, TEXT, WELL
from game.words import tr, tr_n, tr_phrase

_PIN = 16


class BridgeView:
    def __init__(self, settings: Settings, theme: Theme, progress: DealProgress) -> None:
        self._settings = settings
        self.table = Table(settings)
        self.show(theme, progress)

    def show(self, theme: Theme, progress: DealProgress, stagger: float = 0) -> None:
        self._progress = progress
        self.played = progress.replay()
        self.layout = lay_out(theme, progress.players, progress.cards_each)
        self.table.arrange(self._placements(), stagger)

    def as_shown(self, player: int) -> list[Card]:
        """Return a player's cards as they are drawn, from left to right.

        With the BRIDGE_ORDER setting on, they are sorted ♠ ♥ ♦ ♣, with the highest card first.
        """
        cards = list(self.played.hands[player])
        if self._settings[BRIDGE_ORDER]:
            cards.sort(key=lambda card: (BRIDGE_SUITS.index(card.suit), -card.rank))
        return cards

    def name_of(self, player: int) -> str:
        name = tr("Player {number}", number=player + 1)
        if self._progress.players != len(COMPASS):
            return name
        return tr("{player}, {seat}", player=name, seat=tr_phrase(COMPASS[player]))

    def spots(self) -> list[Spot]:
        return [
            Spot(player, spoken_row(self.name_of(player), self.as_shown(player)), seat)
            for player, seat in enumerate(self.layout.seats)
        ]

    def draw(self, canvas: Canvas, to_lead: Card | None) -> None:
        """Draw the table and its cards.

        `to_lead` is the card that a click would play. It is drawn a little higher, with an outline.
        """
        progress, tricks = self._progress, self.played.tricks
        for player, seat in enumerate(self.layout.seats):
            canvas.box(seat, WELL, ACCENT if self._leads(player) else None, radius=10, line=2)
        if not progress.is_dealt:
            marks.empty_place(canvas, self.layout.deck)
        self.table.draw_layer(canvas, flying=False)
        if tricks and not self.table.is_moving:
            marks.ring(canvas, self.layout.in_trick(tricks[-1].winner))
        if to_lead:
            raised = self.table.rect_of(to_lead).move(0, -canvas.theme.px(10))
            CardLook.chosen(self._settings).draw(canvas, to_lead, raised, lift=0.5)
            marks.ring(canvas, raised)
        if self._settings[FINGERS]:
            self._draw_fingers(canvas)
        self.table.draw_layer(canvas, flying=True)

    def labels(self) -> list[Label]:
        seats = (self._seat_labels(*each) for each in enumerate(self.layout.seats))
        return self._corner_labels() + [label for seat in seats for label in seat]

    def _draw_fingers(self, canvas: Canvas) -> None:
        width, inks = canvas.theme.px(_PIN), [*map(canvas.theme.colour, (ACCENT, ON_ACCENT))]
        for hand in self.played.hands:
            for card in filter(None, map(hand.finger, Suit)):
                rect = self.table.rect_of(card)
                tip = rect.move(rect.width // 7, -width).bottomleft
                canvas.put(pin(card.suit, width, *inks), midtop=tip)

    def _placements(self) -> list[CardPlace]:
        progress, layout, tricks = self._progress, self.layout, self.played.tricks
        undealt = () if tricks else progress.card_order.cards[progress.dealt :]
        placements = [CardPlace(card, layout.deck, "deck", False) for card in reversed(undealt)]
        for trick in tricks[:-1]:
            pile = layout.tricks_won(trick.winner)
            placements += [CardPlace(card, pile, "trick", False) for card in trick.cards.values()]
        for player in range(progress.players):
            cards = self.as_shown(player)
            fan = zip(cards, layout.fan(player, cards), strict=True)
            placements += [CardPlace(card, rect, player) for card, rect in fan]
        for player, card in tricks[-1].cards.items() if tricks else ():
            placements.append(CardPlace(card, layout.in_trick(player), "trick"))
        return placements

    def _leads(self, player: int) -> bool:
        has_cards = len(self.played.hands[player]) > 0
        return self._progress.is_dealt and has_cards and player == self.played.leader

    def _seat_labels(self, player: int, seat: Rect) -> list[Label]:
        theme, played = self.layout.theme, self.played
        top, hand = self.layout.caption(player), played.hands[player]
        labels = []
        if played.tricks:
            won = tr_n("{count} trick", "{count} tricks", played.won_by(player))
            labels.append(Label(won, top.move(-theme.px(18), 0), Type.TAG, align=Align.RIGHT))
            top.width -= theme.measure(won, Type.TAG) + theme.px(24)
        elif self._settings[POINTS]:
            labels.append(points_label(theme, list(hand), top))
            top.width -= theme.measure(labels[0].text, Type.TAG) + theme.px(4)
        labels.insert(0, self._name_label(player, top))
        if played.tricks and not hand:
            totals = [played.won_by(each) for each in range(self._progress.players)]
            is_best = totals[player] == max(totals)
            word, ink = (tr("Won, the most"), ACCENT) if is_best else (tr("Won"), TEXT)
            place = seat.move(0, theme.px(10) * self.layout.is_packed)
            return labels + counter(theme, word, str(totals[player]), place, ink)
        return labels

    def _name_label(self, player: int, rect: Rect) -> Label:
        """Return the fullest name for a seat that fits in `rect`."""
        short = tr("Player {number}", number=player + 1)
        names, ink = [self.name_of(player), short], TEXT
        if self._leads(player):
            names, ink = [tr("{player} (leads)", player=name) for name in names], ACCENT
        fitting = (n for n in names if self.layout.theme.measure(n, Type.TAG) <= rect.width)
        return Label(next(fitting, short), rect, Type.STRONG, ink, speech=names[0])

    def _corner_labels(self) -> list[Label]:
        progress, tricks = self._progress, len(self.played.tricks)
        last, number = progress.cards_each, progress.card_order.number
        stage = tr("Card {number:02} of {last:02}", number=progress.round, last=last)
        if tricks:
            stage = tr("Trick {number:02} of {last:02}", number=tricks, last=last)
        deal = tr("Deal {number}", number=number) if number else ""
        return corner_labels(self.layout, stage, deal)
