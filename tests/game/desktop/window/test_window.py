"""The window at the scales that systems give it."""

from types import SimpleNamespace

import pygame
import pytest

from game.desktop import sdl
from game.desktop.window import window
from game.desktop.window.window import SMALLEST_SIZE, fitted_size


@pytest.fixture
def move_to(monkeypatch):
    """Moves a player's window to a 4K monitor with the scale given."""

    def move_to(player, scale):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160)])
        monkeypatch.setattr(window, "display_scale", lambda monitor: scale)
        player.send(pygame.WINDOWDISPLAYCHANGED)
        player.wait(0.3)

    return move_to


def test_on_a_monitor_of_another_scale_the_window_keeps_its_apparent_size(start, move_to):
    player = start("open", 1, (800, 600))
    for scale in (2, 1.5, 1):
        move_to(player, scale)
        assert player.app.window.size == (800 * scale, 600 * scale)
        assert player.stage.theme.scale == pytest.approx(0.9 * scale)
        assert sdl.pair("SDL_GetWindowMinimumSize", sdl.open_window()) == (480 * scale, 360 * scale)


def test_a_maximised_window_is_left_for_the_system_to_size(start, move_to, monkeypatch):
    player = start("open", 1, (800, 600))
    monkeypatch.setattr(player.app.window, "_has", lambda flags: bool(flags & sdl.MAXIMISED))
    move_to(player, 1.5)
    assert player.app.window.size == (800, 600)


@pytest.mark.parametrize(("system", "size"), [("darwin", 512), ("win32", 64), ("linux", 64)])
def test_the_icon_is_large_where_it_goes_in_the_dock(start, monkeypatch, system, size):
    sizes = []
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(pygame.display, "set_icon", lambda icon: sizes.append(icon.get_width()))
    start("open", 1).settle()
    assert sizes == [size]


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
