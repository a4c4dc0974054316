"""The puzzles, as the catalogue lists them."""

from functools import partial

from engine.deals import PuzzleSet
from engine.reasons import Phrase
from engine.skip3 import rules
from engine.skip3.puzzles.sharing import holds_a_puzzle
from engine.skip3.puzzles.solver import solve_puzzle
from game.scenes.puzzles.collection import DAILY_GRADES, puzzle
from game.scenes.puzzles.counting import PUZZLES
from game.scenes.puzzles.day import next_of_the_day
from game.scenes.puzzles.lessons import lesson_puzzle
from game.scenes.puzzles.stars import report
from game.scenes.row.entries import PUZZLE_ID, SETTINGS
from game.solitaire.declaration import Daily, Solitaire, Source
from game.solitaire.statistics.scoring import PILES
from game.storage.settings import Setting
from game.ui.declaration import Tile, in_lines

PINS = Setting("pins", "")
"""The row of the last puzzle that had pins, then a bar, and then the pinned cards."""


DAILY = Daily(
    Phrase("Today's puzzles"),
    Phrase("Play the puzzles"),
    "P",
    next_of_the_day,
    len(DAILY_GRADES),
)
PUZZLE = Solitaire[rules.Position, rules.Step](
    PUZZLE_ID,
    Phrase("Puzzles"),
    rules.OPEN.start,
    PILES,
    "game.scenes.puzzles.scene:PuzzleScene",
    solve=solve_puzzle,
    settings=SETTINGS,
    source=Source(
        partial(puzzle, PuzzleSet.EASY), partial(lesson_puzzle, 1), puzzle, takes_a_deck=False
    ),
    counting=PUZZLES.counting,
    report=report,
    recognises_pasted=holds_a_puzzle,
    daily=DAILY,
    tile=Tile(
        Phrase("Short rows to reason out. There is always another."),
        in_lines("3H 5D 5H", 1.12),
    ),
)
