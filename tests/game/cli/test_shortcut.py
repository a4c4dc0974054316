import os
import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from game.cli import main
from game.desktop.packaging.menu_entry import desktop_entry
from tests.command import require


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


def test_other_systems_are_told_where_the_launcher_is(tmp_path, monkeypatch, capsys):
    (tmp_path / "skip3-gui").touch(0o755)
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "skip3")])
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["shortcut"]) == 0
    assert str(tmp_path / "skip3-gui") in capsys.readouterr().out
