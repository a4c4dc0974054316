"""The Windows setup program, from installing the game to removing it.

It changes the real Start menu and registry, so it runs only where SKIP3_SCRATCH_WINDOWS says that
they are disposable, as they are in the Wine that `.ci/windows` sets up.
"""

import os
import shutil
import struct
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from game import __version__
from game.desktop.packaging.windows import make_setup
from tests.desktop import eventually
from tests.e2e.test_packaging import assert_it_plays, make_a_move, run
from tests.windows import FromALink, WindowsProgram

if sys.platform == "win32":
    import winreg

pytestmark = [
    pytest.mark.packaging,
    pytest.mark.skipif("SKIP3_SCRATCH_WINDOWS" not in os.environ, reason="needs .ci/windows"),
]

LOCAL = Path(os.environ.get("LOCALAPPDATA", ""))
FOLDER = LOCAL / "Programs/Skip-3"
MENU_ENTRY = Path(os.environ.get("APPDATA", ""), "Microsoft/Windows/Start Menu/Programs/Skip-3.lnk")
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Skip-3"


class FromTheMenu(FromALink):
    def __init__(self):
        super().__init__(MENU_ENTRY)

    def quit(self):
        super().quit()
        eventually(has_ended)


def has_ended():
    with suppress(PermissionError), (FOLDER / "Skip-3.exe").open("r+b"):
        return True


def listing():
    """What the list of installed apps holds on the game."""
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, APP_KEY) as key:
        return dict(winreg.EnumValue(key, n)[:2] for n in range(winreg.QueryInfoKey(key)[1]))


def files_in(folder):
    return {each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()}


def has_no_console(program):
    """Whether the program's header names Windows' graphical subsystem."""
    data = program.read_bytes()
    [header] = struct.unpack_from("<I", data, 0x3C)
    return struct.unpack_from("<H", data, header + 92) == (2,)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my dist")
    run(sys.executable, "-m", "game.desktop.packaging.installer", folder)
    return folder


@pytest.fixture
def saved(monkeypatch):
    """A data folder inside the real one, where the setup program could do harm."""
    (LOCAL / "skip3").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=LOCAL / "skip3", ignore_cleanup_errors=True) as folder:
        monkeypatch.setenv("SKIP3_DATA_DIR", folder)
        monkeypatch.delenv("SDL_VIDEODRIVER")
        yield Path(folder)


def test_the_archive(dist, tmp_path):
    [archive] = dist.glob("*.zip")
    shutil.unpack_archive(archive, tmp_path / "my games")
    program = tmp_path / "my games/Skip-3/Skip-3.exe"
    parts = {each.parent.name for each in program.parent.glob("_internal/licences/*/*")}
    assert parts >= {"python", "pygame-ce", "platformdirs", "font-source-sans-pro", "pyinstaller"}
    with ExitStack() as started:

        def launch(*arguments, command, cwd):
            game = WindowsProgram([*command, *arguments], cwd)
            started.callback(game.kill)
            return game

        assert_it_plays(launch, program, tmp_path)
        # A refusal comes in a box, since there is no console.
        box = launch("play", "open", "--deck", "absent.txt", command=[program], cwd=tmp_path)
        assert box.quit() == 1


def test_install_play_upgrade_and_uninstall(dist, saved, tmp_path):
    bundle, setup = dist / "Skip-3", dist / f"Skip-3-{__version__}-setup.exe"
    older = shutil.copytree(bundle, tmp_path / "older")
    (older / "_internal/stale.dll").touch()
    run(make_setup(older, tmp_path, "0.9"), "/S")
    assert (listing()["DisplayName"], listing()["DisplayVersion"]) == ("Skip-3", "0.9")
    assert Path(listing()["DisplayIcon"]) == FOLDER / "Skip-3.exe"
    assert all(map(has_no_console, [setup, *FOLDER.glob("*.exe")]))

    game = FromTheMenu()
    try:
        left_at = make_a_move(game)
        # With _?= the uninstaller runs where it is, so that its exit status can be read.
        for command in ([setup, "/S"], f"{listing()['QuietUninstallString']} _?={FOLDER}"):
            assert subprocess.run(command, timeout=60).returncode == 2
        assert files_in(FOLDER) == files_in(older) | {"Uninstall.exe"}
        assert listing()["DisplayVersion"] == "0.9"
    finally:
        game.quit()

    run(setup, "/S")
    assert files_in(FOLDER) == files_in(bundle) | {"Uninstall.exe"}
    assert listing()["DisplayVersion"] == __version__
    game = FromTheMenu()
    try:
        game.await_title(left_at)
    finally:
        game.quit()

    games = {each: each.read_bytes() for each in saved.iterdir()}
    assert games and saved / "errors.log" not in games
    subprocess.run(listing()["QuietUninstallString"], check=True)
    eventually(lambda: not listing())
    assert not FOLDER.exists() and not MENU_ENTRY.exists()
    assert {each: each.read_bytes() for each in saved.iterdir()} == games


def test_only_the_games_own_files_are_removed(tmp_path):
    chosen, bundle = tmp_path / "chosen", tmp_path / "bundle"
    for file in (chosen / "_internal/mine.txt", bundle / "_internal/a.dll", bundle / "Skip-3.exe"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    run(make_setup(bundle, tmp_path, "0.9"), "/S", f"/D={chosen}")
    (FOLDER / "my deck.txt").touch()
    subprocess.run(listing()["QuietUninstallString"], check=True)
    eventually(lambda: not listing())
    assert (files_in(chosen), files_in(FOLDER)) == ({"_internal/mine.txt"}, {"my deck.txt"})
    (FOLDER / "my deck.txt").unlink()
    FOLDER.rmdir()
