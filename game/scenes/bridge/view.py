"""Draws the bridge table: the deck, the hands, the current trick and the labels.

It can also mark each hand's "fingers", which are its pointers to the first card of each suit.
"""

from pygame import Rect

from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import Card, Suit
from game.scenes.bridge.captions import COMPASS, corner_labels, hand_labels, seat_name
from game.scenes.bridge.entries import BRIDGE_ORDER, FINGERS, POINTS
from game.scenes.bridge.fingers import pin
from game.scenes.bridge.layout import PIN_HEIGHT, lay_out
from game.scenes.bridge.progress import DealProgress
from game.table import marks
from game.table.look import CardLook
from game.table.table import CardPlace, Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host
from game.ui.speech.spoken import SpokenItem, spoken_row
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, ON_ACCENT, TEXT, WELL
from game.words import tr, tr_n, tr_phrase
from sprites.faces import INDEX_WIDTH

_WON_TRICKS_ROOM = 18


class BridgeView:
    def __init__(self, host: Host, progress: DealProgress) -> None:
        self._host = host
        self._settings = host.settings
        self.table = Table(host.settings)
        self.show(progress)

    def show(self, progress: DealProgress, stagger: float = 0) -> None:
        """Send the cards to their places in `progress`, with its last trick in the middle."""
        self._progress = progress
        self.played = progress.replay()
        self.shows_a_trick = bool(progress.tricks)
        self.arrange(stagger)

    def gather(self) -> None:
        """Send the trick in the middle to the player who took it."""
        self.shows_a_trick = False
        self.arrange()

    def arrange(self, stagger: float = 0) -> None:
        """Send the cards to their places for the window and the settings as they are now."""
        players = self._progress.players
        cards_each = self._progress.cards_each
        self.layout = lay_out(self._host.theme, players, cards_each, self._settings[FINGERS])
        self.table.arrange(self._placements(), stagger)

    @property
    def is_finished(self) -> bool:
        """Whether every trick has been played and gathered."""
        return self._progress.is_played_out and not self.shows_a_trick

    def as_shown(self, player: int) -> list[Card]:
        """Return a player's cards as they are drawn, from left to right.

        With the BRIDGE_ORDER setting on, they are sorted ♠ ♥ ♦ ♣, with the highest card first.
        """
        cards = list(self.played.hands[player])
        if self._settings[BRIDGE_ORDER]:
            cards.sort(key=lambda card: (BRIDGE_SUITS.index(card.suit), -card.rank))
        return cards

    def name_of(self, player: int) -> str:
        name = seat_name(player)
        if self._progress.players != len(COMPASS):
            return name
        return tr("{player}, {seat}", player=name, seat=tr_phrase(COMPASS[player]))

    def spoken_items(self) -> list[SpokenItem]:
        return [
            SpokenItem(player, spoken_row(self.name_of(player), self.as_shown(player)), seat)
            for player, seat in enumerate(self.layout.seats)
        ]

    def draw(self, canvas: Canvas, to_lead: Card | None) -> None:
        """Draw the table and its cards.

        `to_lead` is the card that a click would play. It is drawn over its neighbours, ringed.
        """
        for player, seat in enumerate(self.layout.seats):
            has_won = self.is_finished and player in self.played.winners
            edge = ACCENT if has_won or self._leads(player) else None
            canvas.box(seat, WELL, edge, radius=10, line=2)
        if not self._progress.is_dealt:
            marks.empty_place(canvas, self.layout.deck)
        self.table.draw_layer(canvas, flying=False)
        if self.shows_a_trick and not self.table.is_moving:
            marks.ring(canvas, self.layout.in_trick(self.played.leader))
        if to_lead:
            raised = self.table.rect_of(to_lead)
            CardLook.chosen(self._settings).draw(canvas, to_lead, raised, lift=0.5)
            marks.ring(canvas, raised)
        if self._settings[FINGERS]:
            self._draw_fingers(canvas)
        self.table.draw_layer(canvas, flying=True)

    def labels(self) -> list[Label]:
        labels = self._corner_labels()
        for player in range(self._progress.players):
            labels += self._seat_labels(player)
        return labels + self._result_labels() if self.is_finished else labels

    def result(self) -> tuple[str, str]:
        """Return who won the hands that were played out, and with how many tricks."""
        winners = self.played.winners
        total = self._progress.cards_each
        most = self.played.won_by(winners[0])
        if len(winners) == 1:
            return (
                tr("{player} wins", player=seat_name(winners[0])),
                tr_n("{won} of {count} trick", "{won} of {count} tricks", total, won=most),
            )
        numbers = ", ".join(str(player + 1) for player in winners)
        return (
            tr("Players {numbers} tie", numbers=numbers),
            tr_n("{count} trick each", "{count} tricks each", most),
        )

    def pins(self) -> list[tuple[Suit, Rect]]:
        """Return the suit and the place of each finger's pin, just below the card it points at."""
        height = self.layout.theme.px(PIN_HEIGHT)
        fingers = (hand.finger(suit) for hand in self.played.hands for suit in Suit)
        pins = []
        for card in fingers:
            if card and not self.table.is_flying(card):
                rect = self.table.rect_of(card)
                tip = rect.move(round(rect.width * INDEX_WIDTH / 2), 0).bottomleft
                pins.append((card.suit, placed_rect((height, height), midtop=tip)))
        return pins

    def _draw_fingers(self, canvas: Canvas) -> None:
        fill = canvas.theme.colour(ACCENT)
        ink = canvas.theme.colour(ON_ACCENT)
        for suit, rect in self.pins():
            canvas.put(pin(suit, rect.height, fill, ink), midtop=rect.midtop)

    def _placements(self) -> list[CardPlace]:
        progress = self._progress
        layout = self.layout
        tricks = self.played.tricks
        undealt = () if tricks else progress.card_order.cards[progress.dealt :]
        placements = [CardPlace(card, layout.deck, "deck", False) for card in reversed(undealt)]
        for player in range(progress.players):
            placements += self._gathered_by(player)
            cards = self.as_shown(player)
            fan = zip(cards, layout.fan(player, cards), strict=True)
            placements += [CardPlace(card, rect, player) for card, rect in fan]
        for player, card in tricks[-1].cards.items() if self.shows_a_trick else ():
            placements.append(CardPlace(card, layout.in_trick(player), "trick"))
        return placements

    def _gathered_by(self, player: int) -> list[CardPlace]:
        """Return the places of a player's tricks: in one small pile, and at the end spread out."""
        gathered = self.played.tricks[:-1] if self.shows_a_trick else self.played.tricks
        won = [trick for trick in gathered if trick.winner == player]
        piles = [self.layout.tricks_won(player)] * len(won)
        if self.is_finished:
            piles = self.layout.tricks_spread(player, len(won))
        return [
            CardPlace(card, pile, "won", False)
            for trick, pile in zip(won, piles, strict=True)
            for card in trick.cards.values()
        ]

    def _leads(self, player: int) -> bool:
        has_cards = len(self.played.hands[player]) > 0
        return self._progress.is_dealt and has_cards and player == self.played.leader

    def _seat_labels(self, player: int) -> list[Label]:
        theme = self.layout.theme
        header = self.layout.header(player)
        labels = []
        if self.played.tricks:
            won = tr_n("{count} trick", "{count} tricks", self.played.won_by(player))
            header.width -= 0 if self.is_finished else theme.px(_WON_TRICKS_ROOM)
            labels.append(Label(won, header.copy(), Type.TAG, align=Align.RIGHT))
            header.width -= theme.measure(won, Type.TAG) + theme.px(4)
        if cards := list(self.played.hands[player]):
            labels += hand_labels(theme, cards, self.layout.footer(player), self._settings[POINTS])
        return [self._name_label(player, header), *labels]

    def _result_labels(self) -> list[Label]:
        px = self.layout.theme.px
        (winner, tricks) = self.result()
        area = placed_rect((self.layout.middle.width, px(84)), center=self.layout.middle.center)
        above, below = split_top(area, px(44))
        style = Type.STRONG if self.layout.is_packed else Type.FIGURE
        return [
            Label(winner, above, style, ACCENT, Align.CENTRE),
            Label(tricks, below, align=Align.CENTRE),
        ]

    def _name_label(self, player: int, rect: Rect) -> Label:
        """Return the fullest name for a seat that fits in `rect`."""
        short = seat_name(player)
        names = [self.name_of(player), short]
        ink = TEXT
        if self._leads(player):
            names = [tr("{player} (leads)", player=name) for name in names]
            ink = ACCENT
        fitting = (n for n in names if self.layout.theme.measure(n, Type.TAG) <= rect.width)
        return Label(next(fitting, short), rect, Type.STRONG, ink, speech=names[0])

    def _corner_labels(self) -> list[Label]:
        progress = self._progress
        tricks = len(self.played.tricks)
        last = progress.cards_each
        number = progress.card_order.number
        stage = tr("Card {number:02} of {last:02}", number=progress.round, last=last)
        if tricks:
            in_play = tricks if self.shows_a_trick else min(last, tricks + 1)
            stage = tr("Trick {number:02} of {last:02}", number=in_play, last=last)
        deal = tr("Deal {number}", number=number) if number else ""
        return corner_labels(self.layout, stage, deal)
