"""The settings of every Skip-3 game, and the ids of the screens that teach the rule."""

from engine.reasons import Phrase
from game.storage.settings import Group, Setting

GUIDE_ID = "guide"
PUZZLE_ID = "puzzle"

MARK_MOVES = Setting("mark_moves", True, Phrase("Mark the piles that can move"))
AUTO_DEAL = Setting("auto_deal", True, Phrase("Deal until a move exists"))
AUTO_FORCED = Setting("auto_forced", False, Phrase("Play forced moves for me"))
SHOW_PAR = Setting("show_par", False, Phrase("Show the best possible score in Classic"))

GROWING = Setting("growing_cards", False, Phrase("Let Open's cards grow as piles go"))

SETTINGS = Group(Phrase("Skip-3"), (MARK_MOVES, AUTO_DEAL, AUTO_FORCED, SHOW_PAR, GROWING))

SHOW_UNSEEN = Setting("show_unseen", False, Phrase("Show the unseen cards"))
KNOWS_THE_RULE = Setting("knows_the_rule", False)
KNOWS_SWEEPERS = Setting("knows_sweepers", False)
