import math
from itertools import combinations

import pygame
import pytest

from engine import Rank, Suit
from engine.cards import ALL_CARDS
from sprites import card_back, card_face, faces
from sprites.cache import SurfaceCache
from sprites.courts import court_figure, headgear
from sprites.faces import COLUMN_STRIP, INDEX_HEIGHT, INDEX_WIDTH, number_pips, pip_places, stamp
from sprites.lettering import font, lettering, text_width
from sprites.pen import blank
from sprites.style import INK, card_size, suit_colour
from sprites.suits import pip

WIDTHS = [45, 50, 54, 60, 70, 90, 116, 160, 240]
NUMBER_CARDS = [card for card in ALL_CARDS if Rank.TWO <= card.rank <= Rank.TEN]
COURT_CARDS = [card for card in ALL_CARDS if Rank.JACK <= card.rank <= Rank.KING]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_either_string_draws_the_same_card():
    assert pixels(card_face("ten heart", 90)) == pixels(card_face("10H", 90))


@pytest.mark.parametrize("width", [1, 5, 45, 101, 400])
def test_any_size_is_five_by_seven(width):
    arts = [card_face(code, width) for code in ("AS", "10D", "JC", "QH", "KS")] + [card_back(width)]
    arts += [card_face(code, width, large_print=True) for code in ("AS", "10D", "JC")]
    assert {art.get_size() for art in arts} == {(width, round(width * 1.4))}


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    ("shown", "column"), [((INDEX_WIDTH, 0.4), False), ((1, INDEX_HEIGHT), True)]
)
def test_a_covered_card_is_still_told_from_every_other(shown, column, large_print):
    strip = (0, 0, round(45 * shown[0]), round(63 * shown[1]))
    arts = [card_face(card, 45, large_print=large_print, column=column) for card in ALL_CARDS]
    assert len({pixels(art.subsurface(strip)) for art in arts}) == 52


def inked(card, width, **style):
    """The bounds of each separate patch of the suit's ink."""
    face = card_face(card, width, **style)
    ink = pygame.mask.from_threshold(face, suit_colour(card.suit), (70, 70, 70, 255))
    return ink.overlap_mask(pygame.mask.from_surface(face), (0, 0)).get_bounding_rects()


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("width", [60, 90, 140])
def test_a_column_cuts_through_no_rank_or_suit(width, large_print):
    line = round(width * 1.4 * COLUMN_STRIP)
    for card in ALL_CARDS:
        patches = inked(card, width, large_print=large_print, column=True)
        corners = [p for p in patches if p.right < width * 0.3 or p.left > width * 0.66]
        # A court's figure and an ace's pip are pictures, which may run on under the next card.
        marks = patches if card.rank <= Rank.TEN else [p for p in corners if p.left < width * 0.15]
        assert not [patch for patch in marks if patch.top < line - 1 < line < patch.bottom], card
        whole = [patch for patch in corners if patch.bottom <= line]
        assert {patch.centerx < width / 2 for patch in whole} == {True, False}, card


def test_large_print_is_large_at_45_pixels():
    for card in ALL_CARDS:
        big = [patch for patch in inked(card, 45, large_print=True) if patch.height >= 16]
        assert {patch.centery < 40 for patch in big} == {True, False}, card


def test_large_print_is_not_the_default():
    assert card_face("7H", 90) is card_face("7H", 90, large_print=False)
    assert pixels(card_face("7H", 90)) != pixels(card_face("7H", 90, large_print=True))


def test_a_number_card_has_that_many_pips():
    assert [len(set(pip_places(Rank(n)))) for n in range(2, 11)] == list(range(2, 11))


@pytest.mark.parametrize("width", [54, 57, 60, 90, 140])
def test_the_classic_face_has_two_small_suits_and_pips_that_stand_clear(width):
    for card in (card for card in ALL_CARDS if card.rank <= Rank.TEN):
        patches = inked(card, width)
        pips = [patch for patch in patches if 0.28 < patch.centerx / width < 0.72]
        left = [patch for patch in patches if patch.centerx / width <= 0.28]
        assert all(patch.bottom < 0.5 * width for patch in left), card
        assert min(p.left for p in pips) - max(p.right for p in left) >= 0.03 * width, card
        if card.suit is not Suit.CLUB:  # A small club's stalks are too faint to join its leaves.
            assert len(pips) == card.rank, card


def covered(art):
    """The pixels that the art covers, even faintly."""
    return pygame.mask.from_surface(art, 40)


def within(gap, one, other):
    """Whether fewer than `gap` clear pixels lie between two masks."""
    reach = range(-gap, gap + 1)
    return any(one.overlap(other, (x, y)) for x in reach for y in reach)


@pytest.mark.parametrize("column", [False, True])
@pytest.mark.parametrize("width", WIDTHS)
def test_no_two_pips_touch(width, column):
    for card in NUMBER_CARDS:
        masks = []
        for art, centre in number_pips(card, width, INK, column):
            sheet = blank(card_size(width))
            stamp(sheet, art, centre)
            masks.append(covered(sheet))
        assert len(masks) == card.rank
        gap = max(1, width // 40)
        assert not any(within(gap, *pair) for pair in combinations(masks, 2)), card


@pytest.mark.parametrize("column", [False, True])
@pytest.mark.parametrize("width", WIDTHS)
def test_a_court_figure_stands_clear_of_the_rank_and_suits(width, column):
    for card in COURT_CARDS:
        figure = covered(court_figure(card, width, INK))
        index = covered(faces._index(card, width, INK, column))
        assert not within(max(1, width // 80), figure, index), card


@pytest.mark.parametrize("width", WIDTHS)
def test_a_fanned_court_shows_nothing_beside_its_index(width):
    for card in COURT_CARDS:
        corner = 0, 0, int(width * INDEX_WIDTH), int(width * 0.44)
        assert not covered(court_figure(card, width, INK).subsurface(corner)).count(), card


def test_a_court_figure_is_the_same_either_way_up():
    for card in COURT_CARDS:
        figure = court_figure(card, 100, INK)
        assert pixels(figure) == pixels(pygame.transform.rotate(figure, 180)), card


def test_headgear_is_not_cut_off():
    for card in COURT_CARDS:
        art = headgear(card, 120, INK)
        assert art.get_rect().inflate(-2, -2).contains(art.get_bounding_rect(40)), card


@pytest.mark.parametrize("size", [11, 12, 20])
def test_a_small_spade_and_club_differ_in_outline(size):
    spade, club = (
        pygame.mask.from_surface(pip(suit, size, (0, 0, 0))) for suit in (Suit.SPADE, Suit.CLUB)
    )
    shared = spade.overlap_area(club, (0, 0))
    assert shared / (spade.count() + club.count() - shared) < 0.66


@pytest.mark.parametrize("rank", "JQK")
@pytest.mark.parametrize("suits", ["SC", "HD"])
def test_courts_of_one_colour_differ_from_afar(rank, suits):
    one, other = (
        pygame.transform.average_color(card_face(rank + suit, 54), (8, 30, 38, 16))
        for suit in suits
    )
    assert math.dist(one, other) > 40


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("size", range(11, 25))
def test_small_text_keeps_the_spacing_of_the_font(size, bold):
    for word in ("n" * 40, "To" * 20, "forced" * 7):
        designed = font(1000, bold).size(word)[0] * size / 1000
        assert text_width(word, size, bold) == pytest.approx(designed, rel=0.02)
    spaces = text_width("n " * 20, size, bold) - text_width("n" * 20, size, bold)
    assert spaces / 20 >= 0.21 * size


def test_four_colours_keep_the_families_apart():
    colours = {suit: suit_colour(suit, four_colour=True) for suit in Suit}
    assert len(set(colours.values())) == 4
    assert all((red > blue) == suit.is_red for suit, (red, _, blue) in colours.items())


@pytest.mark.parametrize("text", ["", "\0", "\udcff", "\u0301", "牌.txt", "🂡", "9♣"])
def test_any_text_can_be_lettered(text):
    assert lettering(text, 17, (0, 0, 0)).get_height() > 10


def test_the_cache_drops_the_least_recently_used():
    cache = SurfaceCache(budget=800)
    draw = cache(lambda name: pygame.Surface((10, 10), depth=32))
    first, second = draw("first"), draw("second")
    draw("first"), draw("third")
    assert draw("first") is first
    assert draw("second") is not second
    assert cache.bytes_held == 800
