import subprocess
import sys

import pytest

from tests.command import ROOT

CLOSE_WHILE_OPENING = """
import atexit, sys, threading
from game.cli import play, runner
from game.desktop import sound
from game.desktop.errors import RefusalError

def launch(*_):
    sound.Speaker().play(sound.Sound(sound.Cue.DEAL))
    atexit.register(print, "waited for the device")
    {ending}

sound._open_device = threading.Event().wait
play.launch, runner.console.is_unread = launch, lambda: False
sys.exit(runner.main())
"""


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [
        ("return", 0, ""),
        ("raise RefusalError('No.')", 1, "No."),
        ("raise KeyboardInterrupt", 130, ""),
    ],
)
def test_the_process_does_not_wait_for_a_device_that_is_still_opening(ending, status, said):
    command = [sys.executable, "-c", CLOSE_WHILE_OPENING.format(ending=ending)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (status, "")
    assert said in done.stderr
