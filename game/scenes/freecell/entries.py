"""FreeCell's settings, and its entry in the catalogue of screens."""

from engine.deck_text.positions import is_position, read_position
from engine.freecell.rules import Move, Position
from engine.freecell.solver import solve_freecell
from engine.reasons import Phrase
from game.solitaire.counting import Counting
from game.solitaire.declaration import Solitaire
from game.solitaire.statistics.scoring import CARDS
from game.storage.settings import Group, Setting
from game.ui.declaration import Tile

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
    counting=Counting(win=0, only_a_win_counts=True, undo_is_help=False, dead_end_is_final=False),
    recognises=is_position,
    read_layout=read_position,
    tile=Tile(Phrase("Four free cells, eight columns, and a solver at your side.")),
)
