"""The four-player deal, dealt card by card and then played out."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame.event import Event

from engine.bridge.game import Game
from engine.bridge.hand import BRIDGE_SUITS
from engine.bridge.text import deal_as_pbn, deal_as_rounds
from engine.cards import Suit
from engine.deck import CardOrder
from engine.deckfile import DeckFile
from engine.errors import NotationError
from game.desktop.errors import RefusalError
from game.desktop.sound import Cue
from game.dialogs.openers import deal_number_action
from game.scenes.bridge.dialogs import Rounds, TableSetup
from game.scenes.bridge.help import pages
from game.scenes.bridge.settings import DEALING_SPEED, FINGERS, SITTING
from game.scenes.bridge.sitting import Sitting
from game.scenes.bridge.view import BridgeView
from game.storage.settings import State
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.host import Host
from game.ui.pages import Page, Topic
from game.ui.scene import Scene
from game.ui.widgets import Widget, button_row
from game.words import explained, tr, tr_n, worded

_SECONDS_A_CARD = dict(zip(DEALING_SPEED.values, (0.8, 0.34, 0.1), strict=True))
_STAGGER_SECONDS = 0.09


class BridgeScene(Scene):
    def __init__(self, host: Host, screen: str, order: CardOrder | None) -> None:
        self.host = host
        self.screen = screen
        self.sitting = Sitting.from_state(State(host.settings[SITTING]))
        if order:
            self.sitting = self.sitting._replace(card_order=order, dealt=0, leads=())
        self.view = BridgeView(host.settings, host.theme, self.sitting)
        self.running = self.sitting.dealt == 0
        self._waited = 0.0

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
        self.view.draw(canvas)

    def on_event(self, event: Event) -> None:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not pressed or self.host.is_double_click or not self._can_lead:
            return
        played, card = self.view.played, self.view.table.card_at(event.pos)
        if card and card in played.hands[played.leader]:
            self._lead(card.suit)
        elif card:
            self.host.status.refuse(
                tr("Player {number} leads: pick a suit from that hand", number=played.leader + 1)
            )

    def toolbar(self) -> list[Action]:
        now, dealing = self.sitting, not self.sitting.is_dealt
        toggle = partial(self._go_to, now, running=not self.running)
        end = partial(self._go_to, now._replace(dealt=now.total), stagger=0.008)
        return [
            Action(tr("Pause") if self.running else tr("Play"), toggle, ("Space",), dealing),
            Action(tr("Back"), partial(self._go_to, now.back()), ("Left", "Ctrl+Z"), now.dealt > 0),
            Action(tr("Step"), partial(self._go_to, now.forward()), ("Right",), dealing),
            Action(tr("Skip"), end, ("End",), dealing),
            self._new_deal_action(),
        ]

    def table_widgets(self) -> list[Widget]:
        settings, row = self.host.settings, self.view.layout.buttons
        speed = tr(
            "Speed: {speed}",
            speed=worded(dict(DEALING_SPEED.choices)[settings[DEALING_SPEED]]).lower(),
        )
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
        return [
            *button_row(self.host.theme, left, midleft=row.midleft),
            *button_row(self.host.theme, self._view_actions(), midright=row.midright),
        ]

    def menu(self) -> list[Action]:
        return [
            self._new_deal_action(),
            deal_number_action(
                self.host, self.sitting.card_order.number, partial(self.host.show, self.screen)
            ),
            *self._view_actions(),
            Action(tr("Export…"), self._export, ("Ctrl+E",)),
        ]

    def help_pages(self) -> list[Page]:
        return pages()

    def table_keys(self) -> list[Topic]:
        """Until there is a lead to make, those actions are not there to be listed."""
        return [] if self._can_lead else [Topic("S H D C", tr("Lead a suit"))]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.host.show(self.screen, CardOrder(deck.cards))
        return ""

    def as_text(self) -> str:
        return self.sitting.card_order.to_text()

    def heading(self) -> str:
        return worded(self.host.catalogue[self.screen].title)

    def prompt(self) -> str:
        played = self.view.played
        if self.running:
            return tr("Each card goes straight to its place in the hand")
        if not self.sitting.is_dealt:
            return tr("Paused. Space deals on; Left and Right step a round")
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
        host, redeal = self.host, partial(self._go_to, running=True, stagger=0)
        return [
            Action(
                tr("Fingers"),
                partial(host.settings.toggle, FINGERS),
                ("F",),
                checked=host.settings[FINGERS],
            ),
            Action(tr("Rounds…"), lambda: host.open_dialog(Rounds(host, self.sitting)), ("R",)),
            Action(
                tr("Table…"),
                lambda: host.open_dialog(TableSetup(host, self.sitting, redeal)),
                ("T",),
            ),
        ]

    def _export(self) -> None:
        from game.dialogs.files import Export, Format

        def text(write: Callable[[Game], str]) -> str:
            try:
                return write(self.sitting.new_game())
            except NotationError as error:
                raise RefusalError(explained(error)) from None

        formats = [
            Format(tr("Rounds as text"), ".txt", partial(text, deal_as_rounds)),
            Format("PBN", ".pbn", partial(text, deal_as_pbn)),
        ]
        stem = (
            f"hands-{self.sitting.card_order.number}" if self.sitting.card_order.number else "hands"
        )
        self.host.open_dialog(Export(self.host, tr("Export the deal"), stem, formats))
