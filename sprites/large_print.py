"""The large-print face: one big rank over one big suit, all the right way up.

They lie in a panel that clears the top and left margins. Those are all that shows of a card in a
column or a hand, so each repeats the rank and the suit as large as it can.
"""

from pygame import Surface

from engine.cards import Card, Rank
from sprites.courts import headgear
from sprites.marks import stamp, stamp_rank
from sprites.pen import Colour, mix
from sprites.shapes import rounded
from sprites.style import GOLD, PAPER, corner_radius
from sprites.suits import pip

_PANEL_SIZE, _PANEL_X, _PANEL_Y = (66, 100), 62.5, 85.5
_MARGIN_X = 15


def draw_large_print(face: Surface, card: Card, colour: Colour) -> None:
    width = face.get_width()

    def px(units: float) -> int:
        return max(1, round(units * width / 100))

    is_court = Rank.TEN < card.rank < Rank.ACE
    fill = mix(PAPER, GOLD, 0.24) if is_court else mix(PAPER, colour, 0.05)
    edge = GOLD if is_court else mix(PAPER, colour, 0.25)
    size = px(_PANEL_SIZE[0]), px(_PANEL_SIZE[1])
    panel = rounded(size, corner_radius(px(70)), fill, edge, px(0.7))
    stamp(face, panel, (_PANEL_X, _PANEL_Y))
    stamp_rank(face, card.rank, colour, 66, (_PANEL_X, 40.5), room=(56, 47))
    stamp(face, pip(card.suit, px(43), colour), (_PANEL_X, 110.5))

    stamp_rank(face, card.rank, colour, 38, (_MARGIN_X, 4.5), room=(24, 27.5))
    stamp(face, pip(card.suit, px(23), colour), (_MARGIN_X, 48))
    stamp(face, pip(card.suit, px(25), colour), (83, 16.5))
    if is_court:
        stamp(face, headgear(card, px(38), colour), (49, 17))
