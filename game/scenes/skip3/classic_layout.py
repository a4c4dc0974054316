"""Where the parts of Classic's table lie: the two rows, the deck and the counts."""

from typing import NamedTuple

from pygame import Rect

from game.scenes.row import layout
from game.scenes.row.bellows import Bellows, whole_pitch
from game.ui.drawing.geometry import placed_rect, rows, split_left
from game.ui.theme.measures import Theme
from sprites.style import card_size

# These are shares of the width of the player's cards.
_HOUSE_SHARE = 0.56
_DECK_SHARE = 0.8
_LEAST_SHARE_AT_THE_END = 0.7
# A card is this many widths high: alone, and with the edges of its pile under it.
_CARD_HEIGHT = 1.4
_PILE_HEIGHT = 1.45
# These are in layout units.
_COUNT_WIDTH = 116
_COUNT_HEIGHT = 84
_SHORT_COUNT_HEIGHT = 52
_BAND_PADDING = 12
_PROGRESS_HEIGHT = 18
# The spare height is shared out above the row and below it. The rest lies under the deck.
_SPARE_ABOVE = 0.45
_SPARE_BELOW = 0.3
_LEAST_CARD = 8
_NOWHERE = Rect(0, 0, 0, 0)


class Places(NamedTuple):
    """The parts of the table. One that is not on show is an empty rectangle."""

    card_width: int
    row: Rect
    """The room for the player's piles."""
    own_count: Rect = _NOWHERE
    deck: Rect = _NOWHERE
    band: Rect = _NOWHERE
    """The shaded strip that the house plays on."""
    house_count: Rect = _NOWHERE
    house_row: Rect = _NOWHERE


def row_room(theme: Theme) -> Rect:
    return theme.table.inflate(-theme.space, 0)


def in_play(theme: Theme, area: Rect, widest: int, has_house: bool, has_deck: bool) -> Places:
    """Stack the house, the row and the deck in `area`, with cards that are at most `widest`."""
    room = row_room(theme)
    lane = _lane(theme, widest)

    def heights(width: int) -> tuple[int, int, int]:
        band = _band_height(theme, width) if has_house else 0
        foot = _foot_height(theme, width) if has_deck else 0
        return band, round(width * _PILE_HEIGHT) + 3 * lane, foot

    fitting = (
        width for width in range(widest, _LEAST_CARD, -1) if sum(heights(width)) <= area.height
    )
    width = next(fitting, _LEAST_CARD)
    band_height, row_height, foot_height = heights(width)
    spare = max(0, area.height - band_height - row_height - foot_height)

    row_top = area.top + band_height + round(spare * _SPARE_ABOVE)
    places = Places(width, Rect(room.left, row_top + 2 * lane, room.width, card_size(width)[1]))
    if has_deck:
        foot_top = row_top + row_height + round(spare * _SPARE_BELOW)
        foot = Rect(room.left, foot_top, room.width, foot_height - theme.px(_PROGRESS_HEIGHT))
        deck = placed_rect(_share_of(width, _DECK_SHARE), center=foot.center)
        places = places._replace(deck=deck, own_count=split_left(foot, theme.px(_COUNT_WIDTH))[0])
    if has_house:
        inside = Rect(room.left, area.top, room.width, band_height - theme.px(_BAND_PADDING))
        count, rest = split_left(inside, theme.px(_COUNT_WIDTH), theme.space)
        top = theme.between_bars.top if area.top == theme.table.top else area.top - theme.space // 2
        places = places._replace(
            band=Rect(0, top, theme.size[0], area.top + band_height - top),
            house_count=count,
            house_row=placed_rect(
                (rest.width, _share_of(width, _HOUSE_SHARE)[1]), center=rest.center
            ),
        )
    return places


def at_the_end(theme: Theme, area: Rect, widest: int, piles: int, house_piles: int) -> Places:
    """Set the two finished rows in the middle of `area`, each after its count.

    They have the same cards and spacing, so that the shorter row looks it. `house_piles` is 0 if
    there is no house.
    """
    lane = _lane(theme, widest)
    count_width = theme.px(_COUNT_WIDTH)
    room = row_room(theme).width - count_width - theme.space
    lines = 2 if house_piles else 1
    longest = max(piles, house_piles)

    whole = (width for width in range(widest, 0, -1) if _whole_length(width, longest) <= room)
    width = max(next(whole, 0), round(widest * _LEAST_SHARE_AT_THE_END))
    width = max(_LEAST_CARD, min(width, int((area.height / lines - lane) / _PILE_HEIGHT)))
    height = card_size(width)[1]
    pitch = min(whole_pitch(width), (room - width) / max(1, longest - 1))

    line_height = min(area.height // lines, max(height + lane, _count_height(theme)))
    length = count_width + theme.space + round(pitch * (longest - 1)) + width
    block = placed_rect((length, lines * line_height), center=area.center)

    def parts(line: Rect, count: int) -> tuple[Rect, Rect]:
        figure, rest = split_left(line, count_width, theme.space)
        return figure, placed_rect(
            (round(pitch * (count - 1)) + width, height), midleft=rest.midleft
        )

    *theirs, ours = rows(block, lines, line_height)
    count, row = parts(ours, piles)
    house_count, house_row = parts(theirs[0], house_piles) if theirs else (_NOWHERE, _NOWHERE)
    return Places(width, row, count, house_count=house_count, house_row=house_row)


def even_rects(room: Rect, piles: int) -> list[Rect]:
    """Return the places of piles as high as `room`, which overlap evenly if they must."""
    width = max(2, round(room.height / _CARD_HEIGHT))
    pitch = min(whole_pitch(width), (room.width - width) / max(1, piles - 1))
    lefts = (room.left + round(at * pitch) for at in range(piles))
    return [placed_rect(card_size(width), midleft=(left, room.centery)) for left in lefts]


def progress_bar(theme: Theme, deck: Rect) -> Rect:
    """Return the bar under the deck that fills as the cards are dealt."""
    bottom = deck.move(0, theme.px(_PROGRESS_HEIGHT) + deck.width // 16).midbottom
    return placed_rect((min(theme.px(260), theme.table.width // 3), theme.px(5)), midbottom=bottom)


def _lane(theme: Theme, card_width: int) -> int:
    return round(layout.LANE * layout.marks_scale_for(theme, card_width))


def _share_of(width: int, share: float) -> tuple[int, int]:
    return card_size(max(2, round(width * share)))


def _count_height(theme: Theme) -> int:
    return theme.px(_SHORT_COUNT_HEIGHT if theme.is_short else _COUNT_HEIGHT)


def _band_height(theme: Theme, width: int) -> int:
    return max(_share_of(width, _HOUSE_SHARE)[1], _count_height(theme)) + theme.px(_BAND_PADDING)


def _foot_height(theme: Theme, width: int) -> int:
    return max(_share_of(width, _DECK_SHARE)[1], _count_height(theme)) + theme.px(_PROGRESS_HEIGHT)


def _whole_length(width: int, piles: int) -> int:
    return Bellows(width, (whole_pitch(width),) * piles).length
