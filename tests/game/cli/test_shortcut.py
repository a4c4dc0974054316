import os
import plistlib
import subprocess
import sys
from pathlib import PurePosixPath

import platformdirs
import pytest

from game.cli import main
from game.desktop.shortcut.linux import desktop_entry
from game.desktop.shortcut.macos import LauncherApp
from game.desktop.shortcut.windows import StartMenuLink
from tests.command import require
from tests.windows import FromALink


@pytest.fixture
def install_in(tmp_path, monkeypatch):
    """Put a launcher that prints its arguments in a folder of the given name."""
    require("desktop-file-validate", "gio")

    def install(name):
        program = tmp_path / name / "skip3-gui"
        program.parent.mkdir()
        program.write_text('#!/bin/sh\nprintf "%s|" "$0" "$@"\n')
        program.chmod(0o755)
        monkeypatch.setattr(sys, "argv", [str(program.with_name("skip3"))])
        return program

    return install


@pytest.mark.parametrize(
    "name",
    ["a b", "100%", "%f %U %%", "a=b", "it's (#1); ~*?&<|>", "игры 牌", 'a "b" $c `d` \\e\n\tf',
     'a "b" $c `d` 100% \\e\nf'],
)  # fmt: skip
def test_the_entry_starts_the_game_and_can_be_removed(name, install_in, tmp_path, private_folders):
    program, deck = install_in(name), tmp_path / "my 100% deck.txt"
    assert main(["shortcut"]) == 0
    entry = private_folders / ".local/share/applications/skip3.desktop"
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    environment = os.environ | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    for files in ([], [deck]):
        said = subprocess.check_output(["gio", "launch", entry, *files], env=environment)
        assert os.fsdecode(said) == "".join(f"{word}|" for word in (program, *files))
    assert next(private_folders.rglob("skip3.png")).read_bytes().startswith(b"\x89PNG")
    assert main(["shortcut", "--remove"]) == 0
    assert not [path for path in private_folders.rglob("*") if path.is_file()]


@pytest.mark.parametrize("name", ["caf\udce9", "bell\a"])
def test_a_path_that_no_entry_can_hold_is_refused(name, install_in, private_folders, capsys):
    install_in(name)
    assert main(["shortcut"]) == 1
    assert "not plain UTF-8 text" in capsys.readouterr().err
    assert not [path for path in private_folders.rglob("*") if path.is_file()]


def test_a_path_stays_text():
    entry = desktop_entry(PurePosixPath('/a b/$c"%f\nHidden=true'), PurePosixPath("/icon.png"))
    assert r'"/a b/\\$c\\"%%f\nHidden=true" %f' in entry


@pytest.fixture
def on_a_mac(monkeypatch, private_folders):
    """Make the shortcut as macOS has it, and return the app's path."""
    monkeypatch.setattr("game.desktop.shortcut.manage.shortcut", LauncherApp)
    return private_folders / "Applications/Skip-3.app"


@pytest.mark.parametrize("name", ["a b", "it's (#1); $c `d` \\e\n牌"])
def test_the_mac_app_starts_the_game_and_can_be_removed(name, install_in, on_a_mac):
    program = install_in(name)
    assert main(["shortcut"]) == main(["shortcut"]) == 0
    info = plistlib.loads((on_a_mac / "Contents/Info.plist").read_bytes())
    said = subprocess.check_output([on_a_mac / "Contents/MacOS" / info["CFBundleExecutable"]])
    assert os.fsdecode(said) == f"{program}|"
    assert (on_a_mac / "Contents/Resources" / info["CFBundleIconFile"]).read_bytes()[:4] == b"icns"
    assert main(["shortcut", "--remove"]) == 0
    assert not on_a_mac.exists()


@pytest.mark.parametrize("options", [[], ["--remove"]])
def test_the_app_from_the_disk_image_is_left_alone(options, install_in, on_a_mac, capsys):
    install_in("bin")
    (programs := on_a_mac / "Contents/MacOS").mkdir(parents=True)
    (programs / "Skip-3").touch()
    assert main(["shortcut", *options]) == 1
    assert "an app of its own" in capsys.readouterr().err
    assert [each.name for each in programs.iterdir()] == ["Skip-3"]


@pytest.mark.skipif(sys.platform != "win32", reason="needs the Windows shell")
def test_the_start_menu_link_starts_the_game(private_folders, monkeypatch):
    assert main(["shortcut"]) == 0
    link = private_folders / "Start Menu/Skip-3.lnk"
    monkeypatch.delenv("SDL_VIDEODRIVER")
    game = FromALink(link)
    assert game.title == "Skip-3"
    game.quit()
    assert (private_folders / "data/skip3.sqlite").exists()
    assert main(["shortcut", "--remove"]) == 0
    assert not link.exists()


def test_an_app_that_was_half_written_is_finished(install_in, on_a_mac):
    install_in("bin")
    (on_a_mac / "Contents/MacOS").mkdir(parents=True)
    assert main(["shortcut"]) == 0
    assert (on_a_mac / "Contents/Info.plist").exists()


@pytest.mark.parametrize("options", [[], ["--remove"]])
def test_the_setup_programs_link_is_left_alone(options, monkeypatch, capsys):
    monkeypatch.setattr("game.desktop.shortcut.manage.shortcut", StartMenuLink)
    link = StartMenuLink().path
    for file in (link, platformdirs.user_data_path() / "Programs/Skip-3/Uninstall.exe"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("theirs")
    assert main(["shortcut", *options]) == 1
    assert "an app of its own" in capsys.readouterr().err
    assert link.read_text() == "theirs"


def test_there_may_be_nothing_to_remove(capsys):
    assert main(["shortcut", "--remove"]) == 0
    assert capsys.readouterr().out == "There is no shortcut to remove.\n"
