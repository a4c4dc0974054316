"""A program's window on Windows, driven by messages, as `Program` drives one under X."""

import ctypes
import os
import subprocess
import time

from tests.desktop import eventually

KEY_DOWN, KEY_UP, CLOSE = 0x100, 0x101, 0x10
VIRTUAL_KEYS = {"Return": 0x0D, "Escape": 0x1B}


class WindowsProgram:
    def __init__(self, command, cwd, title="Skip-3"):
        self._user = ctypes.windll.user32
        environment = {name: value for name, value in os.environ.items() if name[:4] != "SDL_"}
        self.process = subprocess.Popen(command, cwd=cwd, env=environment)
        try:
            self.window = eventually(lambda: self._find_window(title), seconds=90)
        except AssertionError:
            self.kill()
            raise

    def _find_window(self, title):
        assert self.process.poll() is None, "the program ended"
        window, owner = None, ctypes.c_ulong()
        while window := self._user.FindWindowExW(None, window, None, None):
            self._user.GetWindowThreadProcessId(window, ctypes.byref(owner))
            is_shown = owner.value == self.process.pid and self._user.IsWindowVisible(window)
            if is_shown and self._title_of(window).startswith(title):
                return window
        return None

    def _title_of(self, window):
        text = ctypes.create_unicode_buffer(200)
        self._user.GetWindowTextW(window, text, len(text))
        return text.value

    @property
    def title(self):
        return self._title_of(self.window)

    def await_title(self, text):
        eventually(lambda: text in self.title)

    def key(self, *keys):
        for key in keys:
            code = VIRTUAL_KEYS.get(key) or ord(key.upper())
            place = self._user.MapVirtualKeyW(code, 0) << 16
            self._user.PostMessageW(self.window, KEY_DOWN, code, place | 1)
            self._user.PostMessageW(self.window, KEY_UP, code, place | 0xC0000001)
            time.sleep(0.1)

    def quit(self):
        self._user.PostMessageW(self.window, CLOSE, 0, 0)
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()


class FromALink(WindowsProgram):
    """The game as the Start menu starts it, which is not as a child of this process."""

    def __init__(self, link):
        self._user = ctypes.windll.user32
        others = set(self._games())
        os.startfile(link)
        [self.window] = eventually(lambda: set(self._games()) - others, seconds=90)

    def _games(self):
        window = None
        while window := self._user.FindWindowExW(None, window, None, None):
            if self._user.IsWindowVisible(window) and "Skip-3" in self._title_of(window):
                yield window

    def quit(self):
        self._user.PostMessageW(self.window, CLOSE, 0, 0)
        eventually(lambda: not self._user.IsWindow(self.window))
