"""How a screen says that it opens a kind of file which is not a deck."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Importer(NamedTuple):
    recognises: Callable[[str], bool]
    use: Callable[[Any, str, str], None]
    """Takes the host, the text and its name, and tells the player what it took it for.

    It raises ExplainedError before it has changed anything.
    """
