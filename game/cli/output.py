"""Writes a command's result to the file named by -o, without destroying what that file holds."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from game.cli.text import emit
from game.desktop.errors import RefusalError
from game.desktop.files.text import refuse_the_source
from game.desktop.files.writing import write_whole
from game.storage.replacing import loss_from_writing


def format_for(arguments: Namespace, by_suffix: Mapping[str, str], default: str) -> str:
    """Return the format that --format names, or else the one that the suffix of -o stands for."""
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    return arguments.format or by_suffix.get(suffix, default)


def deliver(text: str, arguments: Namespace, source: Path | None) -> None:
    """Write `text` to the file named by -o, or else print it. `source` is never replaced."""
    if (output := arguments.output) is None:
        emit(text)
        return
    if source:
        refuse_the_source(output, source)
    data = text.encode(errors="surrogateescape")
    if not arguments.force and (loss := loss_from_writing(output, data)):
        raise RefusalError(f"{loss} Choose another name for -o, or replace it with --force.")
    write_whole(output, data)
