"""FreeCell's own settings."""

from engine.reasons import Phrase
from game.storage.settings import Group, Setting

AUTO_HOME = Setting("auto_home", True, Phrase("Send cards home when it is safe"))
CLICK_TO_PLACE = Setting("click_to_place", False, Phrase("Click a card, then where it goes"))
SHOW_CLOCK = Setting("show_clock", True, Phrase("Show the clock"))

SETTINGS = Group(Phrase("FreeCell"), (AUTO_HOME, CLICK_TO_PLACE, SHOW_CLOCK))
