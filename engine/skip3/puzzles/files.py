"""The text of the files in decks/puzzles. Run as a module, it prints one of them."""

import sys
from collections.abc import Iterable, Iterator

from engine.cards import Card
from engine.skip3.puzzles.generator import Shape, make_chapter, make_week, shape
from engine.skip3.puzzles.plans import CHAPTER_PLANS, DAILY_WEEKS
from engine.skip3.puzzles.study import Row

_USAGE = "usage: python -m engine.skip3.puzzle_files (ladder | daily < decks/puzzles/ladder.txt)"


def ladder_text() -> Iterator[str]:
    """A chapter at a time."""
    taken: set[Shape] = set()
    for index in range(len(CHAPTER_PLANS)):
        yield _section(f"Chapter {index + 1}", make_chapter(index, taken))


def daily_text(ladder_lines: Iterable[str]) -> Iterator[str]:
    """A week at a time, with no puzzle that plays like one of the ladder's."""
    rows = (line.split() for line in ladder_lines if not line.startswith("#"))
    taken = {shape(tuple(map(Card.parse, row))) for row in rows}
    for index in range(DAILY_WEEKS):
        yield _section(f"Week {index + 1}", make_week(index, taken))


def _section(heading: str, rows: Iterable[Row]) -> str:
    lines = [f"# {heading}", *(" ".join(card.letters for card in row) for row in rows)]
    return "".join(f"{line}\n" for line in lines)


def main(arguments: list[str]) -> None:
    if arguments not in (["ladder"], ["daily"]):
        sys.exit(_USAGE)
    for section in ladder_text() if arguments == ["ladder"] else daily_text(sys.stdin):
        # As bytes, so that the line ends are the same on every system.
        sys.stdout.buffer.write(section.encode())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1:])
