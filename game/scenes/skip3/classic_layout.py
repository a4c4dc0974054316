"""Where the parts of Classic's table lie: the two rows, the deck and the counts."""

from typing import NamedTuple

from pygame import Rect

from game.scenes.row import layout
from game.scenes.row.bellows import Bellows, whole_pitch
from game.ui.drawing.geometry import placed_rect, split_left
from game.ui.theme.measures import Theme
from sprites.style import card_size

# These are shares of the width of the player's cards.
_HOUSE_SHARE, _DECK_SHARE = 0.56, 0.8
# A card with the edges of its pile under it is this many widths high.
_PILE_HEIGHT = 1.45
# These are in layout units.
_COUNT_WIDTH, _COUNT_HEIGHT, _SHORT_COUNT_HEIGHT = 116, 84, 52
_BAND_PADDING, _PROGRESS_HEIGHT = 12, 18
# The spare height is shared out above the row and below it. The rest lies under the deck.
_SPARE_ABOVE, _SPARE_BELOW = 0.45, 0.3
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
    room, lane = row_room(theme), _lane(theme, widest)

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
        top = theme.view.top if area.top == theme.table.top else area.top - theme.space // 2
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

    `house_piles` is 0 if there is no house.
    """
    room, lane = row_room(theme), _lane(theme, widest)
    count_width = theme.px(_COUNT_WIDTH) + theme.space

    def height(width: int) -> int:
        house = _band_height(theme, width) if house_piles else 0
        return house + round(width * _PILE_HEIGHT) + lane

    fitting = (width for width in range(widest, _LEAST_CARD, -1) if height(width) <= area.height)
    width = next(fitting, _LEAST_CARD)
    small = _share_of(width, _HOUSE_SHARE)
    longest = max(_whole_length(width, piles), _whole_length(small[0], house_piles))
    length = min(longest, room.width - count_width)
    block = placed_rect((count_width + length, height(width)), center=area.center)

    house_height = _band_height(theme, width) if house_piles else 0
    own = Rect(block.left, block.top + house_height, block.width, card_size(width)[1])
    count, row = split_left(own, theme.px(_COUNT_WIDTH), theme.space)
    places = Places(width, row, count)
    if not house_piles:
        return places
    theirs = Rect(block.topleft, (block.width, house_height - theme.px(_BAND_PADDING)))
    count, row = split_left(theirs, theme.px(_COUNT_WIDTH), theme.space)
    return places._replace(
        house_count=count, house_row=placed_rect((row.width, small[1]), center=row.center)
    )


def house_rects(room: Rect, piles: int) -> list[Rect]:
    """Return the places of the house's piles, which overlap evenly if they must."""
    width = room.height * 5 // 7
    pitch = min(whole_pitch(width), (room.width - width) / max(1, piles - 1))
    size = card_size(max(2, width))
    return [
        placed_rect(size, midleft=(room.left + round(at * pitch), room.centery))
        for at in range(piles)
    ]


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
