"""The window at the scales that systems give it."""

import pygame
import pytest

from game.desktop import sdl
from game.desktop.window import window
from game.desktop.window.window import SMALLEST_SIZE, fitted_size


def test_a_new_scale_in_mid_game_lays_the_screen_out_again(start, monkeypatch):
    player = start("open", 1)
    before = player.stage.theme.scale
    monkeypatch.setattr(window, "display_scale", lambda monitor: 1.5)
    player.send(pygame.WINDOWDISPLAYCHANGED)
    player.wait(0.3)
    assert player.stage.theme.scale == pytest.approx(0.9 * 1.5) != before
    assert sdl.pair("SDL_GetWindowMinimumSize", sdl.open_window()) == (720, 540)


def test_a_window_is_never_smaller_than_the_least_nor_larger_than_the_desktop():
    assert fitted_size((300, 200), (1920, 1080), 1) == SMALLEST_SIZE
    assert fitted_size((300, 200), (1920, 1080), 4) == (1920, 760)


@pytest.fixture
def retina(monkeypatch):
    """Makes the system report the window as half as many points as it has pixels."""
    in_pixels = sdl.pair
    monkeypatch.setattr(sdl, "pair", lambda *call: tuple(n // 2 for n in in_pixels(*call)))


def test_with_two_pixels_to_a_point_a_drag_lands_true_and_points_are_stored(retina, start):
    player = start("open", 1, (1600, 1200))
    player.settle()
    assert player.stage.theme.scale == pytest.approx(1.8)
    player.drag(*((x // 2, y // 2) for x, y in map(player.point, ("2D", "JD"))))
    assert player.position.score == 51
    assert player.app.window.note_placement().size == (800, 600)
