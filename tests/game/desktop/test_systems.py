"""The keyboard, the display's scale, sound and refusals, as each system needs them."""

import plistlib
import sys
import tempfile
import threading
from contextlib import closing

import pygame
import pytest

import game
from game.cli import main
from game.desktop import console, sound
from game.desktop.bundle import set_version
from game.desktop.window.scale import scale_for
from game.desktop.window.window import fitted_size
from game.storage.backup import back_up
from game.storage.store import Store
from game.ui.theme.measures import Theme
from tests.saving import new_game, take


@pytest.mark.parametrize(
    ("desktop", "dpi", "scale"),
    [((1920, 1080), 96, 1), ((2560, 1440), 144, 1.5), ((3840, 2160), 96, 2), ((3840, 1080), 96, 1)],
)
def test_the_window_and_its_text_follow_the_displays_scale(desktop, dpi, scale):
    assert scale_for(desktop, dpi) == scale
    size = fitted_size(None, desktop, scale)
    assert size == (1280 * scale, 800 * scale)
    assert Theme.for_window(size, scale).scale == pytest.approx(scale)


def test_a_sound_does_not_wait_for_the_device(monkeypatch):
    found, waiting = threading.Event(), threading.Event()
    monkeypatch.setattr(sound, "_open_device", lambda: waiting.set() or not found.wait(30))
    sound.Speaker().play(sound.Sound(sound.Cue.DEAL))
    assert waiting.wait(30)
    assert any(thread.name == "sound" for thread in threading.enumerate())
    found.set()


@pytest.mark.skipif(sys.platform == "darwin", reason="there it is Cmd")
def test_super_is_not_ctrl(start):
    player = start("open", 1)
    player.scene.propose(player.position.legal_moves()[0])
    player.key("Super+Z")
    assert player.position.score == 51


def test_text_input_is_on_only_in_a_text_field(start, monkeypatch):
    player, switched = start("open", 1), []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.key("F1", "Esc")
    assert switched == []
    player.key("Ctrl+D", "Esc")
    assert switched == ["on", "off"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("deal", "no console"),
        ("play open --deck absent.txt", "no file"),
        ("dael", "invalid choice"),
    ],
)
def test_with_no_console_a_refusal_comes_in_a_box(monkeypatch, arguments, said):
    boxes = []
    monkeypatch.setattr(console, "show", lambda text, is_refusal=True: boxes.append(text))
    with monkeypatch.context() as streams:
        streams.setattr(sys, "stdout", None)
        streams.setattr(sys, "stderr", None)
        try:
            status = main(arguments.split())
        except SystemExit as stop:
            status = stop.code
    assert status in (1, 2)
    assert [said in box for box in boxes] == [True]


def test_the_app_has_the_games_version(tmp_path):
    info = tmp_path / "Info.plist"
    info.write_bytes(plistlib.dumps({"CFBundleName": "x", "CFBundleShortVersionString": "0.0.0"}))
    set_version(info)
    values = plistlib.loads(info.read_bytes())
    assert (values["CFBundleName"], values["CFBundleShortVersionString"]) == ("x", game.__version__)


def test_a_backup_is_read_by_way_of_a_temporary_folder_of_any_name(tmp_path, monkeypatch):
    scratch, file = tmp_path / "Jörg's temp", tmp_path / "backup.sqlite"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    with closing(Store(tmp_path / "saved")) as store:
        new_game(store, moves=2)
        back_up(store, file)
    with closing(Store(tmp_path / "new")) as store:
        assert take(store, file).games == 1
    # These two bytes would be 2 if the file asked for a write-ahead log.
    assert file.read_bytes()[18:20] == b"\1\1"
    assert list(scratch.iterdir()) == []
