"""The deck screen and its help. The screen shows an unshuffled deck beside a shuffled one."""

from collections.abc import Callable
from functools import partial

from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from game.desktop.sound import Cue
from game.dialogs.deal_number import deal_number_action
from game.dialogs.files import export_deck, open_file_action
from game.scenes.deck import layout
from game.scenes.deck.decks import Decks
from game.scenes.deck.entries import DECK, DECKS
from game.scenes.freecell.entries import FREECELL
from game.scenes.skip3.entries import CLASSIC
from game.storage.settings import StoredState
from game.table import marks
from game.table.look import CardLook
from game.table.table import CardPlace, Table
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_top
from game.ui.drawing.labels import Align, Label
from game.ui.host import Host, ListedScene, Start
from game.ui.pages import Page, Topic
from game.ui.scene import Activity, Elapsed
from game.ui.speech.spoken import SpokenItem, spoken_row
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED, WELL
from game.ui.widgets.buttons import Widget, button_row, row_height
from game.words import tr, tr_phrase

_STAGGER_SECONDS = 0.022


class DeckScene(ListedScene):
    def __init__(self, host: Host, screen: str, start: Start) -> None:
        super().__init__(host, screen, start)
        self.decks = self._stored_decks()
        self.table = Table(host.settings, column=True)
        self.grid_only = False

    def enter(self) -> None:
        super().enter()
        if order := self.opened_deck:
            if order.number:
                self.shuffle(order)
            elif note := self.use_deck(DeckFile(order.cards), tr("Your deck file")):
                self.host.status.say(note)

    def resized(self) -> None:
        self.table.arrange(self._in_columns())
        self.table.settle()

    def advance(self, elapsed: Elapsed) -> Activity:
        return Activity.MOVING.when(self.table.update(elapsed.motion))

    def shuffle(self, order: CardOrder | None = None) -> None:
        shuffled = order or CardOrder.shuffled()
        self._show(self._stored_decks()._replace(shuffled=shuffled, shuffled_source=""))

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self._show(self._stored_decks().with_file(deck, name))
        if deck.is_shuffled:
            return tr("It is already shuffled, so your unshuffled deck stays as it is.")
        return ""

    def toolbar(self) -> list[Action]:
        return [open_file_action(self.host), self._grid_action()]

    def table_widgets(self) -> list[Widget]:
        if self.grid_only:
            return []
        actions = self._table_actions()
        centre = self.panels().buttons.center
        return button_row(self.host.theme, actions, primary=actions[0], center=centre)

    def menu(self) -> list[Action]:
        shuffled = self.decks.shuffled
        return [
            self._grid_action(),
            self._shuffle_action(),
            self._export_action(tr("Export shuffled deck…")),
            deal_number_action(self.host, shuffled.number if shuffled else None, self.shuffle),
        ]

    def on_key(self, key: str) -> bool:
        if key == "Esc" and self.grid_only:
            self._toggle_grid()
            return True
        return False

    def help_pages(self) -> list[Page]:
        return _help_pages()

    def prompt(self) -> str:
        if self.grid_only:
            return tr("{name}, as it was read", name=self.decks.source)
        if self.decks.shuffled:
            return tr("Export the shuffled deck, play it, or shuffle again")
        return tr("Shuffle makes a second deck; the unshuffled one stays as it is")

    def as_text(self) -> str:
        return (self.decks.shuffled or CardOrder(self.decks.grid_cards)).to_text()

    def heading(self) -> str:
        return tr_phrase(DECK.title)

    def caption(self) -> str:
        if self.decks.shuffled:
            return tr("Skip-3 – {screen}: shuffled", screen=self.heading())
        return super().caption()

    def table_labels(self) -> list[Label]:
        if self.grid_only:
            return []
        grid, shuffled, _ = self.panels()
        return [
            *self._headings(grid, tr("Unshuffled"), self.decks.source),
            *self._headings(shuffled, tr("Shuffled"), self._about_the_shuffled()),
        ]

    def spoken_items(self) -> list[SpokenItem]:
        grid, shuffled, _ = self.panels()
        decks = [(tr("Unshuffled"), self.decks.grid_cards, grid)]
        if self.decks.shuffled:
            decks.append((tr("Shuffled"), self.decks.shuffled.cards, shuffled))
        return [
            SpokenItem(name, spoken_row(name, cards), side.panel) for name, cards, side in decks
        ]

    def draw_table(self, canvas: Canvas) -> None:
        look = CardLook.chosen(self.host.settings)
        if self.grid_only:
            self._draw_full_grid(canvas, look)
            return
        grid, shuffled, _ = self.panels()
        for side in (grid, shuffled):
            canvas.box(side.panel, WELL, radius=12)
        for rect in shuffled.cards[: layout.COLUMNS]:
            marks.empty_place(canvas, rect)
        self.table.draw_layer(canvas, flying=False)
        # A shuffle is animated by flying a copy of each unshuffled card to its new place. Drawing
        # the unshuffled cards here hides the copies that are still waiting to move.
        for card, rect in zip(self.decks.grid_cards, grid.cards, strict=True):
            look.draw(canvas, card, rect)
        self.table.draw_layer(canvas, flying=True)

    def _draw_full_grid(self, canvas: Canvas, look: CardLook) -> None:
        cards, words, scale = layout.full_grid(canvas.theme)
        for card, rect, below in zip(self.decks.grid_cards, cards, words, strict=True):
            look.draw(canvas, card, rect)
            name = card.words.replace(" ", "\n")
            label = Label(name, below, Type.SMALL, align=Align.CENTRE, wraps=True)
            label.draw(canvas.at_scale(scale))

    def panels(self) -> layout.Layout:
        theme = self.host.theme
        return layout.both_decks(theme, row_height(theme, self._table_actions()))

    def _stored_decks(self) -> Decks:
        """Return the decks as they are saved, which another window may have changed."""
        return Decks.from_state(StoredState(self.host.settings[DECKS]))

    def _headings(self, side: layout.Side, title: str, about: str) -> list[Label]:
        theme = self.host.theme
        style = Type.STRONG if layout.is_cramped(theme) else Type.HEADING
        above, below = split_top(side.heading, theme.line_height(style))
        below.height = theme.line_height(Type.SMALL)
        return [Label(title, above, style), Label(about, below, Type.SMALL, MUTED)]

    def _about_the_shuffled(self) -> str:
        order = self.decks.shuffled
        name = self.decks.shuffled_source
        if order is None:
            return tr("Not shuffled yet")
        name = tr("Deal {number}", number=order.number) if order.number else name
        if name and layout.is_cramped(self.host.theme):
            return name
        if name:
            return tr("{name}, in FreeCell's eight columns", name=name)
        return tr("In FreeCell's eight columns")

    def _show(self, decks: Decks) -> None:
        """Save and show `decks`, animating each card from its unshuffled to its shuffled place."""
        self.decks = decks
        self.grid_only = False
        self.host.settings[DECKS] = decks.to_state()
        self.host.sound(Cue.DEAL)
        self.host.status.hush()
        in_grid = zip(decks.grid_cards, self.panels().grid.cards, strict=True)
        self.table.arrange(CardPlace(card, rect, "grid") for card, rect in in_grid)
        self.table.settle()
        self.table.arrange(self._in_columns(), _STAGGER_SECONDS)

    def _in_columns(self) -> list[CardPlace]:
        cards = self.decks.shuffled.cards if self.decks.shuffled else ()
        rects = self.panels().shuffled.cards
        return [CardPlace(card, rect, "columns") for card, rect in zip(cards, rects, strict=False)]

    def _toggle_grid(self) -> None:
        self.host.status.hush()
        self.grid_only = not self.grid_only

    def _with_the_shuffled(
        self, label: str, use: Callable[[CardOrder], object], key: str
    ) -> Action:
        """Return an action on the shuffled deck, which is disabled until there is one."""
        if order := self.decks.shuffled:
            return Action(label, partial(use, order), (key,))
        why_not = tr("Shuffle first: there is no shuffled deck yet")
        return Action(label, lambda: None, (key,), enabled=False, why_not=why_not)

    def _grid_action(self) -> Action:
        label = tr("Show both decks") if self.grid_only else tr("Unshuffled deck in words")
        return Action(label, self._toggle_grid, ("U",))

    def _shuffle_action(self) -> Action:
        return Action(tr("Shuffle"), self.shuffle, ("S", "Ctrl+N"))

    def _export_action(self, label: str) -> Action:
        return self._with_the_shuffled(label, partial(export_deck, self.host), "Ctrl+E")

    def _table_actions(self) -> list[Action]:
        games = [(tr("Skip-3"), CLASSIC.id, "P"), (tr("FreeCell"), FREECELL.id, "F")]
        play = [
            self._with_the_shuffled(
                tr("Play {game}", game=name), partial(self.host.show, screen), key
            )
            for name, screen, key in games
        ]
        return [self._shuffle_action(), self._export_action(tr("Export…")), *play]


def _help_pages() -> list[Page]:
    topics = [
        Topic(
            tr("A deck file"),
            tr(
                "52 cards as text, in four lines, a suit to a line: “ace heart two "
                "heart three heart …”. “Ace of Hearts”, “AH” and “A♥” are read too, with any "
                "separators."
            ),
        ),
        Topic(tr("Opening"), tr("Open a file from the menu, or drop it on the window.")),
        Topic(
            tr("Shuffling"),
            tr("It makes a second deck, in FreeCell's eight columns, and never touches the first."),
        ),
        Topic(
            tr("Exporting"),
            tr(
                "As words, a card a line, or as a board that Freecell Solver reads. "
                "Opening either gives back the same order."
            ),
        ),
    ]
    return [Page(tr_phrase(DECK.title), topics)]
