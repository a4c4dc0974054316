import pygame
import pytest
from pygame import Rect, Surface
from pygame.event import Event

from game.ui.drawing.canvas import Canvas
from game.ui.theme.measures import Theme
from game.ui.theme.palette import BAR, FELT, PALETTES, PANEL
from game.ui.widgets.scroller import Scroller

ROW = 30


def first_row(scroller, shown=5, count=20):
    return scroller.fit(Rect(0, 0, 200, shown * ROW), ROW, count)[0][0]


def test_a_touchpad_scrolls_by_all_its_travel():
    """pygame passes on only the event that completes a notch, with its own small fraction."""
    scroller, firsts = Scroller(), []
    first_row(scroller)
    for notches in (-1, -1, 1):
        scroller.on_event(Event(pygame.MOUSEWHEEL, y=notches, precise_y=notches / 8))
        firsts.append(first_row(scroller))
    assert firsts == [3, 6, 3]


def contrast(*colours):
    def light(colour):
        weights = zip((0.2126, 0.7152, 0.0722), colour, strict=False)
        return 0.05 + sum(weight * (value / 255) ** 2.2 for weight, value in weights)

    return max(map(light, colours)) / min(map(light, colours))


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("shown", [1, 2, 10])
def test_the_thumb_stands_out_from_its_track_whenever_rows_are_hidden(palette, shown):
    for ground in (BAR, FELT, PANEL):
        scroller, canvas = Scroller(), Canvas(Theme((200, 400), 1, palette))
        first_row(scroller, shown)
        scroller.draw(canvas)
        picture = Surface(canvas.theme.size)
        picture.fill(canvas.theme.colour(ground))
        picture.blits(canvas.blits)
        thumb, track = (picture.get_at((192, y)) for y in (6, shown * ROW - 6))
        assert contrast(thumb, track) > 3
        assert contrast(track, canvas.theme.colour(ground)) > 1.2
