"""The four-player deal, dealt card by card and then played out."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from engine.bridge.game import Game
from engine.bridge.hand import BRIDGE_SUITS
from engine.bridge.text import deal_as_pbn, deal_as_rounds
from engine.cards import Suit
from engine.deck import CardOrder
from game.desktop.errors import RefusalError
from game.desktop.sound import Cue
from game.dialogs.help import Page, keys_page, topics_page
from game.scenes.base import Scene
from game.scenes.bridge.dialogs import Rounds, TableSetup
from game.scenes.bridge.sitting import Sitting
from game.scenes.bridge.view import BridgeView
from game.screens import Screen
from game.storage.settings import DEAL_SPEED, DEAL_STATE, FINGERS
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.widgets import Widget, button_row
from game.wording import counted

if TYPE_CHECKING:
    from game.app import App

_SECONDS_A_CARD = dict(zip(DEAL_SPEED.choices, (0.8, 0.34, 0.1), strict=True))
_STAGGER_SECONDS = 0.09

_PAGES = [
    topics_page(
        "The deal",
        {
            "Dealing": "Each player slots a card into place as it arrives. Suits stay together, in "
            "the order in which they first came. Without a deal number, every order is equally "
            "likely.",
            "Fingers": "A hand is one linked list with four fingers, one on the leftmost card of "
            "each suit. A new card is placed by starting at its suit's finger, so no other suit is "
            "ever looked at. Switch the fingers on to watch them move.",
            "Under a hand": "Its high-card points (A 4, K 3, Q 2, J 1) and its shape.",
            "Tricks": "Once all is dealt, pick a suit that the leader holds. Every hand plays the "
            "card under that suit's finger, or its leftmost card if it has none. The highest card "
            "of the suit takes the trick and leads next.",
        },
    ),
    keys_page(
        [
            ("Space", "Play or pause"),
            ("Left, Right", "A round back or forward"),
            ("End", "Skip to the end"),
            ("V", "Change the speed"),
            ("S H D C", "Lead a suit"),
            ("F", "Show the fingers"),
            ("R", "List the rounds"),
            ("T", "Players, cards and order"),
            ("Ctrl+N", "New deal"),
            ("Ctrl+E", "Export"),
        ]
    ),
]


class BridgeScene(Scene):
    screen = Screen.DEAL

    def __init__(self, app: "App", deal: CardOrder | None) -> None:
        super().__init__(app)
        self.sitting = Sitting.from_state(app.settings[DEAL_STATE])
        if deal:
            self.sitting = self.sitting._replace(deal=deal, dealt=0, leads=())
        self.view = BridgeView(app.settings, app.theme, self.sitting)
        self.running = self.sitting.dealt == 0
        self._waited = 0.0

    def resized(self) -> None:
        self.view.show(self.theme, self.sitting)
        self.view.settle()

    def update(self, dt: float) -> bool:
        if not self.running:
            return False
        self._waited += dt
        if self._waited >= _SECONDS_A_CARD[self.app.settings[DEAL_SPEED]]:
            self._go_to(self.sitting._replace(dealt=self.sitting.dealt + 1), running=True)
        return True

    def animate(self, dt: float) -> bool:
        return self.view.animate(dt)

    def draw_table(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def on_event(self, event: Event) -> None:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not pressed or self.app.input.double_click or not self._can_lead:
            return
        played, card = self.view.played, self.view.table.card_at(event.pos)
        if card and card in played.hands[played.leader]:
            self._lead(card.suit)
        elif card:
            self.refuse(f"Player {played.leader + 1} leads: pick a suit from that hand")

    def toolbar(self) -> list[Action]:
        now, dealing = self.sitting, not self.sitting.is_dealt
        toggle = partial(self._go_to, now, running=not self.running)
        end = partial(self._go_to, now._replace(dealt=now.total), stagger=0.008)
        return [
            Action("Pause" if self.running else "Play", toggle, ("Space",), dealing),
            Action("Back", partial(self._go_to, now.back()), ("Left", "Ctrl+Z"), now.dealt > 0),
            Action("Step", partial(self._go_to, now.forward()), ("Right",), dealing),
            Action("Skip", end, ("End",), dealing),
            self._new_deal_action(),
        ]

    def table_widgets(self) -> list[Widget]:
        settings, row = self.app.settings, self.view.layout.buttons
        speed = f"Speed: {settings[DEAL_SPEED]}"
        left = [Action(speed, partial(settings.cycle, DEAL_SPEED), ("V",))]
        if self.sitting.leads and not self._can_lead:
            left = []
        elif self._can_lead:
            hand = self.view.played.hands[self.view.played.leader]
            left = [
                Action(
                    f"Lead {suit.symbol}",
                    partial(self._lead, suit),
                    (suit.letter,),
                    bool(hand.finger(suit)),
                )
                for suit in BRIDGE_SUITS
            ]
        return [
            *button_row(self.theme, left, midleft=row.midleft),
            *button_row(self.theme, self._view_actions(), midright=row.midright),
        ]

    def menu(self) -> list[Action]:
        return [
            self._new_deal_action(),
            self.deal_number_action(self.sitting.deal.number, partial(self.app.show, self.screen)),
            *self._view_actions(),
            Action("Export…", self._export, ("Ctrl+E",)),
        ]

    def help_pages(self) -> list[Page]:
        return _PAGES

    def prompt(self) -> str:
        played = self.view.played
        leader = f"Player {played.leader + 1}"
        if not self.sitting.is_dealt:
            paused = "Paused. Space deals on; Left and Right step a round"
            return "Each card goes straight to its place in the hand" if self.running else paused
        if not played.tricks:
            return f"{leader} leads: click a suit in that hand, or press S, H, D or C"
        if self._can_lead:
            card = played.tricks[-1].cards[played.leader]
            return f"{leader} takes the trick with {card.label}, and leads: pick a suit"
        won = [played.won_by(player) for player in range(self.sitting.players)]
        best = [f"Player {player + 1}" for player, count in enumerate(won) if count == max(won)]
        return f"All played. {' and '.join(best)} took the most: {counted(max(won), 'trick')}"

    @property
    def _can_lead(self) -> bool:
        return self.sitting.is_dealt and len(self.sitting.leads) < self.sitting.cards_each

    def _lead(self, suit: Suit) -> None:
        self._go_to(self.sitting._replace(leads=(*self.sitting.leads, suit)))

    def _go_to(
        self, sitting: Sitting, running: bool = False, stagger: float = _STAGGER_SECONDS
    ) -> None:
        if sitting != self.sitting:
            self.app.speaker.play(Cue.DROP if sitting.leads else Cue.DEAL)
        self.sitting, self._waited = sitting, 0.0
        self.running = running and not sitting.is_dealt
        self.app.settings[DEAL_STATE] = sitting.to_state()
        self.view.show(self.theme, sitting, stagger)
        if not running:
            self.hush()

    def _new_deal_action(self) -> Action:
        return Action(
            "New deal", lambda: self.app.show(self.screen, CardOrder.shuffled()), ("Ctrl+N",)
        )

    def _view_actions(self) -> list[Action]:
        app, redeal = self.app, partial(self._go_to, running=True, stagger=0)
        return [
            Action(
                "Fingers",
                partial(app.settings.toggle, FINGERS),
                ("F",),
                checked=app.settings[FINGERS],
            ),
            Action("Rounds…", lambda: app.open_dialog(Rounds(app, self.sitting)), ("R",)),
            Action(
                "Table…", lambda: app.open_dialog(TableSetup(app, self.sitting, redeal)), ("T",)
            ),
        ]

    def _export(self) -> None:
        from game.dialogs.files import Export, Format

        def text(write: Callable[[Game], str]) -> str:
            try:
                return write(self.sitting.new_game())
            except ValueError as error:
                raise RefusalError(f"{error}.") from None

        formats = [
            Format("Rounds as text", ".txt", partial(text, deal_as_rounds)),
            Format("PBN", ".pbn", partial(text, deal_as_pbn)),
        ]
        stem = f"hands-{self.sitting.deal.number}" if self.sitting.deal.number else "hands"
        self.app.open_dialog(Export(self.app, "Export the deal", stem, formats))
