"""The game as it is handed to players. These build and download, so they run only on request."""

import os
import shutil
import subprocess
import sys
import time
from unittest import mock

import pytest

from tests.command import ROOT
from tests.desktop import eventually
from tests.windows import WindowsProgram

pytestmark = pytest.mark.packaging


def run(*command, cwd=ROOT):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def assert_it_plays(launch, program, elsewhere):
    run(program, "deck", "shuffle", "-o", "deck.txt", cwd=elsewhere)
    assert len((elsewhere / "deck.txt").read_text().splitlines()) == 52
    game = launch(command=[program], cwd=elsewhere)
    game.await_title("Skip-3")
    game.key("2")
    game.await_title("52 piles")
    # A hint comes from the worker process, and a second H plays it.
    eventually(lambda: game.key("h") or "52 piles" not in game.title, pause=0.5)
    time.sleep(1)
    left_at = game.title
    assert game.quit() == 0
    with mock.patch.dict(os.environ, LANGUAGE="de"):
        resumed = launch(command=[program], cwd=elsewhere)
    resumed.await_title(f"{left_at.split()[-5]} Stapel")
    assert resumed.quit() == 0
    assert not list(elsewhere.rglob("errors.log"))


def unpacked_bundle(folder):
    archive = run(sys.executable, "-m", "game.desktop.bundle", folder / "dist").splitlines()[-1]
    shutil.unpack_archive(archive, folder / "my games")
    shutil.rmtree(folder / "dist")
    licences = folder / "my games/Skip-3/_internal/licences"
    parts = {each.parent.name for each in licences.glob("*/*")}
    assert parts >= {"python", "pygame", "platformdirs", "font-source-sans-pro", "pyinstaller"}
    return folder / "my games/Skip-3/Skip-3"


def test_the_bundle(launch, tmp_path):
    assert_it_plays(launch, unpacked_bundle(tmp_path), tmp_path)


@pytest.mark.skipif(sys.platform != "win32", reason="it drives a window by Windows' messages")
def test_the_windows_bundle(tmp_path):
    program, started = unpacked_bundle(tmp_path).with_suffix(".exe"), []

    def launch(*arguments, command, cwd):
        started.append(WindowsProgram([*command, *arguments], cwd))
        return started[-1]

    try:
        assert_it_plays(launch, program, tmp_path)
        # A refusal comes in a box, since there is no console.
        box = launch("play", "open", "--deck", "absent.txt", command=[program], cwd=tmp_path)
        assert box.quit() == 1
    finally:
        for each in started:
            each.kill()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(launch, tmp_path, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT)
        [requirement] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "my venv")
    run(tmp_path / "my venv/bin/python", "-m", "pip", "install", "-q", requirement)
    assert_it_plays(launch, tmp_path / "my venv/bin/skip3-gui", tmp_path)
