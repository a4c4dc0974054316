"""Runs a `skip3` command, and turns whatever stops it into a message and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

from game.cli.text import complain, emit, note
from game.desktop import console
from game.desktop.errors import RefusalError, log_error
from game.desktop.sound import exit_if_opening
from game.scenes.home.entries import HOME
from game.words import tr


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, and return its exit status.

    With no `argv`, this runs the process's own command line, and may end the process itself.
    """
    if argv is None and sys.argv[1:2] in ([], ["play"]):
        # A launch makes many objects and little garbage, so this saves over 10 ms. The loop turns
        # the collector on again after its first frame.
        gc.disable()
    status = _status_of(sys.argv[1:] if argv is None else argv)
    if argv is None:
        exit_if_opening(status)
    return status


def _status_of(argv: Sequence[str]) -> int:
    try:
        _run(argv)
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
    # These are imported once the collector is off, and the parser only if there is work for it.
    from game.catalogue import load
    from game.cli.play import launch

    if not argv:
        launch(None, None)
        return

    from game.cli.parser import is_a_command, parse

    if not is_a_command(argv[0]) and all(map(_names_a_file, argv)):
        if len(argv) > 1:
            raise RefusalError(tr("Skip-3 opens one file at a time."))
        # Start on the Home screen, so that the file does not replace the game that was left in
        # play.
        launch(HOME.id, None, Path(argv[0]))
        return
    with _parser_output():
        arguments = parse(argv)
    load(f"game.cli.{arguments.command}:run")(arguments)


def _names_a_file(word: str) -> bool:
    """Return whether a command-line word is a file to open rather than a command or an option.

    A word with a folder or a suffix counts as a file even if it is missing. A bare word counts only
    if a file has that name; a folder of that name is not enough.
    """
    is_like_a_path = Path(word).name != word or bool(Path(word).suffix)
    return not word.startswith("-") and (is_like_a_path or os.path.isfile(word))


@contextmanager
def _parser_output() -> Iterator[None]:
    """Make sure that the user sees the help, version or usage error that argparse exits with.

    Text meant for standard error is also shown in a message box if nobody reads that stream.
    """
    said = io.StringIO()
    try:
        with redirect_stderr(said):
            yield
    except SystemExit as stop:
        # If there is no standard output, argparse writes the help and the version to standard error
        # too.
        if text := said.getvalue():
            complain(text)
            if console.is_unread():
                console.show(text.rstrip(), is_refusal=bool(stop.code))
        elif sys.stdout:
            # Flush the help or the version, which may still be in the buffer.
            emit("")
        raise
