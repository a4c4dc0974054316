"""Home, as the catalogue lists it."""

from typing import TYPE_CHECKING

from engine.reasons import Phrase
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.scenes.home.scene import HomeScene


def _scene() -> "type[HomeScene]":
    from game.scenes.home.scene import HomeScene

    return HomeScene


HOME = Screen("home", Phrase("Home"), _scene)
