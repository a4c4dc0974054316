"""The puzzles, as the catalogue lists them."""

from datetime import date
from typing import TYPE_CHECKING

from engine.deck import CardOrder
from engine.reasons import Phrase
from engine.skip3 import rules
from game.scenes.puzzles.coach import PuzzleCoach
from game.scenes.puzzles.ladder import daily_row, puzzle
from game.scenes.puzzles.progress import PUZZLE_ID, Progress
from game.scenes.skip3.settings import SETTINGS
from game.scenes.skip3.solvers import solve_puzzle
from game.solitaire.kind import Daily, Kind, Series
from game.solitaire.scoring import PILES
from game.ui.tile import Tile, in_lines

if TYPE_CHECKING:
    from game.scenes.puzzles.scene import PuzzleScene


def _scene() -> "type[PuzzleScene]":
    from game.scenes.puzzles.scene import PuzzleScene

    return PuzzleScene


def _of_the_day(day: date) -> CardOrder:
    return CardOrder(daily_row(day), daily=day.isoformat())


PUZZLE = Kind[rules.Position, rules.Step](
    PUZZLE_ID,
    Phrase("Puzzles"),
    rules.OPEN.start,
    PILES._replace(is_all_or_nothing=True),
    _scene,
    solve=solve_puzzle,
    coach=PuzzleCoach,
    settings=SETTINGS,
    series=Series(puzzle, lambda store: puzzle(Progress.of(store).upcoming())),
    daily=Daily(Phrase("Today's puzzle"), Phrase("Play the puzzle"), _of_the_day),
    tile=Tile(
        Phrase("100 short rows to fold into one pile, from easy to hard."),
        0.46,
        tuple(in_lines("3H 5D 5H", 1.12)),
        is_main=True,
    ),
)
