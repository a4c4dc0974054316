import pytest

from tests.command import SKIP3, require
from tests.desktop import Program, virtual_screen


@pytest.fixture
def display():
    require("Xvfb", "xdotool")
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
