"""The bridge screen and its help. The hands are dealt card by card and then played in tricks."""

from functools import partial

from pygame.event import Event

from engine.bridge.boards import Seat
from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from game.dialogs.deal_number import deal_number_action
from game.scenes.bridge.boards.new_set import new_set_action
from game.scenes.bridge.captions import points_topic
from game.scenes.bridge.dealer import Dealer
from game.scenes.bridge.entries import BRIDGE, FINGERS, POINTS
from game.scenes.bridge.export import deal_export
from game.scenes.bridge.leading import Leading, whose_lead
from game.scenes.bridge.new_deal import NewDeal
from game.scenes.bridge.progress import DealProgress
from game.scenes.bridge.rounds import Rounds
from game.ui.actions import Action, switch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.drawing.labels import Label
from game.ui.host import Host, ListedScene, Start
from game.ui.pages import Page, Topic
from game.ui.scene import Activity, Elapsed
from game.ui.speech.spoken import SpokenItem
from game.ui.theme.measures import BUTTON_HEIGHT
from game.ui.widgets.buttons import Button, Widget
from game.words import tr, tr_n, tr_phrase

_SPEED_WIDTH = 150


class BridgeScene(ListedScene):
    def __init__(self, host: Host, screen: str, start: Start) -> None:
        super().__init__(host, screen, start)
        self.dealer = Dealer(host, self.opened_deck)
        self.view = self.dealer.view
        self.leading = Leading(host, self.dealer)

    @property
    def progress(self) -> DealProgress:
        return self.dealer.progress

    def resized(self) -> None:
        self.leading.cancel()
        self.view.arrange()
        self.view.table.settle()

    def follow_settings(self) -> None:
        self.view.arrange()

    def advance(self, elapsed: Elapsed) -> Activity:
        return self.dealer.advance(elapsed)

    def on_key(self, key: str) -> bool:
        return self.leading.on_key(key) or self.dealer.on_key(key)

    def draw_table(self, canvas: Canvas) -> None:
        self.view.draw(canvas, None if self.view.table.is_moving else self.leading.to_lead)

    def table_labels(self) -> list[Label]:
        return self.view.labels()

    def spoken_items(self) -> list[SpokenItem]:
        return self.view.spoken_items()

    def let_go(self) -> None:
        self.leading.cancel()

    def on_event(self, event: Event) -> None:
        self.leading.on_event(event)

    def toolbar(self) -> list[Action]:
        return [*self.dealer.actions(), self._new_deal_action("N")]

    def table_widgets(self) -> list[Widget]:
        if self.progress.is_dealt:
            return []
        theme = self.host.theme
        layout = self.view.layout
        speed = self.dealer.speed_action()
        size = (min(layout.middle.width, theme.px(_SPEED_WIDTH)), theme.px(BUTTON_HEIGHT))
        under_the_deck = layout.deck.move(0, theme.space + layout.deck.width // 8).midbottom
        return [Button(placed_rect(size, midtop=under_the_deck), speed)]

    def status_actions(self) -> list[Action]:
        if self.view.is_finished:
            return [self._new_deal_action("Enter")]
        return [self._rounds_action()] if self.progress.is_dealt else []

    def menu(self) -> list[Action]:
        host = self.host
        number = self.progress.card_order.number
        deal = partial(host.show, self.screen)
        return [
            self._rounds_action(),
            self._export_action(),
            new_set_action(host, tr("Boards for a bridge club…"), "B"),
            deal_number_action(host, number, deal),
            switch(host.settings, POINTS, "P"),
            switch(host.settings, FINGERS, "F"),
            Action(
                tr("New deal"), lambda: deal(CardOrder.shuffled()), ("Ctrl+N",), is_key_only=True
            ),
        ]

    def help_pages(self) -> list[Page]:
        return _help_pages()

    def table_keys(self) -> list[Topic]:
        return [
            Topic("Shift+Right", tr("A round on; with Left, a round back")),
            Topic("Enter", tr("Lead a card, chosen with the right arrow")),
            Topic("S H D C", tr("Lead a suit's leftmost card")),
        ]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.host.show(self.screen, CardOrder(deck.cards))
        return ""

    def as_text(self) -> str:
        return self.progress.card_order.to_text()

    def heading(self) -> str:
        if (players := self.progress.players) == len(Seat):
            return tr_phrase(BRIDGE.title)
        return tr_n("Deal for {count} player", "Deal for {count} players", players)

    def prompt(self) -> str:
        played = self.view.played
        if self.dealer.is_running:
            return tr("Each card goes straight to its place in the hand")
        if not self.progress.is_dealt:
            return tr("Paused. Resume, or step a card at a time")
        if card := self.leading.to_lead:
            return tr("Lead {card.label}, and the other hands follow", card=card)
        if self.view.is_finished:
            winner, tricks = self.view.result()
            return tr("{winner}, with {tricks}", winner=winner, tricks=tricks)
        if self.view.shows_a_trick:
            return tr(
                "Player {number} takes the trick with {card.label}",
                number=played.leader + 1,
                card=played.tricks[-1].cards[played.leader],
            )
        return whose_lead(played.leader)

    def _new_deal_action(self, key: str) -> Action:
        def offer() -> None:
            redeal = partial(self.dealer.go_to, running=True, stagger=0)
            self.host.open_dialog(NewDeal(self.host, self.progress, redeal))

        return Action(tr("New deal…"), offer, (key,))

    def _rounds_action(self) -> Action:
        host = self.host
        return Action(
            tr("Hands by round…"), lambda: host.open_dialog(Rounds(host, self.progress)), ("R",)
        )

    def _export_action(self) -> Action:
        host = self.host
        return Action(
            tr("Export…"), lambda: host.open_dialog(deal_export(host, self.progress)), ("Ctrl+E",)
        )


def _help_pages() -> list[Page]:
    topics = [
        Topic(
            tr("Dealing"),
            tr(
                "Each player slots a card into place as it arrives. Suits stay together, in "
                "the order in which they first came. Without a deal number, every order is equally "
                "likely."
            ),
        ),
        Topic(
            tr("Keeping order"),
            tr(
                "A hand remembers the first card of each suit, and places a new card by starting "
                "there. The menu can point those cards out."
            ),
        ),
        points_topic(),
        Topic(
            tr("Tricks"),
            tr(
                "Once all is dealt, lead any card. Each other hand follows suit if it can, and "
                "wins as cheaply as it can or else plays its lowest. The highest card of the "
                "suit takes the trick and leads next."
            ),
        ),
    ]
    return [Page(tr("The deal"), topics)]
