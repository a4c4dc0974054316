"""The Skip-3 games, as the catalogue lists them."""

from typing import TYPE_CHECKING

from engine.reasons import Phrase
from engine.skip3 import rules
from game.scenes.skip3.coach import ClassicCoach, OpenCoach
from game.scenes.skip3.settings import SETTINGS
from game.scenes.skip3.solvers import follow_hints, solve_classic, solve_open
from game.solitaire.kind import Daily, Family, Kind
from game.solitaire.numbers import order_of_the_day
from game.solitaire.scoring import OVER_PAR, PILES
from game.ui.tile import Tile, in_lines

if TYPE_CHECKING:
    from game.scenes.skip3.classic import ClassicScene
    from game.scenes.skip3.open import OpenScene


def _classic_scene() -> "type[ClassicScene]":
    from game.scenes.skip3.classic import ClassicScene

    return ClassicScene


def _open_scene() -> "type[OpenScene]":
    from game.scenes.skip3.open import OpenScene

    return OpenScene


CLASSIC = Kind[rules.Position, rules.Step](
    "classic",
    Phrase("Skip-3 Classic"),
    rules.CLASSIC.start,
    PILES._replace(figures=(*PILES.figures, OVER_PAR), is_judged=True),
    _classic_scene,
    solve=solve_classic,
    other_solvers=(("hints", follow_hints),),
    coach=ClassicCoach,
    first_deal=288,
    daily=Daily(Phrase("Today's deal"), Phrase("Play the deal"), order_of_the_day),
    settings=SETTINGS,
    tile=Tile(
        Phrase("Cards come one at a time. Leave as few piles as you can."),
        0.46,
        tuple(in_lines("3C 5D 9S 3H", 1.12)),
        is_main=True,
        has_arrow=True,
    ),
)
OPEN = Kind[rules.Position, rules.Step](
    "open",
    Phrase("Skip-3 Open"),
    rules.OPEN.start,
    PILES,
    _open_scene,
    solve=solve_open,
    coach=OpenCoach,
    family=Family(
        "open",
        Phrase("Open"),
        Phrase("A pile moves 1 or 3 places to the left. One pile wins."),
    ),
    settings=SETTINGS,
    tile=Tile(
        Phrase("All 52 face up. With a plan, nearly every deal is won."),
        0.28,
        tuple(in_lines("7S 2H 9C 4D 8H / 6D TC 3S 2C 9H", 1.1, 1.52)),
        is_main=True,
    ),
)


def _variant(
    game: str, variant: rules.Rules, title: Phrase, short_title: Phrase, rule: Phrase
) -> Kind[rules.Position, rules.Step]:
    win = variant.winning_piles
    return OPEN._replace(
        id=game,
        title=title,
        start=variant.start,
        scoring=PILES._replace(win=win, bins=PILES.bins[win - 1 :]),
        tile=None,
        family=Family(OPEN.id, short_title, rule),
    )


REVENGE = _variant(
    "revenge",
    rules.REVENGE,
    Phrase("Skip-3 Revenge"),
    Phrase("Revenge"),
    Phrase(
        "As Open, but the goal card may never be covered, so it must end on top of the one pile."
    ),
)
RELAXED = _variant(
    "relaxed",
    rules.RELAXED,
    Phrase("Skip-3 Relaxed"),
    Phrase("Relaxed"),
    Phrase("A pile moves 1 or 3 places to the left or to the right. One pile wins."),
)
SKIDOO = _variant(
    "skidoo",
    rules.SKIDOO,
    Phrase("23 Skidoo"),
    Phrase("Skidoo"),
    Phrase(
        "A pile moves 2 or 3 places to the left, so the last two can never meet. Two piles win."
    ),
)
