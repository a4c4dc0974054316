"""Classic's grid of the cards still in the deck. It lights those that could move if dealt next."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Rect

from engine.cards import ACE_TO_KING, Card, Suit
from engine.skip3.coaching.explanations import openers
from engine.skip3.rules import Position, Step
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, placed_rect, rows, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, BAR, EDGE, MUTED, ON_ACCENT, PANEL
from game.words import tr_n


def grid_rect(theme: Theme) -> Rect:
    size = (min(theme.px(700), theme.table.width), theme.px(108 if theme.is_short else 150))
    return placed_rect(size, midtop=theme.table.midtop)


class Unseen(NamedTuple):
    """The grid of undealt cards for one position.

    If `position` is a preview of a move not yet made, `move` describes that move for the title.
    """

    position: Position
    move: str = ""

    @staticmethod
    def after(position: Position, step: Step, name: str) -> "Unseen":
        """Return the grid as it would be after `step` and any forced moves that follow it."""
        position = position.after(step)
        while len(moves := position.pile_moves()) == 1:
            position = position.after(moves[0])
        return Unseen(position, name)

    @property
    def lit(self) -> Collection[Card]:
        return openers(self.position)

    def labels(self, theme: Theme) -> list[Label]:
        lit = self.lit
        labels = [Label(self._title(len(lit)), _parts(theme)[0], Type.TAG, align=Align.CENTRE)]
        for card, cell in self._cells(theme):
            style, ink = (Type.TAG, ON_ACCENT) if card in lit else (Type.TAG, MUTED)
            labels.append(Label(card.label, cell, style, ink, Align.CENTRE))
        return labels

    def draw_panel(self, canvas: Canvas) -> None:
        lit = self.lit
        canvas.box(grid_rect(canvas.theme), PANEL, EDGE, radius=12)
        for card, cell in self._cells(canvas.theme):
            canvas.box(cell, ACCENT if card in lit else BAR, radius=4)

    def _title(self, count: int) -> str:
        unseen = len(self.position.stock)
        if self.move:
            return tr_n(
                "After {move}, {count} of the {unseen} unseen cards has a move",
                "After {move}, {count} of the {unseen} unseen cards have a move",
                count,
                move=self.move,
                unseen=unseen,
            )
        return tr_n(
            "{count} of the {unseen} unseen cards has a move",
            "{count} of the {unseen} unseen cards have a move",
            count,
            unseen=unseen,
        )

    def _cells(self, theme: Theme) -> list[tuple[Card, Rect]]:
        area = _parts(theme)[1]
        lines = rows(area, len(Suit), area.height // len(Suit))
        return [
            (Card(rank, suit), cell.inflate(0, -theme.px(3)))
            for suit, line in zip(Suit, lines, strict=True)
            for rank, cell in zip(
                ACE_TO_KING, columns(line, 13, theme.px(1 if theme.is_narrow else 3)), strict=True
            )
            if Card(rank, suit) in self.position.stock
        ]


def _parts(theme: Theme) -> tuple[Rect, Rect]:
    inner = grid_rect(theme).inflate(-theme.px(10), -theme.px(6 if theme.is_short else 12))
    return split_top(inner, theme.px(22 if theme.is_short else 34))
