"""The screen that shows a set of bridge boards, one board at a time."""

from functools import partial

from engine.bridge.boards import HAND_SIZE, Board, Seat
from engine.bridge.formats.pbn import write_pbn
from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from game.desktop.files.text import ReadText
from game.dialogs.deal_number import NumberPad
from game.scenes.bridge.boards.new_set import new_set_action
from game.scenes.bridge.boards.stored import BoardSet, is_stored, open_boards
from game.scenes.bridge.boards.tray import VULNERABLE_RED, Tray
from game.scenes.bridge.captions import COMPASS, corner_labels, hand_labels, points_topic
from game.scenes.bridge.entries import BOARD_SHOWN, BRIDGE, PROGRESS
from game.scenes.bridge.export import BoardsExport
from game.scenes.bridge.layout import lay_out
from game.scenes.bridge.progress import DealProgress
from game.storage.settings import StoredState
from game.table.table import CardPlace, Table
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label
from game.ui.host import Host, ListedScene, Start
from game.ui.pages import Page, Topic
from game.ui.scene import Activity, Elapsed
from game.ui.speech.spoken import SpokenItem, spoken_row
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, TEXT, WELL
from game.words import tr, tr_phrase


class BoardsScene(ListedScene):
    """Shows the saved set's boards. With no set, the table is empty and offers to make one."""

    def __init__(self, host: Host, screen: str, start: Start) -> None:
        super().__init__(host, screen, start)
        self.board_set = BoardSet.stored(host.settings)
        self.table = Table(host.settings)

    @staticmethod
    def open_text(host: Host, source: ReadText) -> None:
        open_boards(host, source)

    @property
    def board(self) -> Board | None:
        return self.board_set.board

    def resized(self) -> None:
        self._show(self.board_set.shown)
        self.table.settle()

    def advance(self, elapsed: Elapsed) -> Activity:
        return Activity.MOVING.when(self.table.update(elapsed.motion))

    def draw_table(self, canvas: Canvas) -> None:
        for seat, rect in zip(Seat, self._layout.seats, strict=True):
            is_vulnerable = self.board and self.board.vulnerable.includes(seat)
            canvas.box(rect, WELL, VULNERABLE_RED if is_vulnerable else None, radius=10, line=3)
        if self.board:
            self._tray(self.board).draw(canvas)
        self.table.draw(canvas)

    def table_labels(self) -> list[Label]:
        if not (board := self.board):
            return []
        place_and_day = " · ".join(filter(None, (board.site, board.day)))
        labels = self._tray(board).labels(self.host.theme)
        labels += corner_labels(self._layout, "", board.event, place_and_day)
        return labels + [label for seat in Seat for label in self._seat_labels(board, seat)]

    def spoken_items(self) -> list[SpokenItem]:
        return [
            SpokenItem(seat, spoken_row(tr_phrase(COMPASS[seat]), hand), self._layout.seats[seat])
            for seat, hand in enumerate(self.board.hands if self.board else ())
        ]

    def toolbar(self) -> list[Action]:
        boards, shown = self.board_set
        if not boards:
            return []
        place = tr("{number} of {total}", number=shown + 1, total=len(boards))
        return [
            Action(tr("Previous"), partial(self._show, shown - 1), ("Page Up", "Left"), shown > 0),
            self._jump_action()._replace(label=place, about=tr("Go to a board")),
            Action(
                tr("Next board"),
                partial(self._show, shown + 1),
                ("Page Down", "Right"),
                shown + 1 < len(boards),
            ),
            self._export_action(),
        ]

    def status_actions(self) -> list[Action]:
        return [self._new_set_action()]

    def menu(self) -> list[Action]:
        actions = [
            self._new_set_action(),
            Action(tr_phrase(BRIDGE.title), partial(self.host.show, BRIDGE.id)),
        ]
        if self.board:
            actions += [self._jump_action(), self._export_action()]
        return actions

    def heading(self) -> str:
        return tr("Boards")

    def prompt(self) -> str:
        if self.board:
            return tr("Export the set as PBN for a dealing machine, or as a hand record to print")
        return tr("Deal a new set, or open a PBN or LIN file")

    def help_pages(self) -> list[Page]:
        about = tr(
            "Deal a set for a club night, or open a PBN or LIN file. Export it as PBN, or as a "
            "hand record to print. A vulnerable side is marked in red."
        )
        return [Page(tr("Boards"), [Topic(tr("Boards"), about), points_topic()])]

    def as_text(self) -> str:
        return write_pbn([self.board]) if self.board else ""

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.host.show(BRIDGE.id, CardOrder(deck.cards))
        return ""

    def _show(self, index: int) -> None:
        if index != self.board_set.shown:
            if is_stored(self.host.settings, self.board_set.boards):
                self.host.settings[BOARD_SHOWN] = index
            self.board_set = self.board_set._replace(shown=index)
            self.host.status.hush()
            self.host.announce(". ".join(label.said for label in self.table_labels()))
        self._layout = lay_out(self.host.theme, len(Seat), HAND_SIZE)
        self.table.arrange(
            [
                CardPlace(card, rect, seat)
                for seat, hand in enumerate(self.board.hands if self.board else ())
                for card, rect in zip(hand, self._layout.fan(seat, hand), strict=True)
            ]
        )

    def _seat_labels(self, board: Board, seat: Seat) -> list[Label]:
        name = tr_phrase(COMPASS[seat])
        ink = TEXT
        if seat is board.dealer:
            name = tr("{seat} (dealer)", seat=name)
            ink = ACCENT
        if board.vulnerable.includes(seat):
            name = tr("{seat}, vulnerable", seat=name)
        header = self._layout.header(seat)
        footer = self._layout.footer(seat)
        return [
            Label(name, header, Type.STRONG, ink),
            *hand_labels(self.host.theme, board.hands[seat], footer, with_points=True),
        ]

    def _tray(self, board: Board) -> Tray:
        return Tray.within(self.host.theme, self._layout.middle, board)

    def _jump_action(self) -> Action:
        def show(number: int) -> None:
            if number in (numbers := [board.number for board in self.board_set.boards]):
                self._show(numbers.index(number))
            else:
                self.host.status.refuse(tr("This set has no board {number}", number=number))

        def ask() -> None:
            self.host.open_dialog(NumberPad(self.host, tr("Go to a board"), tr("OK"), None, show))

        return Action(tr("Go to a board…"), ask, ("G",))

    def _new_set_action(self) -> Action:
        return new_set_action(self.host, tr("New set…"), "Ctrl+N", "B")

    def _export_action(self) -> Action:
        def export() -> None:
            order = DealProgress.from_state(StoredState(self.host.settings[PROGRESS])).order
            self.host.open_dialog(BoardsExport(self.host, self.board_set.boards, order))

        return Action(tr("Export…"), export, ("Ctrl+E",))
