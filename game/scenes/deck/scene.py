"""The unshuffled deck beside the shuffled one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.deck import CardOrder
from engine.deckfile import DeckFile
from game.desktop.sound import Cue
from game.dialogs.help import Page, keys_page, topics_page
from game.scenes.base import Scene
from game.scenes.deck import layout
from game.scenes.deck.decks import Decks
from game.screens import Screen
from game.storage.settings import DECK_STATE
from game.table import marks
from game.table.table import Placement, Table
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.theme import MUTED, TEXT, WELL, Type
from game.ui.widgets import Widget, button_row

if TYPE_CHECKING:
    from game.app import App

_STAGGER_SECONDS = 0.022

_PAGES = [
    topics_page(
        "Deck files",
        {
            "A deck file": "52 cards as text, in four lines, a suit to a line: “ace heart two "
            "heart three heart …”. “Ace of Hearts”, “AH” and “A♥” are read too, with any "
            "separators.",
            "Opening": "Open a file from the menu, or drop it on the window.",
            "Shuffling": "It makes a second deck, in FreeCell's eight columns, and never touches "
            "the first.",
            "Exporting": "As words, a card a line, or as a board that Freecell Solver reads. "
            "Opening either gives back the same order.",
        },
    ),
    keys_page(
        [
            ("S", "Shuffle"),
            ("U", "Show the unshuffled deck"),
            ("Ctrl+D", "Deal by number"),
            ("Ctrl+O", "Open a deck file"),
            ("Ctrl+E", "Export the shuffled deck"),
            ("P", "Play Skip-3 with it"),
            ("F", "Play FreeCell with it"),
        ]
    ),
]


class DeckScene(Scene):
    screen = Screen.DECK

    def __init__(self, app: "App", deal: CardOrder | None) -> None:
        super().__init__(app)
        self.decks = Decks.from_state(app.settings[DECK_STATE])
        self.table = Table(app.settings)
        self.grid_only = False
        self._opened_with = deal

    def enter(self) -> None:
        super().enter()
        if deal := self._opened_with:
            if deal.number:
                self.shuffle(deal)
            elif note := self.use_deck(DeckFile(deal.cards), "Your deck file"):
                self.say(note)

    def resized(self) -> None:
        self.table.arrange(self._in_columns())
        self.table.settle()

    def animate(self, dt: float) -> bool:
        return self.table.update(dt)

    def shuffle(self, deal: CardOrder | None = None) -> None:
        self._show(self.decks._replace(shuffled=deal or CardOrder.shuffled(), shuffled_source=""))

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self._show(Decks.from_file(deck, name))
        if deck.is_shuffled:
            return "It is already shuffled, so the left side shows the standard deck."
        return ""

    def toolbar(self) -> list[Action]:
        if self.grid_only:
            return [Action("Show both decks", self._toggle_grid, ("U",))]
        return [self.open_action(), Action("Unshuffled deck", self._toggle_grid, ("U",))]

    def table_widgets(self) -> list[Widget]:
        if self.grid_only:
            return []
        shuffle = self._shuffle_action()
        actions = [shuffle, self._export_action("Export…"), *self._play_actions(brief=True)]
        centre = layout.side_by_side(self.theme).buttons.center
        return button_row(self.theme, actions, primary=shuffle, center=centre)

    def menu(self) -> list[Action]:
        shuffled = self.decks.shuffled
        return [
            self.open_action(),
            Action(
                "Show both decks" if self.grid_only else "Show unshuffled deck",
                self._toggle_grid,
                ("U",),
            ),
            self._shuffle_action(),
            self.deal_number_action(shuffled.number if shuffled else None, self.shuffle),
            self._export_action("Export shuffled deck…"),
            *self._play_actions(brief=False),
        ]

    def on_key(self, key: str) -> bool:
        if key == "Esc" and self.grid_only:
            self._toggle_grid()
            return True
        return False

    def help_pages(self) -> list[Page]:
        return _PAGES

    def prompt(self) -> str:
        if self.grid_only:
            return f"{self.decks.source}, as it was read. Esc goes back"
        if self.decks.shuffled:
            return "Export the shuffled deck, play it, or shuffle again"
        return "Shuffle makes a second deck; the unshuffled one stays as it is"

    def caption(self) -> str:
        return super().caption() + (": shuffled" if self.decks.shuffled else "")

    def draw_table(self, canvas: Canvas) -> None:
        if self.grid_only:
            self._draw_full_grid(canvas)
            return
        grid, shuffled, _ = layout.side_by_side(self.theme)
        deal = self.decks.shuffled
        about = "Not shuffled yet" if deal is None else "In FreeCell's eight columns"
        name = f"Deal {deal.number}" if deal and deal.number else self.decks.shuffled_source
        if name:
            about = f"{name}, in FreeCell's eight columns"
        self._draw_side(canvas, grid, "Unshuffled", self.decks.source)
        self._draw_side(canvas, shuffled, "Shuffled", about)
        for rect in shuffled.cards[:8]:
            marks.empty_place(canvas, rect)
        self.table.draw_layer(canvas, flying=False)
        # Over the copies that still wait to leave it.
        for card, rect in zip(self.decks.grid_cards, grid.cards, strict=True):
            self.look.draw(canvas, card, rect)
        self.table.draw_layer(canvas, flying=True)

    def _draw_side(self, canvas: Canvas, side: layout.Side, title: str, about: str) -> None:
        canvas.box(side.panel, WELL, radius=12)
        title_rect = canvas.text(title, Type.HEADING, TEXT, topleft=side.heading.topleft)
        about = self.theme.shorten(about, Type.SMALL, side.heading.width)
        canvas.text(about, Type.SMALL, MUTED, topleft=title_rect.bottomleft)

    def _draw_full_grid(self, canvas: Canvas) -> None:
        theme = self.theme
        for card, rect in zip(self.decks.grid_cards, layout.full_grid(theme), strict=True):
            self.look.draw(canvas, card, rect)
            below = rect.move(0, rect.height + theme.px(3)).inflate(rect.width, 0)
            canvas.paragraph(card.words.replace(" ", "\n"), below, Type.SMALL, centred=True)

    def _show(self, decks: Decks) -> None:
        """Copies of the grid's cards fly to their places in the shuffled deck."""
        self.decks, self.grid_only = decks, False
        self.app.settings[DECK_STATE] = decks.to_state()
        self.app.speaker.play(Cue.DEAL)
        self.hush()
        in_grid = zip(decks.grid_cards, layout.side_by_side(self.theme).grid.cards, strict=True)
        self.table.arrange(Placement(card, rect, "grid") for card, rect in in_grid)
        self.table.settle()
        self.table.arrange(self._in_columns(), _STAGGER_SECONDS)

    def _in_columns(self) -> list[Placement]:
        cards = self.decks.shuffled.cards if self.decks.shuffled else ()
        rects = layout.side_by_side(self.theme).shuffled.cards
        return [Placement(card, rect, "columns") for card, rect in zip(cards, rects, strict=False)]

    def _toggle_grid(self) -> None:
        self.hush()
        self.grid_only = not self.grid_only

    def _with_shuffled(self, use: Callable[[CardOrder], object]) -> None:
        if self.decks.shuffled:
            use(self.decks.shuffled)
        else:
            self.refuse("Shuffle first: there is no shuffled deck yet")

    def _shuffle_action(self) -> Action:
        return Action("Shuffle", self.shuffle, ("S", "Ctrl+N"))

    def _export_action(self, label: str) -> Action:
        return Action(label, partial(self._with_shuffled, self.export_deck), ("Ctrl+E",))

    def _play_actions(self, brief: bool) -> list[Action]:
        games = [("Skip-3", Screen.CLASSIC, "P"), ("FreeCell", Screen.FREECELL, "F")]
        return [
            Action(
                f"Play {name}" if brief else f"Play {name} with the shuffled deck",
                partial(self._with_shuffled, partial(self.app.show, screen)),
                (key,),
            )
            for name, screen, key in games
        ]
