from pygame import Rect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import tag
from game.ui.theme.measures import Theme


def frame(size, text, clip, previous=None):
    canvas = Canvas(Theme.for_window(size), previous)
    with canvas.clipped(clip):
        tag(canvas, text, center=(100, 100))
    return canvas


def test_a_part_is_copied_from_the_last_frame_only_if_it_would_look_the_same():
    first = ((800, 600), "×1", Rect(0, 0, 200, 200))
    for place, change in [(0, (800, 600)), (0, (1600, 1200)), (1, "×2"), (2, Rect(0, 0, 100, 100))]:
        second = (*first[:place], change, *first[place + 1 :])
        assert frame(*second, previous=frame(*first)).blits == frame(*second).blits
