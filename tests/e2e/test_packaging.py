"""The game as it is handed to players. These build and download, so they run only on request."""

import os
import re
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from unittest import mock

import pytest

from game import __version__
from game.desktop.packaging.debian import make_deb
from game.desktop.packaging.licences import unlicensed
from tests.command import ROOT, require
from tests.desktop import Program, eventually

pytestmark = pytest.mark.packaging

MENU_ENTRY = "/usr/share/applications/skip3.desktop"


def run(*command, cwd=ROOT):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def make_a_move(game):
    """Start a game from Home, move, and return the window's title."""
    game.key("2")
    game.await_title("Sweepers")
    game.key("s")
    game.await_title("20 piles")
    # A hint comes from the worker process, and a second H plays it.
    eventually(lambda: game.key("h") or "20 piles" not in game.title, pause=0.5)
    time.sleep(1)
    return game.title


def assert_it_plays(launch, program, elsewhere):
    run(program, "deck", "shuffle", "-o", "deck.txt", cwd=elsewhere)
    assert len((elsewhere / "deck.txt").read_text().splitlines()) == 52
    game = launch(command=[program], cwd=elsewhere)
    game.await_title("Skip-3")
    left_at = make_a_move(game)
    assert game.quit() == 0
    with mock.patch.dict(os.environ, LANGUAGE="de"):
        resumed = launch(command=[program], cwd=elsewhere)
    resumed.await_title(f"{left_at.split()[-2]} Stapel")
    assert resumed.quit() == 0
    assert not list(elsewhere.rglob("errors.log"))


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The folder in which the installer command has built the bundle, its archive and the .deb."""
    require("dpkg-shlibdeps")
    folder = tmp_path_factory.mktemp("my dist")
    printed = run(sys.executable, "-m", "game.desktop.packaging.installer", folder)
    assert printed.splitlines()[-1] == str(deb_in(folder))
    return folder


def deb_in(folder):
    [deb] = folder.glob(f"skip3_{__version__}_*.deb")
    return deb


def test_the_archive(dist, launch, tmp_path):
    [archive] = dist.glob("*.tar.gz")
    shutil.unpack_archive(archive, tmp_path / "my games")
    folder = tmp_path / "my games/Skip-3"
    assert unlicensed(folder, folder / "_internal/licences") == []
    parts = {each.parent.name for each in folder.glob("_internal/licences/*/*")}
    assert parts >= {"python", "pygame-ce", "platformdirs", "font-source-sans-pro", "pyinstaller"}
    assert parts >= {"sdl2", "freetype"}
    assert [*folder.rglob("libstdc++*"), *folder.rglob("libgcc_s*")] == []
    assert_it_plays(launch, folder / "Skip-3", tmp_path)


def test_lintian_accepts_the_deb(dist):
    require("lintian")
    assert run("lintian", "--fail-on", "error,warning", deb_in(dist)) == ""


def test_the_debs_menu_entry_and_appstream_data_are_valid(dist, tmp_path):
    require("appstreamcli", "desktop-file-validate")
    run("dpkg-deb", "--extract", deb_in(dist), tmp_path / "root")
    assert run("desktop-file-validate", tmp_path / "root" / MENU_ENTRY.lstrip("/")) == ""
    [data] = tmp_path.glob("root/usr/share/metainfo/*")
    done = subprocess.run(["appstreamcli", "validate", "--no-net", data], stdout=subprocess.PIPE)
    excused = re.findall(r"^  ([a-z-]+): ", data.read_text(), re.MULTILINE)
    reported = re.findall(r"^[EW]: \S+ (\S+)", done.stdout.decode(), re.MULTILINE)
    assert set(reported) <= set(excused) and (reported or done.returncode == 0)


def test_the_deb_declares_the_libraries_that_it_does_not_hold(dist):
    depends = run("dpkg-deb", "--field", deb_in(dist), "Depends")
    for name in ("libc6", "libsqlite3-0", "libstdc++6", "libx11-6"):
        assert name in depends
    # Where the first name exists, the second is virtual, and a stand-in for ALSA also provides it.
    assert "libasound2t64 | libasound2" in depends
    recommends = run("dpkg-deb", "--field", deb_in(dist), "Recommends").strip().split(", ")
    assert {"libegl1", "libgl1", "libgles2"} <= set(recommends)
    assert "python" not in depends
    assert "libstdc++" not in run("dpkg-deb", "--contents", deb_in(dist))


class FromTheMenu(Program):
    """The game as a desktop starts it from its menu entry, with no other program on the path."""

    def __init__(self, display):
        gio = shutil.which("gio")
        super().__init__(display, ["env", "PATH=/nowhere", gio, "launch", MENU_ENTRY], cwd="/")
        self._pid = int(self.xdotool("getwindowpid", self.window))

    def _find_window(self):
        return self.xdotool("search", "--onlyvisible", "--class", "skip3").split("\n")[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.wait()
        self.key("ctrl+q")
        # The link is gone once the process has ended, whether or not anything has waited for it.
        eventually(lambda: not os.path.exists(f"/proc/{self._pid}/exe"))


@pytest.fixture
def dpkg():
    """Runs dpkg on this system, and leaves the game uninstalled."""
    require("dpkg", "gio")
    if os.geteuid() != 0 or os.path.exists(MENU_ENTRY):
        reason = "needs root, on a system that does not have the game installed"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    yield partial(run, "dpkg")
    run("dpkg", "--purge", "skip3")


def test_the_deb_installs_upgrades_and_uninstalls(dist, dpkg, display, tmp_path, monkeypatch):
    monkeypatch.delenv("SKIP3_DATA_DIR")
    saved, installed = Path.home() / ".local/share/skip3", Path("/usr/lib/skip3")
    older = shutil.copytree(dist / "Skip-3", tmp_path / "older", symlinks=True)
    (older / "_internal/stale").touch()
    dpkg("--install", make_deb(older, tmp_path, "0.9"))
    with FromTheMenu(display) as game:
        game.await_title("Skip-3")
        left_at = make_a_move(game)

    games = contents_of(saved)
    dpkg("--install", deb_in(dist))
    assert games and contents_of(saved) == games
    assert not (installed / "_internal/stale").exists()
    assert __version__ in run("env", "PATH=/usr/games", "skip3", "--version")
    with FromTheMenu(display) as game:
        game.await_title(left_at)

    games = contents_of(saved)
    dpkg("--purge", "skip3")
    assert not any(map(os.path.lexists, (installed, MENU_ENTRY, "/usr/games/skip3")))
    assert contents_of(saved) == games and "errors.log" not in games


def contents_of(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(launch, tmp_path, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT)
        [requirement] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "my venv")
    run(tmp_path / "my venv/bin/python", "-m", "pip", "install", "-q", requirement)
    assert_it_plays(launch, tmp_path / "my venv/bin/skip3-gui", tmp_path)
