"""The screen for Skip-3 Classic, in which the cards are dealt one at a time."""

from functools import partial

from pygame import Rect

from engine.skip3.coaching.yardstick import piles_by_chance
from engine.skip3.rules import Position, Step
from engine.solving import Solution, Solve
from game.scenes.skip3.coach import ClassicCoach
from game.scenes.skip3.entries import AUTO_FORCED, OPEN, SHOW_PAR, SHOW_UNSEEN
from game.scenes.skip3.review import classic_notes, comparison
from game.scenes.skip3.unseen import Unseen, grid_rect
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.review.scene import ask_for_review
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_top
from game.ui.drawing.labels import Label
from game.ui.theme.measures import Theme
from game.ui.widgets.buttons import MenuItem, Widget
from game.words import tr, tr_n

_SWITCH_HEIGHT, _COUNTER_WIDTH = 40, 104


class ClassicScene(WholeDeckScene):
    sibling = OPEN.id
    coach: ClassicCoach

    def make_coach(self, solve: Solve[Position, Step]) -> ClassicCoach:
        return ClassicCoach(self.host, self.playthrough, solve, self.board.describe)

    def counters(self, position: Position) -> list[tuple[str, str]]:
        counters = super().counters(position)
        if self.host.settings[SHOW_PAR] and not position.is_over:
            counters.append((tr("Best possible"), str(self.playthrough.par or "…")))
        return counters

    @property
    def short_title(self) -> str:
        return tr("Classic")

    def closing_words(self) -> str:
        return self.yardstick()

    def yardstick(self) -> str:
        piles = piles_by_chance(self.playthrough.history.start)
        return tr_n(
            "Random play of this deal leaves about {count} pile.",
            "Random play of this deal leaves about {count} piles.",
            piles,
        )

    def open_review(self) -> None:
        def review(hinted: Solution[Step]) -> None:
            scores = comparison(self.position.score, hinted.score, self.playthrough.par)
            ask_for_review(self, self.coach.judgement, partial(classic_notes, scores))

        self.host.ask(self.coach.hinted_game, review)

    def board_area(self) -> Rect:
        area, theme = super().board_area().copy(), self.host.theme
        area.height -= self._switch_strip(theme)
        return split_top(area, grid_rect(theme).height, theme.space)[1] if self.unseen() else area

    def unseen(self) -> Unseen | None:
        """Return the grid of undealt cards, or None if it is switched off or the deck is empty."""
        position = self.position
        if not (self.host.settings[SHOW_UNSEEN] and position.stock):
            return None
        pointed = self.coach.arrow.move if self.coach.arrow else None
        move = self.picker.candidate or pointed or next(iter(position.pile_moves()), None)
        return Unseen.after(position, move, self.board.describe(move)) if move else Unseen(position)

    def draw_table(self, canvas: Canvas) -> None:
        if unseen := self.unseen():
            unseen.draw_panel(canvas)
        super().draw_table(canvas)

    def table_labels(self) -> list[Label]:
        unseen = self.unseen()
        return super().table_labels() + (unseen.labels(self.host.theme) if unseen else [])

    def table_widgets(self) -> list[Widget]:
        theme = self.host.theme
        # The switch is in Settings too.
        gives_way = self.position.is_over or (theme.is_narrow and theme.is_short)
        return super().table_widgets() + ([] if gives_way else [self._switch()])

    def toolbar(self) -> list[Action]:
        unseen = Action(
            tr("Unseen"),
            self._toggle_unseen,
            ("G",),
            bool(self.position.stock),
            checked=bool(self.unseen()),
            about=tr("The grid of unseen cards"),
        )
        return [unseen, *super().toolbar()]

    def prompt(self) -> str:
        pointer, band = self.picker.pointer, self.board.band
        is_on_par = pointer and band.collidepoint(pointer) and pointer[0] > self.board.deck.right
        if is_on_par and self.host.settings[SHOW_PAR]:
            return tr("The best possible score takes knowing the order of the deck")
        return super().prompt()

    def _toggle_unseen(self) -> None:
        self.host.settings.toggle(SHOW_UNSEEN)
        self.picker.cancel()
        self.arrange()

    def _switch(self) -> Widget:
        """Return the switch for forced moves: left of the deck, or below it on a narrow table."""
        theme, band, settings = self.host.theme, self.board.band, self.host.settings
        action = Action(
            tr("Play forced moves for me"),
            partial(settings.toggle, AUTO_FORCED),
            checked=settings[AUTO_FORCED],
        )
        width = MenuItem.width(theme, action)
        height = theme.px(_SWITCH_HEIGHT)
        if self._switch_strip(theme):
            rect = placed_rect((min(width, band.width), height), midtop=band.midbottom)
        else:
            room = self.board.deck.left - theme.px(_COUNTER_WIDTH) - band.left
            rect = placed_rect(
                (min(width, room), height), midleft=band.move(0, -theme.space).midleft
            )
        return MenuItem(rect, action)

    def _switch_strip(self, theme: Theme) -> int:
        """Return the height kept for the switch below the deck, which only a narrow table needs."""
        is_needed = theme.is_narrow and not (theme.is_short or self.position.is_over)
        return theme.px(_SWITCH_HEIGHT) if is_needed else 0
