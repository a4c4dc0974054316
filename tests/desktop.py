"""A virtual screen, and programs on it driven by xdotool."""

import io
import os
import subprocess
import time
from contextlib import contextmanager

import pygame

from tests.command import ROOT


def eventually(probe, seconds=30, pause=0.02):
    """The first true value that `probe` gives."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return value


@contextmanager
def virtual_screen(size=(1400, 1000), *options):
    """Yields the name of a new X display."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def environment_for(display):
    unwanted = ("SDL_VIDEODRIVER", "SDL_FRAMEBUFFER_ACCELERATION", "WAYLAND_DISPLAY")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"DISPLAY": display}


class Program:
    def __init__(self, display, command, cwd=ROOT):
        self._environment = environment_for(display)
        self.process = subprocess.Popen(command, cwd=cwd, env=self._environment)
        try:
            self.window = eventually(self._find_window)
        except AssertionError:
            self.kill()
            raise
        self.xdotool("windowfocus", self.window)

    def _find_window(self):
        assert self.process.poll() is None, "the program ended"
        # A search by name does not find SDL's windows.
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split("\n")[-1]

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self._environment, capture_output=True, timeout=30)
        return done.stdout.decode(errors="replace").strip()

    @property
    def title(self):
        return self.xdotool("getwindowname", self.window)

    def await_title(self, text):
        eventually(lambda: text in self.title)

    def move(self, point):
        self.xdotool("mousemove", "--window", self.window, *point)

    def click(self, point):
        self.move(point)
        self.xdotool("click", 1)

    def drag(self, source, target):
        self.move(source)
        self.xdotool("mousedown", 1)
        self.move(((source[0] + target[0]) // 2, source[1] - 30))
        self.move(target)
        self.xdotool("mouseup", 1)

    def key(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def screenshot(self):
        command = ["import", "-window", self.window, "bmp:-"]
        done = subprocess.run(command, env=self._environment, capture_output=True, check=True)
        return pygame.image.load(io.BytesIO(done.stdout))

    def quit(self):
        self.key("ctrl+q")
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()
