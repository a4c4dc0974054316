"""The four-player deal's own settings, and where it keeps its state."""

from typing import Any

from engine.reasons import Phrase
from game.storage.settings import SPEEDS, Group, Setting

FINGERS = Setting("fingers", False, Phrase("Show each hand's fingers"))
DEALING_SPEED = Setting("deal_speed", "normal", Phrase("Dealing speed"), SPEEDS)
SITTING: Setting[dict[str, Any]] = Setting("deal_screen", {})

SETTINGS = Group(Phrase("Four-player deal"), (FINGERS, DEALING_SPEED))
