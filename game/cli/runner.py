"""Runs a command, and turns whatever stops it into a message and a status."""

import sys
from collections.abc import Sequence

from game.cli.text import emit, note
from game.desktop.errors import RefusalError
from game.launch import launch


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except RefusalError as refusal:
        note(str(refusal))
        return 1
    except BrokenPipeError:
        pass
    except KeyboardInterrupt:
        return 130
    return 0


def _run(argv: Sequence[str]) -> None:
    if not argv:
        launch(None, None)
        return
    # A double-click should not wait for every command's imports.
    from game.cli.parser import make_parser

    try:
        arguments = make_parser().parse_args(argv)
    except SystemExit:
        # The help or the version may still be in the buffer.
        if sys.stdout:
            emit("")
        raise
    arguments.run(arguments)
