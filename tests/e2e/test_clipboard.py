"""A text field and another program's clipboard."""

import subprocess

import pytest

from tests.command import require
from tests.desktop import environment_for, eventually

XCLIP = ["xclip", "-selection", "clipboard"]


@pytest.mark.slow
def test_text_is_pasted_from_xclip_and_cut_to_it(launch, display, private_folders):
    require("xclip")
    options = {"env": environment_for(display), "stderr": subprocess.DEVNULL}

    def clipboard():
        read = subprocess.run([*XCLIP, "-o"], stdout=subprocess.PIPE, timeout=30, **options)
        return read.stdout.decode()

    game = launch("play", "deck", "--deal", 1)
    game.await_title("Skip-3")
    # It ends when the game takes the clipboard, or with the display.
    subprocess.run(XCLIP, input="колода é♥🂡\n".encode(), stdout=subprocess.DEVNULL, **options)
    eventually(clipboard)
    game.key("ctrl+e", "ctrl+v", "Home", "ctrl+Right", "shift+End", "ctrl+x")
    eventually(lambda: clipboard() == " é♥🂡")
    game.key("ctrl+v", "ctrl+v", "Return")
    eventually((private_folders / "Documents/колода é♥🂡 é♥🂡.txt").exists)
