"""The colour palettes.

Code names a colour by its purpose, such as `Ink.WARNING`. A palette maps each `Ink` to RGB values.
"""

from collections.abc import Mapping
from enum import Enum, auto

from sprites.pen import Colour


class Ink(Enum):
    FELT = auto()
    FELT_EDGE = auto()
    BAR = auto()
    PANEL = auto()
    RAISED = auto()
    EDGE = auto()
    WELL = auto()
    TEXT = auto()
    MUTED = auto()
    DISABLED = auto()
    ACCENT = auto()
    ON_ACCENT = auto()
    WARNING = auto()
    FOCUS = auto()


Paint = Ink | Colour
Palette = Mapping[Ink, Colour]

FELT = Ink.FELT
FELT_EDGE = Ink.FELT_EDGE
BAR = Ink.BAR
PANEL = Ink.PANEL
RAISED = Ink.RAISED
EDGE = Ink.EDGE
WELL = Ink.WELL
FOCUS = Ink.FOCUS
TEXT = Ink.TEXT
MUTED = Ink.MUTED
DISABLED = Ink.DISABLED
ACCENT = Ink.ACCENT
ON_ACCENT = Ink.ON_ACCENT
WARNING = Ink.WARNING

# These colours do not depend on the palette, because they are drawn on cards or as overlays.
MARK: Colour = (24, 108, 214)
STAR: Colour = (96, 176, 255)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SCRIM: Colour = (0, 6, 6, 150)

_GREEN: Palette = {
    FELT: (14, 86, 56),
    FELT_EDGE: (6, 50, 34),
    BAR: (7, 36, 26),
    PANEL: (13, 48, 36),
    RAISED: (28, 74, 57),
    EDGE: (52, 102, 82),
    WELL: (0, 10, 8, 84),
    TEXT: (244, 242, 232),
    MUTED: (194, 218, 205),
    DISABLED: (104, 140, 124),
    ACCENT: (242, 196, 92),
    ON_ACCENT: (44, 32, 8),
    WARNING: (255, 190, 166),
    FOCUS: WHITE,
}
PALETTES: dict[str, Palette] = {
    "green": _GREEN,
    "blue": {
        **_GREEN,
        FELT: (26, 72, 120),
        FELT_EDGE: (10, 36, 68),
        BAR: (9, 24, 46),
        PANEL: (16, 36, 64),
        RAISED: (32, 60, 98),
        EDGE: (60, 92, 134),
        MUTED: (196, 212, 234),
        DISABLED: (108, 130, 162),
    },
    "wine": {
        **_GREEN,
        FELT: (108, 30, 50),
        FELT_EDGE: (56, 12, 26),
        BAR: (38, 10, 18),
        PANEL: (54, 18, 30),
        RAISED: (86, 36, 52),
        EDGE: (126, 66, 82),
        MUTED: (232, 202, 208),
        DISABLED: (156, 112, 122),
    },
    "light": {
        FELT: (208, 222, 210),
        FELT_EDGE: (186, 204, 190),
        BAR: (236, 240, 232),
        PANEL: (250, 250, 245),
        RAISED: (226, 233, 224),
        EDGE: (150, 168, 154),
        WELL: (255, 255, 255, 90),
        TEXT: (22, 34, 28),
        MUTED: (56, 76, 66),
        DISABLED: (134, 150, 140),
        ACCENT: (118, 62, 0),
        ON_ACCENT: WHITE,
        WARNING: (146, 22, 22),
        FOCUS: (10, 30, 90),
    },
    "contrast": {
        FELT: BLACK,
        FELT_EDGE: BLACK,
        BAR: (20, 20, 20),
        PANEL: BLACK,
        RAISED: (34, 34, 34),
        EDGE: (190, 190, 190),
        WELL: (255, 255, 255, 26),
        TEXT: WHITE,
        MUTED: (235, 235, 235),
        DISABLED: (130, 130, 130),
        ACCENT: (255, 224, 0),
        ON_ACCENT: BLACK,
        WARNING: (255, 170, 150),
        FOCUS: (0, 240, 255),
    },
}
