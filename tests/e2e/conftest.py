import os
import shutil

import pytest

from tests.command import SKIP3
from tests.desktop import Program, virtual_screen


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("the real-window tests need Xvfb and xdotool")
    with virtual_screen() as name:
        yield name


@pytest.fixture
def launch(display):
    programs = []

    def launch(*arguments, command=SKIP3, **options):
        programs.append(Program(display, [*command, *map(str, arguments)], **options))
        return programs[-1]

    yield launch
    for program in programs:
        program.kill()
