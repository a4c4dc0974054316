"""The puzzles and the guided game, as the catalogue lists them."""

from engine.deck import CardOrder, distinct_cards
from engine.reasons import Phrase
from engine.skip3 import rules
from engine.skip3.puzzles.solver import solve_puzzle
from game.scenes.puzzles.collection import PUZZLE_ID, grade_of_the_day, puzzle, puzzle_of_the_day
from game.scenes.puzzles.lessons import lesson_order
from game.scenes.puzzles.progress import report
from game.scenes.skip3.entries import SETTINGS
from game.solitaire.declaration import Daily, PuzzleSet, Solitaire
from game.solitaire.playthrough import GoingBack
from game.solitaire.statistics.scoring import PILES
from game.ui.declaration import Tile, in_lines

PUZZLE = Solitaire[rules.Position, rules.Step](
    PUZZLE_ID,
    Phrase("Puzzles"),
    rules.OPEN.start,
    PILES._replace(is_all_or_nothing=True),
    "game.scenes.puzzles.scene:PuzzleScene",
    solve=solve_puzzle,
    settings=SETTINGS,
    puzzles=PuzzleSet(puzzle, lesson_order(1), report),
    going_back=GoingBack.IS_A_TRY,
    daily=Daily(
        Phrase("Today's puzzle"),
        Phrase("Play the puzzle"),
        "P",
        "PUZZLE",
        puzzle_of_the_day,
        grade_of_the_day,
        is_slow=True,
    ),
    tile=Tile(
        Phrase("Short rows that can be reasoned out, without end."),
        in_lines("3H 5D 5H", 1.12),
    ),
)

# These cards lead to a move of one place, a move of three places, a move that opens another, and
# finally a choice between two moves, only one of which wins.
_GUIDED_CARDS = CardOrder(distinct_cards("3C 5D 9C JH 3H 9D KH 9H"))

GUIDE = Solitaire[rules.Position, rules.Step](
    "guide",
    Phrase("Guided game"),
    rules.CLASSIC.start,
    PILES,
    "game.scenes.puzzles.guide:GuideScene",
    puzzles=PuzzleSet(lambda grade, number: _GUIDED_CARDS, _GUIDED_CARDS),
    going_back=GoingBack.IS_A_TRY,
)
