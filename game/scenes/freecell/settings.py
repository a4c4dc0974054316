"""FreeCell's own settings."""

from engine.reasons import Phrase
from game.storage.settings import Group, Setting

AUTO_HOME = Setting("auto_home", True, Phrase("Send cards home when it is safe"))

SETTINGS = Group(Phrase("FreeCell"), (AUTO_HOME,))
