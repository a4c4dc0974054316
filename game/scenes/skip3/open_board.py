"""Open's table: a grid that holds still, with a gold ring on each move that keeps the rule."""

from pygame import Rect

from engine.cards import Card, Rank
from engine.history import History
from engine.skip3.coaching.sweeper_rule import rule_moves, stuck_straggler
from engine.skip3.rules import Move, Position, Step
from game.scenes.row import layout
from game.scenes.row.board import RowBoard
from game.scenes.row.entries import GROWING, MARK_MOVES
from game.solitaire.playthrough import Playthrough
from game.storage.settings import Settings
from game.table.board import Emphasis
from game.table.table import CardPlace
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label, counter, tag
from game.ui.theme.measures import Theme
from game.ui.theme.palette import WARNING
from game.words import tr, tr_n


class OpenBoard(RowBoard):
    """A grid that keeps its columns and its places, for players who plan by where cards lie."""

    def __init__(
        self,
        game: Playthrough[Position, Step],
        settings: Settings,
        history: History[Position, Step],
    ) -> None:
        super().__init__(settings, history)
        self._game = game
        self._band = Rect(0, 0, 0, 0)

    @property
    def marked(self) -> Rank | None:
        return self._game.marked

    @property
    def favoured_moves(self) -> list[Move]:
        by_the_rule = rule_moves(self.position, self.marked) if self.marked else []
        return by_the_rule or super().favoured_moves

    @property
    def straggler(self) -> Card | None:
        return stuck_straggler(self.position, self.marked) if self.marked else None

    def lay_out(self, theme: Theme, area: Rect) -> list[CardPlace]:
        """Lay the piles out as on the bare table. They give way only if `area` lacks the room."""
        position = self.position
        if position.is_won:
            self.area = area
            self._band = Rect(0, 0, 0, 0)
            capacity = layout.capacity_for(position.score)
            return self.stacked_at(layout.pile_rects(theme, area, capacity, position.score, True))
        whole = self.usual_area(theme, area)
        usual, self._band = layout.split_table(theme, whole)
        if not area.contains(whole):
            # Piles that give way to a banner may take the count's place.
            self._band.height = 0
        theme = layout.for_marks(theme, usual, self._capacity())
        self.marks_scale = theme.scale
        self.area = usual.clip(area)
        return self.stacked_at(
            layout.held_rects(theme, usual, area, self._capacity(), position.score)
        )

    def usual_area(self, theme: Theme, area: Rect) -> Rect:
        """Return the area that the piles have in ordinary play."""
        return theme.table

    def draw_over(self, canvas: Canvas, emphasis: Emphasis) -> None:
        super().draw_over(canvas, emphasis)
        is_shown = self.settings[MARK_MOVES] and emphasis.is_at_rest and not emphasis.has_hint
        if is_shown and not emphasis.attention and (card := self.straggler):
            above = self.table.home_of(card).move(0, -canvas.theme.px(layout.LANE)).midtop
            tag(canvas, tr("Straggler"), WARNING, midtop=above)

    def labels(self, theme: Theme) -> list[Label]:
        piles = self.position.score
        name = tr_n("Pile", "Piles", piles)
        return counter(theme, name, str(piles), self._band) if self._band.height else []

    def account_of(self, card: Card) -> str:
        notes = [tr("Straggler")] if card == self.straggler else []
        if self.marked and any(
            move.card == card for move in rule_moves(self.position, self.marked)
        ):
            notes.append(tr("keeps the rule"))
        return ", ".join([super().account_of(card), *notes])

    def _capacity(self) -> int:
        dealt = self.history.start.score
        grows = self.settings[GROWING] and dealt > layout.ONE_LINE
        return layout.capacity_for(self.position.score) if grows else dealt


class GuidedOpenBoard(OpenBoard):
    """The guided game's row, which always lies below a caption."""

    def usual_area(self, theme: Theme, area: Rect) -> Rect:
        return area
