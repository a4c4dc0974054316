import pygame
import pytest

from engine import Rank, Suit
from engine.cards import ALL_CARDS
from sprites import card_back, card_face
from sprites.cache import SurfaceCache
from sprites.faces import INDEX_HEIGHT, INDEX_WIDTH, pip_places
from sprites.lettering import lettering
from sprites.style import suit_colour


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_either_string_draws_the_same_card():
    assert pixels(card_face("ten heart", 90)) == pixels(card_face("10H", 90))


@pytest.mark.parametrize("width", [1, 5, 45, 101, 400])
def test_any_size_is_five_by_seven(width):
    arts = [card_face(code, width) for code in ("AS", "10D", "JC", "QH", "KS")] + [card_back(width)]
    assert {art.get_size() for art in arts} == {(width, round(width * 1.4))}


@pytest.mark.parametrize("shown", [(INDEX_WIDTH, 0.4), (1, INDEX_HEIGHT)])
def test_a_covered_card_is_still_told_from_every_other(shown):
    strip = (0, 0, round(45 * shown[0]), round(63 * shown[1]))
    assert len({pixels(card_face(card, 45).subsurface(strip)) for card in ALL_CARDS}) == 52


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
