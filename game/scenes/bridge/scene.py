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
from game.ui.drawing.labels import Label
from game.ui.host import Host, ListedScene, Start, deck_in
from game.ui.pages import Page, Topic
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.speech.spoken import Spot
from game.words import tr, tr_n, tr_phrase


class BridgeScene(ListedScene):
    @classmethod
    def opened(cls, host: Host, screen: str, start: Start) -> Scene:
        return cls(host, screen, deck_in(start))

    def __init__(self, host: Host, screen: str, order: CardOrder | None) -> None:
        self.host = host
        self.screen = screen
        self.dealer = Dealer(host, order)
        self.view = self.dealer.view
        self.leading = Leading(host, self.dealer)

    @property
    def progress(self) -> DealProgress:
        return self.dealer.progress

    def resized(self) -> None:
        self.leading.cancel()
        self.view.show(self.host.theme, self.progress)
        self.view.table.settle()

    def follow_settings(self) -> None:
        self.view.show(self.host.theme, self.progress)

    def advance(self, elapsed: Elapsed) -> Activity:
        return self.dealer.advance(elapsed)

    def on_key(self, key: str) -> bool:
        return self.leading.on_key(key) or self.dealer.on_key(key)

    def draw_table(self, canvas: Canvas) -> None:
        self.view.draw(canvas, None if self.view.table.is_moving else self.leading.to_lead)

    def table_labels(self) -> list[Label]:
        return self.view.labels()

    def spots(self) -> list[Spot]:
        return self.view.spots()

    def let_go(self) -> None:
        self.leading.cancel()

    def on_event(self, event: Event) -> None:
        self.leading.on_event(event)

    def toolbar(self) -> list[Action]:
        host, redeal = self.host, partial(self.dealer.go_to, running=True, stagger=0)
        offer = partial(host.open_dialog, NewDeal(host, self.progress, redeal))
        return [*self.dealer.actions(), Action(tr("New deal…"), offer, ("N",))]

    def status_actions(self) -> list[Action]:
        return [self._rounds_action()] if self.progress.is_dealt else []

    def menu(self) -> list[Action]:
        host, number = self.host, self.progress.card_order.number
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
            return tr("Paused. Deal on, or step a card at a time")
        if card := self.leading.to_lead:
            return tr("Lead {card.label}, and the other hands follow", card=card)
        if not played.tricks:
            return whose_lead(played.leader)
        if self.progress.can_lead:
            return tr(
                "Player {number} takes the trick with {card.label}, and leads next",
                number=played.leader + 1,
                card=played.tricks[-1].cards[played.leader],
            )
        won = [played.won_by(player) for player in range(self.progress.players)]
        best = [number for number, count in enumerate(won, start=1) if count == max(won)]
        return tr_n(
            "All played. {players} took the most: {count} trick",
            "All played. {players} took the most: {count} tricks",
            max(won),
            players=", ".join(tr("Player {number}", number=number) for number in best),
        )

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
                "Once all is dealt, lead any card. Each other hand plays its leftmost card of "
                "that suit, or of all if it has none. The highest card of the suit takes the "
                "trick and leads next."
            ),
        ),
    ]
    return [Page(tr("The deal"), topics)]
