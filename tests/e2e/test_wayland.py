"""The game under Weston, which runs in an X screen that shows its picture and gives it input."""

import io
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame
import pytest

from game.desktop.window import window
from tests.command import ROOT, SKIP3, require
from tests.desktop import environment_for, eventually

PIXELS = (1400, 1000)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def on_wayland(display, scale, command, **options):
    """Yields the process of a program that fills the screen of a new Weston."""
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=table"]
    weston += [f"--width={PIXELS[0] // scale}", f"--height={PIXELS[1] // scale}"]
    weston += [f"--scale={scale}", "--shell=kiosk-shell.so"]
    with tempfile.TemporaryDirectory() as sockets, ExitStack() as stack:
        environment = environment_for(display) | {"XDG_RUNTIME_DIR": sockets}
        stack.enter_context(running(weston, env=environment, stderr=subprocess.DEVNULL))
        eventually(Path(sockets, "table").exists)
        environment |= {"WAYLAND_DISPLAY": "table", "SDL_VIDEODRIVER": "wayland"}
        del environment["DISPLAY"]
        yield stack.enter_context(running(command, cwd=ROOT, env=environment, **options))


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 2])
def test_the_picture_is_sharp_and_the_pointer_true(
    display, private_folders, start, monkeypatch, scale
):
    require("weston", "import")

    def run(*command):
        return subprocess.check_output(list(map(str, command)), env=environment_for(display))

    def shows_the_twins_card(card):
        """Whether the screen shows the card pixel for pixel as the twin draws it."""
        screen = pygame.image.load(io.BytesIO(run("import", "-window", "root", "bmp:-")))
        face = twin.scene.board.table.rect_of(card).inflate(-8, -8)
        seen, wanted = (
            pygame.image.tobytes(picture.subsurface(face), "RGB")
            for picture in (screen, twin.app.window.surface)
        )
        return seen == wanted

    # The twin plays the same deal unseen, and knows where the cards lie.
    monkeypatch.setattr(window, "display_scale", lambda monitor: scale)
    monkeypatch.setenv("SKIP3_DATA_DIR", str(private_folders / "twin"))
    twin = start("open", 1, PIXELS)
    twin.settle()
    monkeypatch.setenv("SKIP3_DATA_DIR", str(private_folders / "game"))
    run("xdotool", "mousemove", 1, 1)
    with on_wayland(display, scale, [*SKIP3, "play", "open", "--deal", "1"]) as game:
        eventually(lambda: shows_the_twins_card(twin.position.tops[5]), pause=0.3)
        source, target = twin.point("2D"), twin.point("JD")
        run("xdotool", "mousemove", *source, "mousedown", 1, "mousemove", *target, "mouseup", 1)
        twin.drag(source, target)
        twin.settle()
        assert twin.position.score == 51
        eventually(lambda: shows_the_twins_card(twin.position.tops[5]), pause=0.3)
        run("xdotool", "key", "ctrl+q")
        assert game.wait(30) == 0
    assert not list(private_folders.rglob("errors.log"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "variable", ["__EGL_VENDOR_LIBRARY_FILENAMES", "SDL_VIDEO_EGL_DRIVER"], ids=["driver", "libEGL"]
)
def test_with_no_working_egl_the_game_says_so(display, private_folders, variable):
    require("weston")
    absent = f"{variable}={private_folders / 'absent'}"
    command = ["env", absent, *SKIP3, "play", "open"]
    with on_wayland(display, 1, command, stderr=subprocess.PIPE, text=True) as game:
        _, said = game.communicate(timeout=30)
    assert game.returncode == 1, said
    assert "cannot open a window: Wayland needs EGL" in said
    assert not list(private_folders.rglob("errors.log"))
