import subprocess
import sys
from contextlib import nullcontext
from unittest import mock

import pygame
import pytest

from game.desktop import bundle
from game.desktop.packaging import installer
from tests.command import link


@pytest.fixture
def build(monkeypatch, tmp_path):
    """A mock in place of the bundle's build, on what passes for pygame-ce with PyInstaller."""
    monkeypatch.setattr(sys, "argv", ["installer", str(tmp_path)])
    monkeypatch.setattr(pygame, "IS_CE", True, raising=False)
    monkeypatch.setattr(installer, "find_spec", lambda name: name)
    monkeypatch.setattr(bundle, "build", mock.Mock())
    return bundle.build


def test_plain_pygame_is_refused_before_anything_is_built(build, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(SystemExit, match=r"needs pygame-ce.*pip install"):
        installer.main()
    build.assert_not_called()


def test_a_library_with_no_licence_stops_the_installer(build, tmp_path):
    bundle.folder_in(tmp_path).mkdir()
    (bundle.folder_in(tmp_path) / "libnew.so.1").touch()
    with pytest.raises(SystemExit, match=r"No licence was found for libnew\.so\.1"):
        installer.main()


def test_the_disk_image_holds_the_app_and_a_way_to_applications(tmp_path, monkeypatch):
    (tmp_path / "Skip-3.app").mkdir()
    link(tmp_path / "Skip-3.app/Current", "A")

    def hdiutil(command, check):
        volume = command[command.index("-srcfolder") + 1]
        assert (volume / "Applications").readlink().name == "Applications"
        # The app's signature covers its links.
        assert (volume / "Skip-3.app/Current").is_symlink()
        command[-1].touch()
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", hdiutil)
    image = installer.make_disk_image(tmp_path / "Skip-3.app", tmp_path, "1.2")
    assert image.exists() and image.match("Skip-3-1.2-*.dmg")


@pytest.mark.parametrize(("failures", "tries"), [(0, 1), (1, 2), (9, 10), (10, 10)])
def test_a_busy_hdiutil_gets_ten_tries(tmp_path, monkeypatch, failures, tries):
    (tmp_path / "Skip-3.app").mkdir()
    calls = []

    def hdiutil(command, check):
        calls.append(command)
        done = subprocess.CompletedProcess(command, int(len(calls) <= failures))
        if check:
            done.check_returncode()
        return done

    monkeypatch.setattr(subprocess, "run", hdiutil)
    monkeypatch.setattr(installer, "_HDIUTIL_PAUSE_SECONDS", 0)
    with pytest.raises(subprocess.CalledProcessError) if failures == tries else nullcontext():
        installer.make_disk_image(tmp_path / "Skip-3.app", tmp_path, "1.2")
    assert len(calls) == tries
