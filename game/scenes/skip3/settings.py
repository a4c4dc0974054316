"""Skip-3's own settings."""

from engine.reasons import Phrase
from game.storage.settings import Group, Setting

MARK_MOVES = Setting("mark_moves", True, Phrase("Mark the piles that can move"))
AUTO_DEAL = Setting("auto_deal", True, Phrase("Deal until a move exists"))
AUTO_FORCED = Setting("auto_forced", False, Phrase("Play a move that is the only one"))
SHOW_PAR = Setting("show_par", True, Phrase("Show par during a Classic game"))

GROWING = Setting("growing_cards", False, Phrase("Let Open's cards grow as piles go"))

SETTINGS = Group(Phrase("Skip-3"), (MARK_MOVES, AUTO_DEAL, AUTO_FORCED, SHOW_PAR, GROWING))

SHOW_UNSEEN = Setting("show_unseen", False)
OFFERED_FORCED = Setting("offered_forced", False)
KNOWS_THE_RULE = Setting("knows_the_rule", False)
