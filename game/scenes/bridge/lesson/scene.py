"""The lesson screen, and its dialog for choosing a card to add.

A bridge hand is a linked list with a pointer, called a finger, to the first card of each suit. The
lesson shows step by step how the hand uses these pointers to add and play cards.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect

from engine.bridge.hand import BRIDGE_SUITS
from engine.bridge.lesson import Moment, Task, watch
from engine.cards import Card, Rank
from engine.deck_text.files import DeckFile
from game.scenes.bridge.buttons import squeezed_row
from game.scenes.bridge.lesson.list_view import ListView
from game.scenes.bridge.lesson.steps import OPENING, OPENING_TITLE, account_of, title_of
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, grid, rows, split_bottom, split_top
from game.ui.drawing.labels import Align, Label, counter, with_heading
from game.ui.host import Host
from game.ui.pages import Page
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.speech.spoken import Spot, spoken_row
from game.ui.theme.measures import BUTTON_HEIGHT, Type
from game.ui.theme.palette import ACCENT, TEXT
from game.ui.timer import StepTimer
from game.ui.widgets.buttons import Widget, button_row, row_height
from game.ui.widgets.cells import Cell
from game.words import tr, tr_phrase

_STEP_SECONDS = 1.5
_INTRODUCTION = -1
"""The place in the lesson before its first step, where the finished hand is shown and explained."""


class LessonScene(Scene):
    """Shows, one step at a time, how a bridge hand carries out a list of tasks.

    A task is a card to add or a suit to play. The first tasks are to add each of `cards`, and the
    player can insert more. Closing the lesson returns to the scene given as `table`.
    """

    menu_keys = ("F10",)

    def __init__(self, host: Host, table: Scene, cards: Sequence[Card], order: str) -> None:
        self.host, self.screen = host, table.screen
        self._table, self._order = table, order
        self._tasks: list[Task] = list(cards)
        self._moments, self._at = watch(self._tasks, order), _INTRODUCTION
        self.view = ListView(host.settings)
        self.is_playing, self._timer = False, StepTimer()

    @property
    def moment(self) -> Moment:
        if self._at == _INTRODUCTION:
            return self._moments[-1]._replace(card=None)
        return self._moments[self._at]

    def resized(self) -> None:
        self._go_to(self._at, self.is_playing)
        self.view.table.settle()
        self.view.fingers.settle()

    def advance(self, elapsed: Elapsed) -> Activity:
        pause = _STEP_SECONDS * max(self.host.settings.time_scale, 0.55)
        if self.is_playing and self._timer.has_waited(pause, elapsed.play):
            self._go_to(self._at + 1, is_playing=True)
        is_moving = self.view.fingers.update(elapsed.motion) | self.view.table.update(
            elapsed.motion
        )
        return max(
            Activity.WAITING.when(self.is_playing and elapsed.play), Activity.MOVING.when(is_moving)
        )

    def banner(self) -> Banner:
        if self._at == _INTRODUCTION:
            return Banner(tr_phrase(OPENING_TITLE), tr_phrase(OPENING))
        return Banner(
            title_of(self.moment),
            account_of(self.moment, self._order),
            lines=2 if self.host.theme.is_narrow else 1,
        )

    def draw_table(self, canvas: Canvas) -> None:
        if not self._is_cramped:
            self.banner().draw_panel(canvas)
        self.view.draw(canvas)

    def table_labels(self) -> list[Label]:
        theme, total, banner = self.host.theme, self.moment.total, self.banner()
        words = [self._bare_account()] if self._is_cramped else banner.labels(theme)
        labels = [*words, *self.view.labels()]
        if self._at == _INTRODUCTION:
            return labels
        ours, theirs = columns(self._areas()[1], 2)
        for name, count, rect, ink in (
            (tr("Steps with fingers"), str(total.with_fingers), ours, ACCENT),
            (tr("Steps from the front"), str(total.from_front), theirs, TEXT),
        ):
            line = Label(with_heading(name, count), rect, Type.STRONG, ink, Align.CENTRE)
            labels += [line] if self._is_cramped else counter(theme, name, count, rect, ink)
        return labels

    def spots(self) -> list[Spot]:
        return [Spot("hand", spoken_row(tr("The hand"), self.moment.row), self._areas()[0])]

    def table_widgets(self) -> list[Widget]:
        theme, centre = self.host.theme, self._areas()[2].center
        if self._at == _INTRODUCTION:
            start = Action(tr("Watch it being built"), partial(self._go_to, 0), ("Enter",))
            return button_row(theme, [start], primary=start, center=centre)
        if self._is_cramped:
            return squeezed_row(theme, self._task_actions(), theme.table.width, center=centre)
        return button_row(theme, self._task_actions(), center=centre)

    def toolbar(self) -> list[Action]:
        at, has_more = self._at, self._at + 1 < len(self._moments)
        toggle = partial(self._go_to, at + (not self.is_playing), not self.is_playing)
        return [
            Action(tr("Back"), partial(self._go_to, at - 1), ("Left",), at > 0),
            Action(tr("Pause") if self.is_playing else tr("Play"), toggle, ("Space",), has_more),
            Action(tr("Step"), partial(self._go_to, at + 1), ("Right",), has_more),
            Action(tr("Skip"), partial(self._go_to, len(self._moments)), ("End",), has_more),
            Action(tr("Close"), partial(self.host.switch_to, self._table), ("Esc",)),
        ]

    def menu(self) -> list[Action]:
        return [*self.toolbar(), *self._task_actions()]

    def heading(self) -> str:
        return tr("Lesson")

    def prompt(self) -> str:
        if self._at == _INTRODUCTION:
            return tr("This is Player 1's hand. The lesson builds it, one card at a time")
        return tr("Go step by step, add any card, or play a suit")

    def help_pages(self) -> list[Page]:
        return self._table.help_pages()

    def as_text(self) -> str:
        return self._table.as_text()

    def use_deck(self, deck: DeckFile, name: str) -> str:
        return self._table.use_deck(deck, name)

    def _task_actions(self) -> list[Action]:
        so_far = self._tasks[: self.moment.done + 1]
        added = [task for task in so_far if isinstance(task, Card)]
        choose = partial(self.host.open_dialog, CardChooser(self.host, added, self._do))
        return [
            Action(tr("Add a card…"), choose, ("A",)),
            *(
                Action(
                    tr("Play {suit.symbol}", suit=suit),
                    partial(self._do, suit),
                    (suit.letter,),
                    2 * len(added) > len(so_far),
                    why_not=tr("The hand is empty: add a card first"),
                )
                for suit in BRIDGE_SUITS
            ),
        ]

    def _do(self, task: Task) -> None:
        """Insert `task` after the current task, and jump to the new task's first step.

        Any later task that plays a suit is removed. If `task` adds a card, a later task that adds
        the same card is removed too.
        """
        place = self.moment.done + 1
        later = (each for each in self._tasks[place:] if isinstance(each, Card) and each != task)
        self._tasks = [*self._tasks[:place], task, *later]
        self._moments = watch(self._tasks, self._order)
        self._go_to([moment.done for moment in self._moments].index(place))

    def _go_to(self, at: int, is_playing: bool = False) -> None:
        last = len(self._moments) - 1
        self._at = min(at, last)
        self._timer.reset()
        self.is_playing = is_playing and self._at < last
        self.host.status.hush()
        before = self._moments[self._at - 1] if self._at > 0 else self.moment
        self.view.show(self.host.theme, self._areas()[0], self.moment, before, self._is_cramped)

    @property
    def _is_cramped(self) -> bool:
        """Whether the banner's panel and title, and the large counters, must give way."""
        theme = self.host.theme
        return theme.is_short or theme.table.height < theme.px(570 if theme.is_narrow else 480)

    def _bare_account(self) -> Label:
        theme, (title, text, *_) = self.host.theme, self.banner()
        height = theme.text_height(text, Type.BODY, theme.table.width)
        rect, _ = split_top(theme.table, max(height, 2 * theme.line_height(Type.BODY)))
        return Label(text, rect, align=Align.CENTRE, wraps=True, speech=f"{title}. {text}")

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        """Return the areas for the linked list, the step counters and the buttons."""
        theme = self.host.theme
        if self._is_cramped:
            _, rest = split_top(theme.table, self._bare_account().rect.height)
            rest, buttons = split_bottom(rest, theme.px(BUTTON_HEIGHT), theme.px(4))
            return *split_bottom(rest, theme.px(0 if self._at == _INTRODUCTION else 24)), buttons
        rest = self.banner().below(theme, theme.table)
        rest, buttons = split_bottom(rest, row_height(theme, self._task_actions()), theme.space)
        cards, counters = split_bottom(rest, theme.px(76))
        return cards, counters.inflate(min(0, theme.px(520) - counters.width), 0), buttons


_ROW_HEIGHT = 48


class CardChooser(Dialog):
    """The dialog for picking a card to add to the hand. The cards in `gone` are disabled."""

    def __init__(self, host: Host, gone: Collection[Card], add: Callable[[Card], object]) -> None:
        super().__init__(host, tr("Add a card"))
        self._gone, self._add = gone, add

    def body_size(self) -> tuple[float, float]:
        return 740, len(BRIDGE_SUITS) * _ROW_HEIGHT * self._lines_a_suit

    def body_widgets(self) -> list[Widget]:
        px = self.theme.px
        lines = rows(self.body, len(BRIDGE_SUITS), px(_ROW_HEIGHT * self._lines_a_suit))
        across = -(-len(Rank) // self._lines_a_suit)
        return [
            Cell(rect, self._action(card), [], key=card)
            for suit, line in zip(BRIDGE_SUITS, lines, strict=True)
            for rank, rect in zip(
                reversed(Rank),
                grid(line, len(Rank), across, px(_ROW_HEIGHT - 5), px(4)),
                strict=True,
            )
            for card in [Card(rank, suit)]
        ]

    @property
    def _lines_a_suit(self) -> int:
        return 1 if self.room >= 620 else 2

    def _action(self, card: Card) -> Action:
        add = Action(card.label, partial(self._add, card), enabled=card not in self._gone)
        return self.closing(add)
