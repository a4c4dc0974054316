import subprocess
import sys
from itertools import pairwise

import pygame
import pytest

from engine import Suit
from game.desktop.folders import data_folder
from game.desktop.sound import Cue, Sound, samples
from game.scenes.row.entries import KNOWS_SWEEPERS
from tests.command import ROOT


def pixels(player):
    return pygame.image.tobytes(player.app.window.surface, "RGB")


def test_nothing_is_painted_when_idle(start, monkeypatch):
    player = start("open", 1)
    player.settle()
    painted = []
    monkeypatch.setattr(player.app.window, "present", lambda *frame: painted.append(frame))
    player.wait(2)
    assert painted == []


def test_painting_only_what_changed_gives_the_whole_picture(start):
    player = start("open", 1)
    player.down("KC")
    for x in range(100, 900, 90):
        player.move((x, 300))
        partial = pixels(player)
        player.app.window.invalidate()
        player.app.tick([pygame.event.Event(pygame.USEREVENT)], 0)
        assert pixels(player) == partial


def test_a_held_key_acts_once(start):
    player = start("open", 1)
    for _ in range(2):
        player.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    assert player.dialog


def test_the_menu_and_the_tiles_work_by_keyboard(start):
    player = start()
    player.stage.settings[KNOWS_SWEEPERS] = True
    player.stage.go_home()
    player.key("Tab", "Down", "Enter")
    assert player.scene.screen == "open-5"
    player.key("Esc", *["Tab"] * 6, "Enter")
    assert player.dialog.title == "Statistics"
    player.key("F1", "Ctrl+Q")
    assert not player.stage.is_open


def test_a_launch_returns_to_the_screen_and_the_position(start):
    first = start("deal", 1)
    first.key("End", "S", "F2", "1")
    first.settle()
    first.scene.propose(first.position.legal_moves()[0])
    first.settle()
    second = start()
    assert (second.scene.screen, second.position) == ("classic", first.position)
    assert second.history.can_undo
    second.stage.show("deal")
    assert [trick[0].suit for trick in second.scene.progress.tricks] == [Suit.SPADE]


def test_a_game_is_continued_from_the_statistics(start):
    player = start("open", 1)
    player.settle()
    player.drag("2D", "JD")
    player.key("Ctrl+N", "F3")
    player.press("Continue")
    assert (player.playthrough.deal.number, player.position.score) == (1, 51)


def test_an_unexpected_error_is_logged_and_the_game_kept(start, monkeypatch):
    player = start("open", 1)
    player.settle()
    player.drag("2D", "JD")
    monkeypatch.setattr(type(player.scene), "prompt", lambda scene: 1 / 0)
    monkeypatch.setattr("time.sleep", lambda seconds: player.stage.quit())
    player.app.run("open", None)
    log = data_folder() / "errors.log"
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in player.dialog.text
    assert player.stage.store.latest("open").cursor == 1


def test_with_no_audio_device_the_game_is_silent(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    player = start("open", 1)
    player.settle()
    player.drag("2D", "JD")
    assert (player.position.score, pygame.mixer.get_init()) == (51, None)


@pytest.mark.parametrize("cue", Cue)
def test_sounds_are_quiet_and_end_without_a_click(cue):
    wave = samples(Sound(cue))
    assert max(map(abs, samples(Sound(cue, 40, 2)))) < 32767
    assert 1000 < max(map(abs, wave)) < 32767 / 3
    assert abs(wave[0]) + abs(wave[-1]) < 10


def test_sound_still_plays_after_the_light_import():
    script = """
from game.desktop.sdl import import_pygame_lightly
import_pygame_lightly()
from game.desktop.sound import Cue, Sound, Speaker
from game.desktop import sdl
import time
Speaker().play(Sound(Cue.WIN))
deadline = time.monotonic() + 20
while not sdl.mixer().Mix_Playing(-1) and time.monotonic() < deadline:
    time.sleep(0.01)
print(time.monotonic() < deadline)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_seven_steps_up_a_sound_is_an_octave_higher():
    def crossings(step):
        wave = samples(Sound(Cue.CHAIN, step))[1500:4000]
        return sum((a < 0) != (b < 0) for a, b in pairwise(wave))

    assert crossings(0) < crossings(1) < crossings(7) == pytest.approx(2 * crossings(0), abs=3)
