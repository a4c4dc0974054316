import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from game.cli import main
from game.desktop.packaging.menu_entry import desktop_entry
from tests.command import require


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
@pytest.mark.parametrize("name", ["my games", 'a "b" $c `d` 100% \\e\nf'])
def test_the_entry_is_valid_and_can_be_removed(name, tmp_path, private_folders, monkeypatch):
    require("desktop-file-validate")
    (tmp_path / name).mkdir()
    (tmp_path / name / "skip3-gui").touch(0o755)
    monkeypatch.setattr(sys, "argv", [str(tmp_path / name / "skip3")])
    assert main(["shortcut"]) == 0
    entry = private_folders / ".local/share/applications/skip3.desktop"
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    assert next(private_folders.rglob("skip3.png")).read_bytes().startswith(b"\x89PNG")
    assert main(["shortcut", "--remove"]) == 0
    assert not [path for path in private_folders.rglob("*") if path.is_file()]


def test_a_path_stays_text():
    entry = desktop_entry(PurePosixPath('/a b/$c"%f\nHidden=true'), PurePosixPath("/icon.png"))
    assert r'Exec="/a b/\\$c\\"%%f\nHidden=true" %f' in entry.splitlines()


def test_other_systems_are_told_where_the_launcher_is(tmp_path, monkeypatch, capsys):
    (tmp_path / "skip3-gui").touch(0o755)
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "skip3")])
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["shortcut"]) == 0
    assert str(tmp_path / "skip3-gui") in capsys.readouterr().out
