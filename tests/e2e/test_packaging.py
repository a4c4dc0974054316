"""The game as it is handed to players. These build and download, so they run only on request."""

import shutil
import subprocess
import sys

import pytest

from tests.command import ROOT
from tests.desktop import eventually

pytestmark = pytest.mark.packaging


def run(*command, cwd=ROOT):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def assert_it_plays(launch, program, elsewhere):
    assert run(program, "deck", "show", cwd=elsewhere).startswith("ace heart two heart")
    game = launch(command=[program], cwd=elsewhere)
    game.await_title("Skip-3")
    game.key("2")
    game.await_title("52 piles")
    game.key("Right", "Return", "1", "3")
    game.await_title("51 piles")
    # A hint comes from the worker process, and a second H plays it.
    eventually(lambda: game.key("h") or "51 piles" not in game.title, pause=0.5)
    game.key("ctrl+q")
    assert game.process.wait(30) == 0
    assert not list(elsewhere.rglob("errors.log"))


def test_the_bundle(launch, tmp_path):
    archive = run(sys.executable, "-m", "game.desktop.bundle", tmp_path / "dist").splitlines()[-1]
    shutil.unpack_archive(archive, tmp_path / "my games")
    shutil.rmtree(tmp_path / "dist")
    assert_it_plays(launch, tmp_path / "my games/Skip-3/Skip-3", tmp_path)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(launch, tmp_path, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT)
        [requirement] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "my venv")
    run(tmp_path / "my venv/bin/python", "-m", "pip", "install", "-q", requirement)
    assert_it_plays(launch, tmp_path / "my venv/bin/skip3-gui", tmp_path)
