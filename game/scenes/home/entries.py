"""The home screen's entry in the catalogue of screens."""

from engine.reasons import Phrase
from game.ui.declaration import Screen

HOME = Screen("home", Phrase("Home"), "game.scenes.home.scene:HomeScene")
