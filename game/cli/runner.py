"""Runs a command, and turns whatever stops it into a message and a status."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

from game.catalogue import load
from game.cli.parser import make_parser
from game.cli.play import launch
from game.cli.text import complain, emit, note
from game.desktop import console
from game.desktop.errors import RefusalError, log_error
from game.scenes.home.entries import HOME
from game.words import tr


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except RefusalError as refusal:
        note(str(refusal))
        if console.is_unread():
            console.show(str(refusal))
        return 1
    except BrokenPipeError:
        pass
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if not console.is_unread():
            raise
        console.show(tr("Something went wrong. {where}", where=log_error(error)))
        return 1
    return 0


def _run(argv: Sequence[str]) -> None:
    if not argv:
        launch(None, None)
        return

    parser = make_parser()
    if argv[0] not in parser.get_default("commands") and all(map(_names_a_file, argv)):
        if len(argv) > 1:
            raise RefusalError(tr("Skip-3 opens one file at a time."))
        # From Home, a file does not take the place of the game that was left in play.
        launch(HOME.id, None, Path(argv[0]))
        return
    with _parser_output():
        arguments = parser.parse_args(argv)
    load(f"game.cli.{arguments.run}")(arguments)


def _names_a_file(word: str) -> bool:
    """A bare word that is no file is a mistyped command, even where a folder has that name."""
    is_like_a_path = Path(word).name != word or bool(Path(word).suffix)
    return not word.startswith("-") and (is_like_a_path or os.path.isfile(word))


@contextmanager
def _parser_output() -> Iterator[None]:
    """The parser prints the help, the version or a usage error by itself, and then exits."""
    said = io.StringIO()
    try:
        with redirect_stderr(said):
            yield
    except SystemExit as stop:
        # With no standard output, the help and the version come this way too.
        if text := said.getvalue():
            complain(text)
            if console.is_unread():
                console.show(text.rstrip(), is_refusal=bool(stop.code))
        elif sys.stdout:
            # They may still be in the buffer.
            emit("")
        raise
