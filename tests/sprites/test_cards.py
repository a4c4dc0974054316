import pygame
import pytest

from engine import Rank, Suit
from engine.cards import ALL_CARDS
from sprites import card_back, card_face
from sprites.cache import SurfaceCache
from sprites.faces import COLUMN_STRIP, INDEX_HEIGHT, INDEX_WIDTH, pip_places
from sprites.lettering import lettering
from sprites.style import suit_colour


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
@pytest.mark.parametrize("shown", [(INDEX_WIDTH, 0.4), (1, INDEX_HEIGHT)])
def test_a_covered_card_is_still_told_from_every_other(shown, large_print):
    strip = (0, 0, round(45 * shown[0]), round(63 * shown[1]))
    faces = [card_face(card, 45, large_print=large_print) for card in ALL_CARDS]
    assert len({pixels(face.subsurface(strip)) for face in faces}) == 52


def inked(card, width, large_print):
    """The bounds of each separate patch of the suit's ink."""
    face = card_face(card, width, large_print=large_print)
    ink = pygame.mask.from_threshold(face, suit_colour(card.suit), (70, 70, 70, 255))
    return ink.get_bounding_rects()


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("width", [60, 90, 140])
def test_a_column_cuts_through_no_rank_or_suit(width, large_print):
    line = round(width * 1.4 * COLUMN_STRIP)
    for card in ALL_CARDS:
        patches = inked(card, width, large_print)
        corners = [p for p in patches if p.right < width * 0.3 or p.left > width * 0.66]
        # A court's figure and an ace's pip are pictures, which may run on under the next card.
        marks = patches if card.rank <= Rank.TEN else [p for p in corners if p.left < width * 0.15]
        assert not [patch for patch in marks if patch.top < line - 1 < line < patch.bottom], card
        whole = [patch for patch in corners if patch.bottom <= line]
        assert {patch.centerx < width / 2 for patch in whole} == {True, False}, card


def test_large_print_is_large_at_45_pixels():
    for card in ALL_CARDS:
        big = [patch for patch in inked(card, 45, True) if patch.height >= 16]
        assert {patch.centery < 40 for patch in big} == {True, False}, card


def test_large_print_is_not_the_default():
    assert card_face("7H", 90) is card_face("7H", 90, large_print=False)
    assert pixels(card_face("7H", 90)) != pixels(card_face("7H", 90, large_print=True))


def test_a_number_card_has_that_many_pips():
    assert [len(set(pip_places(Rank(n)))) for n in range(2, 11)] == list(range(2, 11))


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
