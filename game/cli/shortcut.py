"""The `skip3 shortcut` command: adds the game to the system's applications, or removes it."""

from argparse import Namespace

from game.cli.text import emit
from game.desktop.shortcut import manage


def run(arguments: Namespace) -> None:
    if arguments.remove:
        emit(f"{manage.remove()}\n")
    else:
        emit(f"{manage.add()}\n{manage.shortcut().path}\n")
