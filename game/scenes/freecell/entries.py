"""FreeCell's settings, and its entry in the catalogue of screens."""

from engine.deck_text.positions import is_position, read_position
from engine.freecell.rules import Move, Position
from engine.freecell.solver import solve_freecell
from engine.reasons import Phrase
from game.solitaire.declaration import Solitaire
from game.solitaire.statistics.scoring import CARDS
from game.storage.counting import Counting
from game.storage.settings import Group, Setting
from game.ui.declaration import Tile, in_lines

AUTO_HOME = Setting("auto_home", True, Phrase("Send cards home when it is safe"))
CLICK_TO_PLACE = Setting("click_to_place", False, Phrase("Click a card, then where it goes"))
SHOW_CLOCK = Setting("show_clock", True, Phrase("Show the clock"))

SETTINGS = Group(Phrase("FreeCell"), (AUTO_HOME, CLICK_TO_PLACE, SHOW_CLOCK))


FREECELL = Solitaire[Position, Move](
    "freecell",
    Phrase("FreeCell"),
    Position.dealt,
    CARDS,
    "game.scenes.freecell.scene:FreeCellScene",
    solve=solve_freecell,
    settings=SETTINGS,
    counting=Counting(
        win=0,
        # A dead end is no result, since the player may go back from it.
        result_of=lambda position: 0 if position.is_as_good_as_won else None,
        moves_to_come=lambda position: position.score,
        only_a_win_counts=True,
        going_back_is_free=True,
    ),
    recognises=is_position,
    read_layout=read_position,
    tile=Tile(
        Phrase("Four free cells, eight columns, and a solver at your side."),
        in_lines("TS 9D 7C 6H / 9H 8C 6D 5S / 8S 7H 5C 4D", 1.15, 0.4),
        card_share=0.42,
    ),
)
