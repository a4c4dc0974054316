"""The deal's table: the deck, the fans, the trick, and each hand's fingers."""

from pygame import Rect, Surface

from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import Suit
from engine.reasons import Phrase
from game.scenes.bridge.layout import lay_out
from game.scenes.bridge.settings import FINGERS
from game.scenes.bridge.sitting import Sitting
from game.storage.settings import Settings
from game.table import marks
from game.table.motion import FLIGHT_SECONDS, Glide, Pose
from game.table.table import Placement, Table
from game.ui.canvas import Canvas
from game.ui.theme import ACCENT, MUTED, ON_ACCENT, TEXT, WELL, Theme, Type
from game.words import tr, tr_n, worded
from sprites.cache import cached
from sprites.pen import Pen
from sprites.suits import suit_outline

_COMPASS = (Phrase("North"), Phrase("East"), Phrase("South"), Phrase("West"))


class BridgeView:
    def __init__(self, settings: Settings, theme: Theme, sitting: Sitting) -> None:
        self._settings = settings
        self._fingers: dict[tuple[int, Suit], Glide] = {}
        self.table = Table(settings)
        self.show(theme, sitting)

    def show(self, theme: Theme, sitting: Sitting, stagger: float = 0) -> None:
        self._sitting = sitting
        self.played = sitting.replay()
        self.layout = lay_out(theme, sitting.players, sitting.cards_each)
        self.table.arrange(self._placements(), stagger)
        self._move_fingers()

    def settle(self) -> None:
        self.table.settle()
        self._fingers.clear()
        self._move_fingers()

    def animate(self, dt: float) -> bool:
        moving = [glide for glide in self._fingers.values() if not glide.is_done]
        for glide in moving:
            glide.advance(dt)
        return self.table.update(dt) or bool(moving)

    def draw(self, canvas: Canvas) -> None:
        sitting, tricks = self._sitting, self.played.tricks
        for player, seat in enumerate(self.layout.seats):
            self._draw_seat(canvas, player, seat)
        if not sitting.is_dealt:
            marks.empty_place(canvas, self.layout.deck)
        self._draw_progress(canvas)
        self.table.draw_layer(canvas, flying=False)
        if tricks and not self.table.is_moving:
            marks.ring(canvas, self.layout.in_trick(tricks[-1].winner))
        if self._settings[FINGERS]:
            for (_, suit), glide in self._fingers.items():
                tip = (round(glide.pose.x), round(glide.pose.y))
                canvas.put(_finger(suit, canvas.theme.px(19)), midtop=tip)
        self.table.draw_layer(canvas, flying=True)

    def _placements(self) -> list[Placement]:
        sitting, layout, (hands, tricks) = self._sitting, self.layout, self.played
        undealt = () if tricks else sitting.card_order.cards[sitting.dealt :]
        placements = [Placement(card, layout.deck, "deck", False) for card in reversed(undealt)]
        for trick in tricks[:-1]:
            pile = layout.tricks_won(trick.winner)
            placements += [Placement(card, pile, "trick", False) for card in trick.cards.values()]
        for player, hand in enumerate(hands):
            fan = zip(hand, layout.fan(player, len(hand)), strict=True)
            placements += [Placement(card, rect, player) for card, rect in fan]
        for player, card in tricks[-1].cards.items() if tricks else ():
            placements.append(Placement(card, layout.in_trick(player), "trick"))
        return placements

    def _move_fingers(self) -> None:
        before, self._fingers = self._fingers, {}
        for player, hand in enumerate(self.played.hands):
            for card in filter(None, map(hand.finger, Suit)):
                home, key = self.table.home_of(card), (player, card.suit)
                tip = Pose(home.left + home.width * 0.15, home.bottom - home.width * 0.08, 1)
                start = before[key].pose if key in before else tip
                self._fingers[key] = Glide(start, tip, FLIGHT_SECONDS * self._settings.time_scale)

    def _draw_seat(self, canvas: Canvas, player: int, seat: Rect) -> None:
        theme, sitting, hand = canvas.theme, self._sitting, self.played.hands[player]
        leads = sitting.is_dealt and len(hand) > 0 and player == self.played.leader
        canvas.box(seat, WELL, ACCENT if leads else None, radius=10, line=2)
        inner = seat.inflate(-theme.px(22), -theme.px(8))
        name = tr("Player {number}", number=player + 1)
        if sitting.players == len(_COMPASS):
            name = tr("{player}, {seat}", player=name, seat=worded(_COMPASS[player]))
        if leads:
            name = tr("{player} (leads)", player=name)
        canvas.text(name, Type.STRONG, ACCENT if leads else TEXT, topleft=inner.topleft)
        if self.played.tricks:
            beside_pile = self.layout.tricks_won(player).move(-theme.px(6), theme.px(3)).midleft
            canvas.text(
                tr_n("{count} trick", "{count} tricks", self.played.won_by(player)),
                Type.TAG,
                midright=beside_pile,
            )
        if hand or not self.played.tricks:
            suits = "".join(suit.symbol for suit in BRIDGE_SUITS)
            shape = f"{suits}  {'-'.join(map(str, hand.shape))}"
            points = tr_n("{count} point", "{count} points", hand.high_card_points)
            canvas.text(points, Type.TAG, MUTED, bottomleft=inner.bottomleft)
            canvas.text(shape, Type.TAG, MUTED, bottomright=inner.bottomright)
        else:
            won = [self.played.won_by(each) for each in range(sitting.players)]
            label, ink = (
                (tr("Won, the most"), ACCENT) if won[player] == max(won) else (tr("Won"), TEXT)
            )
            marks.counter(canvas, label, str(won[player]), seat.center, ink)

    def _draw_progress(self, canvas: Canvas) -> None:
        sitting, felt, tricks = self._sitting, self.layout.felt, len(self.played.tricks)
        progress = tr(
            "Card {number:02} of {last:02}", number=sitting.round, last=sitting.cards_each
        )
        if tricks:
            progress = tr("Trick {number:02} of {last:02}", number=tricks, last=sitting.cards_each)
        number = sitting.card_order.number
        # Two players' fans reach into the corners, and leave the sides free.
        anchor = {"midleft": felt.midleft} if sitting.players == 2 else {"topleft": felt.topleft}
        canvas.text(progress, Type.HEADING, TEXT, **anchor)
        if number:
            label = canvas.text(tr("Deal"), Type.TAG, MUTED, topright=felt.topright)
            canvas.text(str(number), Type.STRONG, topright=label.bottomright)


@cached
def _finger(suit: Suit, width: int) -> Surface:
    pen = Pen((width, round(width * 1.4)), 20, ACCENT)
    pen.fill("M 10 0 L 17.6 12.5 2.4 12.5", ACCENT)
    pen.disc((10, 18), 9.6, ACCENT)
    pen.fill(suit_outline(suit, (10, 18), 13), ON_ACCENT)
    return pen.finish()
