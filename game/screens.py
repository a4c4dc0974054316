"""The screens' names. They are used on the command line and in saved games, so they are fixed."""

from enum import StrEnum


class Screen(StrEnum):
    HOME = "home"
    CLASSIC = "classic"
    OPEN = "open"
    DEAL = "deal"
    DECK = "deck"
    FREECELL = "freecell"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Screen.HOME: "Home",
    Screen.CLASSIC: "Skip-3 Classic",
    Screen.OPEN: "Skip-3 Open",
    Screen.DEAL: "Four-player deal",
    Screen.DECK: "FreeCell deck",
    Screen.FREECELL: "FreeCell",
}
