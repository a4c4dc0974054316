"""The four-player deal, dealt card by card and then played out."""

from functools import partial

import pygame
from pygame.event import Event

from engine.bridge.boards import Board
from engine.bridge.hand import BRIDGE_SUITS
from engine.bridge.pbn import write_pbn
from engine.cards import Card, Suit
from engine.deck import CardOrder
from engine.deckfile import DeckFile
from engine.reasons import Phrase
from game.desktop.sound import Cue
from game.dialogs.openers import deal_number_action, open_deck_action
from game.scenes.bridge.board_set import BoardSet, show_board
from game.scenes.bridge.help import pages
from game.scenes.bridge.layout import least_height
from game.scenes.bridge.lesson import LessonScene
from game.scenes.bridge.new_set import NewSet
from game.scenes.bridge.rounds import Rounds
from game.scenes.bridge.settings import DEALING_SPEED, FINGERS, SITTING
from game.scenes.bridge.sitting import Sitting
from game.scenes.bridge.table_setup import TableSetup
from game.scenes.bridge.view import BridgeView
from game.storage.settings import State
from game.ui.actions import Action
from game.ui.canvas import Canvas, Pixel
from game.ui.host import Host
from game.ui.labels import Label
from game.ui.pages import Page, Topic
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.theme import Theme
from game.ui.widgets import Widget, button_row
from game.words import tr, tr_n, worded

_SECONDS_A_CARD = dict(zip(DEALING_SPEED.values, (0.8, 0.34, 0.1), strict=True))
_STAGGER_SECONDS = 0.09
_SPEEDS = {
    "slow": Phrase("Speed: slow"),
    "normal": Phrase("Speed: normal"),
    "fast": Phrase("Speed: fast"),
}
_TITLES = {
    2: Phrase("Two-player deal"),
    3: Phrase("Three-player deal"),
    4: Phrase("Four-player deal"),
    5: Phrase("Five-player deal"),
    6: Phrase("Six-player deal"),
}


class BridgeScene(Scene):
    def __init__(self, host: Host, screen: str, order: CardOrder | None) -> None:
        self.host = host
        self.screen = screen
        self.sitting = Sitting.from_state(State(host.settings[SITTING]))
        if order:
            self.sitting = self.sitting._replace(card_order=order, dealt=0, leads=())
            host.settings[SITTING] = self.sitting.to_state()
        self.view = BridgeView(host.settings, host.theme, self.sitting)
        self.board_set = BoardSet.stored(host.settings)
        self.running = self.sitting.dealt == 0
        self._pointer: Pixel | None = None
        self._waited = 0.0

    @property
    def board(self) -> Board | None:
        return self.board_set.board_at(self.sitting)

    @property
    def to_lead(self) -> Card | None:
        """The card that a click would now play: the one under its suit's finger."""
        card = self.view.table.card_at(self._pointer) if self._pointer and self._can_lead else None
        hand = self.view.played.hands[self.view.played.leader]
        return hand.finger(card.suit) if card and card in hand else None

    def resized(self) -> None:
        self.view.show(self.host.theme, self.sitting)
        self.view.settle()

    def update(self, dt: float) -> bool:
        if not self.running:
            return False
        self._waited += dt
        if self._waited >= _SECONDS_A_CARD[self.host.settings[DEALING_SPEED]]:
            self._go_to(self.sitting._replace(dealt=self.sitting.dealt + 1), running=True)
        return True

    def animate(self, dt: float) -> bool:
        return self.view.animate(dt)

    def draw_table(self, canvas: Canvas) -> None:
        self.view.draw(canvas, None if self.view.table.is_moving else self.to_lead)

    def table_labels(self) -> list[Label]:
        return self.view.labels(self.board)

    def least_height(self, theme: Theme) -> int:
        return least_height(theme, self.sitting.players)

    def spots(self) -> list[Spot]:
        return self.view.spots()

    def let_go(self) -> None:
        self._pointer = None

    def on_event(self, event: Event) -> None:
        self._pointer = getattr(event, "pos", self._pointer)
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not pressed or self.host.is_double_click or not self._can_lead:
            return
        if card := self.to_lead:
            self._lead(card.suit)
        elif self.view.table.card_at(event.pos):
            leader = self.view.played.leader + 1
            self.host.status.refuse(
                tr("Player {number} leads: pick a suit from that hand", number=leader)
            )

    def on_key(self, key: str) -> bool:
        now = self.sitting
        rounds = {"Shift+Left": now.round - 1, "Shift+Right": now.dealt // now.players + 1}
        if key in rounds and not now.leads:
            self._go_to(now.at_round(rounds[key]))
        return key in rounds

    def toolbar(self) -> list[Action]:
        now, dealing = self.sitting, not self.sitting.is_dealt
        toggle = partial(self._go_to, now, running=not self.running)
        end = partial(self._go_to, now._replace(dealt=now.total), stagger=0.008)
        back = Action(
            tr("Back"), partial(self._go_to, now.back()), ("Left", "Ctrl+Z"), now.dealt > 0
        )
        if self.board and not dealing:
            return [*self._paging_actions(), back, self._export_action()]
        return [
            Action(tr("Pause") if self.running else tr("Play"), toggle, ("Space",), dealing),
            back,
            Action(tr("Step"), partial(self._go_to, now.forward()), ("Right",), dealing),
            Action(tr("Skip"), end, ("End",), dealing),
            self._new_deal_action(),
        ]

    def table_widgets(self) -> list[Widget]:
        settings, row = self.host.settings, self.view.layout.buttons
        speed = worded(_SPEEDS[settings[DEALING_SPEED]])
        left = [Action(speed, partial(settings.cycle, DEALING_SPEED), ("V",))]
        if self.sitting.leads and not self._can_lead:
            left = []
        elif self._can_lead:
            hand = self.view.played.hands[self.view.played.leader]
            left = [
                Action(
                    tr("Lead {suit.symbol}", suit=suit),
                    partial(self._lead, suit),
                    (suit.letter,),
                    bool(hand.finger(suit)),
                )
                for suit in BRIDGE_SUITS
            ]
        theme, right = self.host.theme, self._view_actions()
        buttons = button_row(theme, left, topleft=row.topleft)
        others = button_row(theme, right, bottomright=row.bottomright)
        # The menu has them too.
        is_clear = not any(each.rect.colliderect(others[0].rect) for each in buttons)
        return buttons + (others if is_clear else [])

    def menu(self) -> list[Action]:
        return [
            self._new_deal_action(),
            deal_number_action(
                self.host, self.sitting.card_order.number, partial(self.host.show, self.screen)
            ),
            *self._view_actions(),
            *self._table_actions(),
            open_deck_action(self.host),
            self._export_action(),
        ]

    def help_pages(self) -> list[Page]:
        return pages()

    def table_keys(self) -> list[Topic]:
        """Until there is a lead to make, those actions are not there to be listed."""
        leading = [] if self._can_lead else [Topic("S H D C", tr("Lead a suit"))]
        return [Topic("Shift+Right", tr("A round on; with Left, a round back")), *leading]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.host.show(self.screen, CardOrder(deck.cards))
        return ""

    def as_text(self) -> str:
        return write_pbn([self.board]) if self.board else self.sitting.card_order.to_text()

    def heading(self) -> str:
        return worded(_TITLES[self.sitting.players])

    def prompt(self) -> str:
        played = self.view.played
        if self.running:
            return tr("Each card goes straight to its place in the hand")
        if not self.sitting.is_dealt:
            return tr("Paused. Space deals on; Left and Right step a card")
        if card := self.to_lead:
            return tr("A click leads {card.label}, the card under that suit's finger", card=card)
        if not played.tricks:
            return tr(
                "Player {number} leads: click a suit in that hand, or press S, H, D or C",
                number=played.leader + 1,
            )
        if self._can_lead:
            return tr(
                "Player {number} takes the trick with {card.label}, and leads: pick a suit",
                number=played.leader + 1,
                card=played.tricks[-1].cards[played.leader],
            )
        won = [played.won_by(player) for player in range(self.sitting.players)]
        best = [number for number, count in enumerate(won, start=1) if count == max(won)]
        return tr_n(
            "All played. {players} took the most: {count} trick",
            "All played. {players} took the most: {count} tricks",
            max(won),
            players=", ".join(tr("Player {number}", number=number) for number in best),
        )

    @property
    def _can_lead(self) -> bool:
        return self.sitting.is_dealt and len(self.sitting.leads) < self.sitting.cards_each

    def _lead(self, suit: Suit) -> None:
        self._go_to(self.sitting._replace(leads=(*self.sitting.leads, suit)))

    def _go_to(
        self, sitting: Sitting, running: bool = False, stagger: float = _STAGGER_SECONDS
    ) -> None:
        if sitting != self.sitting:
            self.host.sound(Cue.DROP if sitting.leads else Cue.DEAL)
        self.sitting, self._waited = sitting, 0.0
        self.running = running and not sitting.is_dealt
        self.host.settings[SITTING] = sitting.to_state()
        self.view.show(self.host.theme, sitting, stagger)
        if not running:
            self.host.status.hush()

    def _new_deal_action(self) -> Action:
        return Action(
            tr("New deal"), lambda: self.host.show(self.screen, CardOrder.shuffled()), ("Ctrl+N",)
        )

    def _view_actions(self) -> list[Action]:
        host = self.host
        return [
            Action(tr("Lesson"), self._open_lesson, ("L",), about=tr("Watch one hand work")),
            Action(tr("Rounds…"), lambda: host.open_dialog(Rounds(host, self.sitting)), ("R",)),
            Action(tr("Boards…"), lambda: host.open_dialog(NewSet(host, self.screen)), ("B",)),
        ]

    def _table_actions(self) -> list[Action]:
        host, redeal = self.host, partial(self._go_to, running=True, stagger=0)
        toggle = partial(host.settings.toggle, FINGERS)
        return [
            Action(tr("Fingers"), toggle, ("F",), checked=host.settings[FINGERS]),
            Action(
                tr("Table…"),
                lambda: host.open_dialog(TableSetup(host, self.sitting, redeal)),
                ("T",),
            ),
        ]

    def _paging_actions(self) -> list[Action]:
        (boards, shown), show = self.board_set, partial(show_board, self.host, self.screen)
        has_more = shown + 1 < len(boards)
        return [
            Action(tr("Previous"), partial(show, shown - 1), ("Page Up",), shown > 0),
            Action(tr("Next board"), partial(show, shown + 1), ("Page Down",), has_more),
        ]

    def _open_lesson(self) -> None:
        self.running = False
        cards = self.sitting.cards_for(0)
        self.host.switch_to(LessonScene(self.host, self, cards, self.sitting.order))

    def _export_action(self) -> Action:
        def export() -> None:
            from game.scenes.bridge.export import export_dialog

            boards = self.board_set.boards if self.board else ()
            self.host.open_dialog(export_dialog(self.host, self.sitting, boards))

        return Action(tr("Export…"), export, ("Ctrl+E",))
