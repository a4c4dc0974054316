"""Each system's ways with files and the clipboard, tried on any system."""

import stat
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from game.desktop import clipboard
from game.desktop.errors import RefusalError
from game.desktop.files.system import (
    is_hidden,
    lettered_drives,
    mount_points,
    refuse_reserved,
    volumes,
)


@pytest.mark.parametrize("name", ["nul", "NUL.txt", "con .tar.gz", "Com1", "lpt².", "aux/deal.txt"])
def test_a_device_is_reserved_only_on_windows(name):
    refuse_reserved(PurePosixPath("/home", name))
    with pytest.raises(RefusalError, match="for a device"):
        refuse_reserved(PureWindowsPath("C:/Users", name))


@pytest.mark.parametrize("sign", '<>:"|?*')
def test_a_sign_that_windows_forbids_is_named(sign):
    with pytest.raises(RefusalError, match=f"“[{sign}]”"):
        refuse_reserved(PureWindowsPath(f"C:/deal{sign}1.txt"))


@pytest.mark.parametrize("path", ["C:/null.txt", "C:/com10", "C:/my.nul", "//nas/aux/contract.pbn"])
def test_other_names_pass(path):
    refuse_reserved(PureWindowsPath(path))


@pytest.mark.parametrize(
    ("name", "status", "hidden"),
    [
        (".git", {}, True),
        ("deck.txt", {}, False),
        ("desktop.ini", {"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN | 32}, True),
        ("deck.txt", {"st_file_attributes": stat.FILE_ATTRIBUTE_ARCHIVE}, False),
        ("Library", {"st_flags": stat.UF_HIDDEN}, True),
        ("deck.txt", {"st_flags": stat.UF_COMPRESSED}, False),
    ],
)
def test_hidden(name, status, hidden):
    entry = SimpleNamespace(name=name, stat=lambda follow_symlinks: SimpleNamespace(**status))
    assert is_hidden(entry) == hidden


def test_only_the_players_mounts_are_listed():
    points = "/ /proc /snap/core/1 /mnt /mntx /media/me/My\\040Stick /run/media/me/SD /mnt"
    table = "".join(f"/dev/sda {point} ext4 rw 0 0\n" for point in points.split())
    listed = ["/media/me/My Stick", "/mnt", "/run/media/me/SD"]
    assert mount_points(table.encode()) == list(map(Path, listed))


def test_drives():
    assert list(map(str, lettered_drives(1 << 25 | 0b1100))) == ["C:\\", "D:\\", "Z:\\"]
    assert Path(Path.home().anchor) in volumes()


def test_pygame_on_windows_passes_utf_16(monkeypatch):
    held = {}
    scrap = SimpleNamespace(init=lambda: None, put=held.__setitem__, get=held.get)
    monkeypatch.setattr(clipboard, "scrap", scrap)
    monkeypatch.setattr(clipboard, "_IS_WINDOWS", True)
    assert clipboard.paste() == ""
    clipboard.copy("A♥\n")
    [kind] = held
    assert held[kind] == b"A\0\x65\x26\r\0\n\0\0\0"
    held[kind] += b"left over"
    assert clipboard.paste() == "A♥\n"
