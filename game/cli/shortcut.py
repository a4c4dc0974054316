"""The `skip3 shortcut` command: adds the game to the Linux applications menu, or removes it."""

import sys
from argparse import Namespace

from game.cli.text import emit
from game.desktop.packaging import menu_entry


def run(arguments: Namespace) -> None:
    if sys.platform != "linux":
        emit(f"To make a shortcut on this system, point it at {menu_entry.launcher()}\n")
    elif arguments.remove:
        menu_entry.remove()
        emit("Skip-3 is no longer in the applications menu.\n")
    else:
        emit(f"Skip-3 is in the applications menu: {menu_entry.add()}\n")
