"""Draws card faces: the classic face, the face for columns, and large print."""

import pygame
from pygame import Surface

from engine.cards import Card, Rank, Suit
from sprites.cache import cached
from sprites.courts import court_figure, headgear
from sprites.lettering import font
from sprites.pen import Colour, Pen, Point, blank, mirrored, mix, placed
from sprites.shapes import rounded
from sprites.style import CARD_UNITS, GOLD, PAPER, PAPER_EDGE, card_size, corner_radius, suit_colour
from sprites.suits import pip, suit_outline

# This share of a card's width or height must show for its rank and suit to be read.
INDEX_WIDTH = 0.28
INDEX_HEIGHT = 0.21
# When cards overlap in a column, this share of each card's height should show. At this height, the
# covering card's edge does not cut through a suit symbol.
COLUMN_STRIP = 0.24
_STRIP_FOOT = COLUMN_STRIP * CARD_UNITS[1]

# `_PIP_ROWS` gives the layout of the suit symbols (pips) for each rank. The first tuple is for the
# two side columns and the second is for the middle column. Each value is a pip's vertical position,
# from -1 at the top to 1 at the bottom. The rows of a 9 or 10 part a little around a middle pip.
_THREE_ROWS = (-1, 0, 1)
_PIP_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), _THREE_ROWS),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: (_THREE_ROWS, ()),
    7: (_THREE_ROWS, (-0.5,)),
    8: (_THREE_ROWS, (-0.5, 0.5)),
    9: ((-1, -0.39, 0.39, 1), (0,)),
    10: ((-1, -0.29, 0.29, 1), (-0.645, 0.645)),
}


def card_face(
    card: str | Card,
    width: int,
    *,
    four_colour: bool = False,
    large_print: bool = False,
    column: bool = False,
) -> Surface:
    """Return the face of a card, `width` pixels wide and in the proportions 5:7.

    `card` is a Card, or text such as `"ten heart"` or `"10H"`. The suit is under the rank, where it
    shows in a fanned hand. With `column` it is beside the rank, where it shows when the card is
    covered from below. Large print has it in both places.

    The surface is cached and shared: copy it before drawing on it.

    >>> card_face("ten heart", 100).get_size()
    (100, 140)
    """
    if isinstance(card, str):
        card = Card.parse(card)
    colour = suit_colour(card.suit, four_colour)
    if large_print:
        return _large_print_face(card, width, colour)
    return _face(card, width, colour, column)


def blank_card(width: int) -> Surface:
    if width < 1:
        raise ValueError(f"a card is at least 1 pixel wide, not {width}")
    return rounded(card_size(width), corner_radius(width), PAPER, PAPER_EDGE, max(1, width / 220))


def pip_places(rank: Rank) -> list[Point]:
    """Return a number card's pip positions, from (-1, -1) at top left to (1, 1) at bottom right."""
    sides, middle = _PIP_ROWS[rank]
    return [(x, y) for y in sides for x in (-1.0, 1.0)] + [(0.0, y) for y in middle]


@cached
def _large_print_face(card: Card, width: int, colour: Colour) -> Surface:
    face = blank_card(width).copy()
    draw_large_print(face, card, colour)
    return face


@cached
def _face(card: Card, width: int, colour: Colour, column: bool) -> Surface:
    face = blank_card(width).copy()
    if card.rank is Rank.ACE:
        stamp(face, _ace(card.suit, width, colour), (50, _middle(column)))
    elif card.rank > Rank.TEN:
        face.blit(court_figure(card, width, colour), (0, 0))
    else:
        for art, centre in number_pips(card, width, colour, column):
            stamp(face, art, centre)
    index = _index(card, width, colour, column)
    face.blit(index, (0, 0))
    if not column:
        face.blit(pygame.transform.rotate(index, 180), (0, face.get_height() - index.get_height()))
    return face


def _middle(column: bool) -> float:
    return 85 if column else 70


def number_pips(
    card: Card, width: int, colour: Colour, column: bool
) -> list[tuple[Surface, Point]]:
    """Return each pip of a number card, with the place of its centre."""
    size, across, down = _pip_spread(card.rank, width, column)
    pixels = round(width * size / 100)
    middle = _middle(column)
    return [
        (pip(card.suit, pixels, colour, y > 0), (50 + across * x, middle + down * y))
        for x, y in pip_places(card.rank)
    ]


def _pip_spread(rank: Rank, width: int, column: bool) -> tuple[float, float, float]:
    """Return the size of a number card's pips, and how far across and down they are spread.

    The pips keep clear of the indices: between them on the classic face, and below the strip that
    shows in a column.
    """
    size: float
    if column:
        size = 25 if rank <= Rank.SIX else 22 if rank <= Rank.EIGHT else 18
        return size, 22, 46 - size / 2
    if rank <= Rank.THREE:
        return 28, 0, 43
    small = _smallness(width)
    if rank <= Rank.EIGHT:
        return 23 - 3.5 * small, 16.5 - 3 * small, 47
    return 19 - 2.5 * small, 17 - 3 * small, 50


def _smallness(width: int) -> float:
    """Return how small a card is, from 0 at 120 pixels wide or more to 1 at 50 or less.

    Smaller cards give more of their room to the corner's rank and suit, to stay readable.
    """
    return min(1.0, max(0.0, (120 - width) / 70))


def _index(card: Card, width: int, colour: Colour, column: bool) -> Surface:
    """Return the top of a card, with the rank in the left corner and the suit under or beside it.

    A court card has no pips to show its suit, so it also gets a large one in the other corner.
    """
    small = _smallness(width)
    strip = blank((width, round(width * 0.55)), colour)

    def suit(size: float, centre: Point) -> None:
        stamp(strip, pip(card.suit, round(width * size / 100), colour), centre)

    if column:
        stamp_rank(strip, card.rank, colour, 31 + 3 * small, (18, 6), (26, _STRIP_FOOT - 7))
        suit(23, (83, 17))
        return strip
    middle = 11.5 + 1.5 * small
    size = 12 + 2.5 * small
    rank_foot = 24 + 4 * small
    room = 17 + 3 * small, rank_foot - 5
    stamp_rank(strip, card.rank, colour, 25 + 6 * small, (middle, 6), room)
    suit(size, (middle - small, rank_foot + 2.5 + size / 2))
    if Rank.TEN < card.rank < Rank.ACE:
        suit(23, (83, 17))
    return strip


def _ace(suit: Suit, width: int, colour: Colour) -> Surface:
    if suit is not Suit.SPADE:
        return pip(suit, round(width * 0.5), colour)
    pen = Pen((width, width), 100, PAPER, origin=(50, 50))
    pen.fill(suit_outline(suit, (0, -2), 68), colour)
    inlay = placed("M 0 -38 C 12 -20 37 -9 37 10 C 37 27 12 29 5 10", (0, -2), 0.68)
    pen.stroke(inlay, GOLD, 0.9)
    pen.stroke(mirrored(inlay), GOLD, 0.9)
    for degrees in range(0, 360, 45):
        petal = "M 0 -3 C 4.5 -7 3 -11 0 -11 C -3 -11 -4.5 -7 0 -3"
        pen.fill(placed(petal, (0, -2), 1, degrees), PAPER)
    pen.disc((0, -2), 2.6, GOLD)
    scroll = "M 0 36 C 8 41 14 38 18 33 C 22 28 28 32 25 36 C 23 38 20.5 36 22.4 34.4"
    pen.stroke(scroll, GOLD, 1.1)
    pen.stroke(mirrored(scroll), GOLD, 1.1)
    pen.fill(suit_outline(Suit.DIAMOND, (0, 42.5), 6), GOLD)
    return pen.finish()


_PANEL_SIZE = (66, 100)
_PANEL_X = 62.5
_PANEL_Y = 85.5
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


def stamp(card: Surface, art: Surface, centre: Point) -> None:
    unit = _unit(card)
    left, top = centre[0] * unit - art.get_width() / 2, centre[1] * unit - art.get_height() / 2
    card.blit(art, (round(left), round(top)))


def stamp_rank(
    card: Surface, rank: Rank, colour: Colour, size: float, midtop: Point, room: Point
) -> None:
    """Draw the rank on the card, with the top centre of the lettering at `midtop`.

    `size` is the font size, and `room` is the most width and height that the lettering may take.
    Larger lettering is squeezed to fit. All measures are in hundredths of the card's width.
    """
    unit = _unit(card)
    letters = font(round(size * unit), bold=True).render(rank.code, True, colour)
    letters = letters.subsurface(letters.get_bounding_rect())
    widest, tallest = (max(1, round(side * unit)) for side in room)
    fitted = min(letters.get_width(), widest), min(letters.get_height(), tallest)
    letters = pygame.transform.smoothscale(letters, fitted)
    card.blit(letters, letters.get_rect(midtop=(round(midtop[0] * unit), round(midtop[1] * unit))))


def _unit(card: Surface) -> float:
    return card.get_width() / CARD_UNITS[0]
