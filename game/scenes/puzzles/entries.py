"""The puzzles, as the catalogue lists them."""

from datetime import date

from engine.deck import CardOrder, distinct_cards
from engine.reasons import Phrase
from engine.skip3 import rules
from engine.skip3.puzzles.solver import solve_puzzle
from game.scenes.puzzles.ladder import daily_row, puzzle
from game.scenes.puzzles.progress import PUZZLE_ID, Progress
from game.scenes.skip3.entries import SETTINGS
from game.solitaire.declaration import Daily, PuzzleSet, Solitaire
from game.solitaire.statistics.scoring import PILES
from game.ui.declaration import Tile, in_lines


def _of_the_day(day: date) -> CardOrder:
    return CardOrder(daily_row(day), daily=day.isoformat())


PUZZLE = Solitaire[rules.Position, rules.Step](
    PUZZLE_ID,
    Phrase("Puzzles"),
    rules.OPEN.start,
    PILES._replace(is_all_or_nothing=True),
    "game.scenes.puzzles.scene:PuzzleScene",
    solve=solve_puzzle,
    settings=SETTINGS,
    puzzles=PuzzleSet(puzzle, lambda store: puzzle(Progress.of(store).upcoming())),
    daily=Daily(Phrase("Today's puzzle"), Phrase("Play the puzzle"), "P", _of_the_day),
    tile=Tile(
        Phrase("100 short rows to fold into one pile, from easy to hard."),
        0.46,
        tuple(in_lines("3H 5D 5H", 1.12)),
        is_main=True,
    ),
)


def _cards(_: object) -> CardOrder:
    """The worked example, a chain, and a choice of which only one way wins."""
    return CardOrder(distinct_cards("3C 5D 9C JH 3H 9D KH 9H"))


GUIDE = Solitaire[rules.Position, rules.Step](
    "guide",
    Phrase("Guided game"),
    rules.CLASSIC.start,
    PILES,
    "game.scenes.puzzles.guide:GuideScene",
    puzzles=PuzzleSet(_cards, _cards),
)
