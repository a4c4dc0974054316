"""Skip-3's settings, and the catalogue entries for Classic, Open and Open's variants."""

from functools import partial

from engine.cards import Rank, Suit
from engine.deck import CardOrder
from engine.reasons import Phrase
from engine.skip3 import rules
from engine.skip3.coaching.hints import follow_hints
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.par import solve_classic
from game.solitaire.counting import Counting
from game.solitaire.deals import order_of_the_day
from game.solitaire.declaration import Daily, Solitaire, Source, Variant
from game.solitaire.statistics.scoring import PILES
from game.storage.settings import Group, Setting
from game.ui.declaration import Tile, in_lines

MARK_MOVES = Setting("mark_moves", True, Phrase("Mark the piles that can move"))
AUTO_DEAL = Setting("auto_deal", True, Phrase("Deal until a move exists"))
AUTO_FORCED = Setting("auto_forced", False, Phrase("Play forced moves for me"))
SHOW_PAR = Setting("show_par", False, Phrase("Show the best possible score in Classic"))

GROWING = Setting("growing_cards", False, Phrase("Let Open's cards grow as piles go"))

SETTINGS = Group(Phrase("Skip-3"), (MARK_MOVES, AUTO_DEAL, AUTO_FORCED, SHOW_PAR, GROWING))

SHOW_UNSEEN = Setting("show_unseen", False)
KNOWS_THE_RULE = Setting("knows_the_rule", False)
KNOWS_SWEEPERS = Setting("knows_sweepers", False)


CLASSIC = Solitaire[rules.Position, rules.Step](
    "classic",
    Phrase("Skip-3 Classic"),
    rules.CLASSIC.start,
    PILES._replace(is_judged=True),
    "game.scenes.skip3.classic:ClassicScene",
    solve=solve_classic,
    other_solvers=(("hints", follow_hints),),
    # This deal offers choices early, and ends well for most ways of playing it.
    source=Source(first=partial(CardOrder.shuffled, 288)),
    daily=Daily(
        Phrase("Today's deal"),
        Phrase("Play the deal"),
        "D",
        "CARD",
        lambda store, day: order_of_the_day(day),
    ),
    settings=SETTINGS,
    tile=Tile(
        Phrase("Cards come one at a time. Leave as few piles as you can."),
        in_lines("3C 5D 9S 3H", 1.12),
        has_arrow=True,
    ),
)
OPEN = Solitaire[rules.Position, rules.Step](
    "open",
    Phrase("Skip-3 Open"),
    rules.OPEN.start,
    PILES,
    "game.scenes.skip3.open:OpenScene",
    solve=solve_open,
    variant=Variant(
        "open",
        Phrase("Open"),
        Phrase("A pile moves 1 or 3 places to the left. One pile wins."),
    ),
    settings=SETTINGS,
    tile=Tile(
        Phrase("All face up, from 20 cards to 52. With a plan, nearly every deal is won."),
        in_lines("7S 2H 9C 4D 8H / 6D TC 3S 2C 9H", 1.1, 1.52),
        card_share=0.28,
    ),
)


def _variant(
    game: str, variant_rules: rules.Rules, title: Phrase, short_title: Phrase, rule: Phrase
) -> Solitaire[rules.Position, rules.Step]:
    win = variant_rules.winning_piles
    return OPEN._replace(
        id=game,
        title=title,
        start=variant_rules.start,
        scoring=PILES._replace(bins=PILES.bins[win - 1 :]),
        counting=Counting(win),
        tile=None,
        variant=Variant(OPEN.id, short_title, rule),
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


def _short_deck(ranks: int) -> Solitaire[rules.Position, rules.Step]:
    assert OPEN.variant
    return OPEN._replace(
        id=f"open-{ranks}",
        start=rules.OPEN._replace(ranks=ranks).start,
        tile=None,
        variant=OPEN.variant._replace(cards=ranks * len(Suit), is_listed=ranks in _LADDER),
    )


_LADDER = (5, 7, 10)
SHORT_DECKS = {ranks: _short_deck(ranks) for ranks in range(4, len(Rank))}
SIZES = (*(SHORT_DECKS[ranks] for ranks in _LADDER), OPEN)
"""The sizes of Open that lead up to the whole deck."""
