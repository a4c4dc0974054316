"""The bridge screen and its help. The hands are dealt card by card and then played in tricks."""

from functools import partial

import pygame
from pygame.event import Event

from engine.bridge.boards import Board
from engine.bridge.formats.pbn import write_pbn
from engine.cards import Card
from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from engine.reasons import Phrase
from game.dialogs.deal_number import deal_number_action
from game.dialogs.files import open_file_action
from game.scenes.bridge.boards.export import export_dialog
from game.scenes.bridge.boards.new_set import NewSet
from game.scenes.bridge.boards.stored import BoardSet, open_boards, show_board
from game.scenes.bridge.dealer import Dealer
from game.scenes.bridge.entries import BRIDGE, FINGERS
from game.scenes.bridge.layout import least_height
from game.scenes.bridge.lesson.scene import LessonScene
from game.scenes.bridge.progress import DealProgress
from game.scenes.bridge.rounds import Rounds
from game.scenes.bridge.table_setup import TableSetup
from game.ui.actions import Action, Place
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.pages import Page, Topic
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.speech.spoken import Spot
from game.ui.theme.measures import Theme
from game.ui.widgets.buttons import Widget, button_row
from game.words import tr, tr_n, worded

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
        self.dealer = Dealer(host, order)
        self.view = self.dealer.view
        self.board_set = BoardSet.stored(host.settings)
        self._pointer: Pixel | None = None

    @staticmethod
    def open_text(host: Host, text: str, name: str) -> None:
        open_boards(host, BRIDGE.id, text, name)

    @property
    def progress(self) -> DealProgress:
        return self.dealer.progress

    @property
    def board(self) -> Board | None:
        return self.board_set.board_at(self.progress)

    @property
    def to_lead(self) -> Card | None:
        """Return the card that a click would play to start a trick, or None if there is none.

        Pointing at any card in the leading player's hand selects that card's suit. The hand then
        plays its first card of that suit.
        """
        card = (
            self.view.table.card_at(self._pointer)
            if self._pointer and self.progress.can_lead
            else None
        )
        hand = self.view.played.hands[self.view.played.leader]
        return hand.finger(card.suit) if card and card in hand else None

    def resized(self) -> None:
        self.view.show(self.host.theme, self.progress)
        self.view.settle()

    def follow_settings(self) -> None:
        self.view.show(self.host.theme, self.progress)

    def advance(self, elapsed: Elapsed) -> Activity:
        return self.dealer.advance(elapsed)

    def on_key(self, key: str) -> bool:
        return self.dealer.on_key(key)

    def draw_table(self, canvas: Canvas) -> None:
        self.view.draw(canvas, None if self.view.table.is_moving else self.to_lead)

    def table_labels(self) -> list[Label]:
        return self.view.labels(self.board)

    def least_height(self, theme: Theme) -> int:
        return least_height(theme, self.progress.players)

    def spots(self) -> list[Spot]:
        return self.view.spots()

    def let_go(self) -> None:
        self._pointer = None

    def on_event(self, event: Event) -> None:
        self._pointer = getattr(event, "pos", self._pointer)
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not pressed or self.host.is_double_click or not self.progress.can_lead:
            return
        if card := self.to_lead:
            self.dealer.lead(card.suit)
        elif self.view.table.card_at(event.pos):
            leader = self.view.played.leader + 1
            self.host.status.refuse(
                tr("Player {number} leads: pick a suit from that hand", number=leader)
            )

    def toolbar(self) -> list[Action]:
        if self.board and self.progress.is_dealt:
            return [*self._paging_actions(), self.dealer.back_action(), self._export_action()]
        return [*self.dealer.actions(), self._new_deal_action()]

    def table_widgets(self) -> list[Widget]:
        left, row = self.dealer.table_actions(), self.view.layout.buttons
        theme, right = self.host.theme, self._view_actions()
        buttons = button_row(theme, left, topleft=row.topleft)
        others = button_row(theme, right, bottomright=row.bottomright)
        # Leave out the right-hand buttons if they would overlap the left-hand ones. Their actions
        # are also in the menu.
        is_clear = not any(each.rect.colliderect(others[0].rect) for each in buttons)
        return buttons + (others if is_clear else [])

    def menu(self) -> list[Action]:
        return [
            self._new_deal_action(),
            deal_number_action(
                self.host, self.progress.card_order.number, partial(self.host.show, self.screen)
            ),
            *self._view_actions(),
            *self._table_actions(),
            open_file_action(self.host)._replace(place=Place.GENERAL),
            self._export_action()._replace(place=Place.FIRST_LEVEL),
        ]

    def help_pages(self) -> list[Page]:
        return _help_pages()

    def table_keys(self) -> list[Topic]:
        """Return the keys for Help to list in addition to the actions' shortcuts.

        S, H, D and C are left out while the Lead buttons are shown, because Help then lists them as
        those buttons' shortcuts.
        """
        leading = [] if self.progress.can_lead else [Topic("S H D C", tr("Lead a suit"))]
        return [Topic("Shift+Right", tr("A round on; with Left, a round back")), *leading]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.host.show(self.screen, CardOrder(deck.cards))
        return ""

    def as_text(self) -> str:
        return write_pbn([self.board]) if self.board else self.progress.card_order.to_text()

    def heading(self) -> str:
        return worded(_TITLES[self.progress.players])

    def prompt(self) -> str:
        played = self.view.played
        if self.dealer.is_running:
            return tr("Each card goes straight to its place in the hand")
        if not self.progress.is_dealt:
            return tr("Paused. Space deals on; Left and Right step a card")
        if card := self.to_lead:
            return tr("A click leads {card.label}, the card under that suit's finger", card=card)
        if not played.tricks:
            return tr(
                "Player {number} leads: click a suit in that hand, or press S, H, D or C",
                number=played.leader + 1,
            )
        if self.progress.can_lead:
            return tr(
                "Player {number} takes the trick with {card.label}, and leads: pick a suit",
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

    def _new_deal_action(self) -> Action:
        return Action(
            tr("New deal"), lambda: self.host.show(self.screen, CardOrder.shuffled()), ("Ctrl+N",)
        )

    def _view_actions(self) -> list[Action]:
        host = self.host
        return [
            Action(tr("Lesson"), self._open_lesson, ("L",), about=tr("Watch one hand work")),
            Action(tr("Rounds…"), lambda: host.open_dialog(Rounds(host, self.progress)), ("R",)),
            Action(tr("Boards…"), lambda: host.open_dialog(NewSet(host, self.screen)), ("B",)),
        ]

    def _table_actions(self) -> list[Action]:
        host, redeal = self.host, partial(self.dealer.go_to, running=True, stagger=0)
        toggle = partial(host.settings.toggle, FINGERS)
        return [
            Action(tr("Fingers"), toggle, ("F",), checked=host.settings[FINGERS]),
            Action(
                tr("Table…"),
                lambda: host.open_dialog(TableSetup(host, self.progress, redeal)),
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
        self.dealer.is_running = False
        cards = self.progress.cards_for(0)
        self.host.switch_to(LessonScene(self.host, self, cards, self.progress.order))

    def _export_action(self) -> Action:
        def export() -> None:

            boards = self.board_set.boards if self.board else ()
            self.host.open_dialog(export_dialog(self.host, self.progress, boards))

        return Action(tr("Export…"), export, ("Ctrl+E",))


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
            tr("Fingers"),
            tr(
                "A hand is one linked list with four fingers, one on the leftmost card of "
                "each suit. A new card is placed by starting at its suit's finger, so no other "
                "suit is ever looked at. The lesson shows it step by step."
            ),
        ),
        Topic(tr("Under a hand"), tr("Its high-card points (A 4, K 3, Q 2, J 1) and its shape.")),
        Topic(
            tr("Tricks"),
            tr(
                "Once all is dealt, pick a suit that the leader holds. Every hand plays the "
                "card under that suit's finger, or its leftmost card if it has none. The highest "
                "card of the suit takes the trick and leads next."
            ),
        ),
        Topic(
            tr("Boards"),
            tr(
                "Deal a set for a club night, or open a PBN file. Export it as PBN, or as a hand "
                "record to print."
            ),
        ),
    ]
    return [Page(tr("The deal"), topics)]
