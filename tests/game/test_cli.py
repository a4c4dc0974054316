import os
import sys

import pytest

from game import __version__
from tests.command import skip3


def test_version():
    assert skip3("--version").stdout == f"skip3 {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    done = skip3(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert done.returncode == 1
    assert "skip3: cannot open a window" in done.stderr


@pytest.mark.parametrize("arguments", ["play", "play chess", "play classic --deal 0"])
def test_usage_errors(arguments):
    done = skip3(*arguments.split())
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
