"""The middle of a board: its number, and a strip for each seat that tells its part in the board."""

from typing import NamedTuple

from pygame import Rect

from engine.bridge.boards import Board, Seat, Vulnerable
from engine.reasons import Phrase
from game.scenes.bridge.captions import COMPASS
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_bottom, split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, EDGE, MUTED, PANEL
from game.words import tr, tr_phrase

# A real board marks a vulnerable side in red, and the other in green.
VULNERABLE_RED = (186, 28, 42)
_SAFE_GREEN = (34, 110, 72)
_ON_A_STRIP = (255, 255, 255)

# These lengths are in layout units.
_LARGEST = 250
_STRIP = 26
_LINE = 20
_LEAST_WITH_STRIPS = 190

_VULNERABILITIES = {
    Vulnerable.NONE: Phrase("None vulnerable"),
    Vulnerable.NORTH_SOUTH: Phrase("N–S vulnerable"),
    Vulnerable.EAST_WEST: Phrase("E–W vulnerable"),
    Vulnerable.ALL: Phrase("All vulnerable"),
}


class Tray(NamedTuple):
    """A board's middle, as it lies on the table. `strips` is empty where there is no room."""

    board: Board
    rect: Rect
    strips: dict[Seat, Rect]

    @staticmethod
    def within(theme: Theme, area: Rect, board: Board) -> "Tray":
        side = min(theme.px(_LARGEST), min(area.size) - 2 * theme.space)
        if side < theme.px(_LEAST_WITH_STRIPS):
            size = (area.width, min(area.height, theme.px(_LEAST_WITH_STRIPS)))
            return Tray(board, placed_rect(size, center=area.center), {})
        rect = placed_rect((side, side), center=area.center)
        inner = rect.inflate(-theme.space, -theme.space)
        long = side // 2
        short = theme.px(_STRIP)
        strips = {
            Seat.NORTH: placed_rect((long, short), midtop=inner.midtop),
            Seat.EAST: placed_rect((short, long), midright=inner.midright),
            Seat.SOUTH: placed_rect((long, short), midbottom=inner.midbottom),
            Seat.WEST: placed_rect((short, long), midleft=inner.midleft),
        }
        return Tray(board, rect, strips)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, PANEL, EDGE, radius=14)
        for seat, strip in self.strips.items():
            fill = VULNERABLE_RED if self.board.vulnerable.includes(seat) else _SAFE_GREEN
            canvas.box(strip, fill, ACCENT if seat is self.board.dealer else None, line=2.5)

    def labels(self, theme: Theme) -> list[Label]:
        board = self.board
        px = theme.px
        margin = px(_STRIP) + theme.space if self.strips else px(2)
        words = self.rect.inflate(-2 * margin, -2 * margin)
        words.height = min(words.height, px(7 * _LINE))
        words.centery = self.rect.centery
        number, facts = split_bottom(words, words.height // 2)
        dealer, vulnerable = split_top(facts, facts.height // 2)
        said = tr("Board {number}", number=board.number)
        is_roomy = theme.measure(str(board.number), Type.TITLE) <= number.width
        style = Type.TITLE if is_roomy else Type.FIGURE
        deals = tr("{seat} deals", seat=tr_phrase(COMPASS[board.dealer]))
        vulnerability = tr_phrase(_VULNERABILITIES[board.vulnerable])
        labels = [
            Label(str(board.number), number, style, align=Align.CENTRE, speech=said),
            Label(deals, dealer, Type.STRONG, ACCENT, Align.CENTRE),
            Label(vulnerability, vulnerable, Type.SMALL, MUTED, Align.CENTRE),
        ]
        for seat, strip in self.strips.items():
            initial = tr_phrase(COMPASS[seat])[0]
            labels.append(Label(initial, strip, Type.STRONG, _ON_A_STRIP, Align.CENTRE, speech=""))
        return labels
