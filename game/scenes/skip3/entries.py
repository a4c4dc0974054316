"""The catalogue's entries for Classic, Open, Open's variants and the two guided games."""

from engine.cards import Rank, Suit
from engine.deck import CardOrder, distinct_cards
from engine.reasons import Phrase
from engine.skip3 import rules
from engine.skip3.coaching.costs import total_cost
from engine.skip3.coaching.hints import follow_hints
from engine.skip3.house import Level, play_house
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.par import solve_classic
from game.scenes.row.entries import GUIDE_ID, SETTINGS
from game.solitaire.deals import order_of_the_day
from game.solitaire.declaration import Daily, House, Solitaire, Source, Variant
from game.solitaire.statistics.scoring import CLASSIC_PILES, PILES
from game.storage.counting import Counting
from game.storage.settings import Setting
from game.ui.declaration import Tile, in_lines

DAILY_TAG = "#skip3-deal-"
"""What comes before the date in the copied result of a day's deal."""

_LEVELS = (
    (int(Level.EASY), Phrase("Easy")),
    (int(Level.MEDIUM), Phrase("Medium")),
    (int(Level.HARD), Phrase("Hard")),
    (0, Phrase("No house")),
)
_LEVEL_DESCRIPTIONS = {
    int(Level.EASY): Phrase("The house plays the same cards as you, and takes the first move."),
    int(Level.MEDIUM): Phrase(
        "The house plays the same cards as you, and takes the longest chain."
    ),
    int(Level.HARD): Phrase("The house plays the same cards as you, and follows the hints."),
    0: Phrase("You play alone, to leave as few piles as you can."),
}
HOUSE = House(
    Setting("house_level", int(Level.EASY), Phrase("The house"), _LEVELS),
    int(Level.MEDIUM),
    play_house,
    _LEVEL_DESCRIPTIONS,
)
OFFERED_FORCED = Setting("offered_forced", False)
"""Whether the player has been told that the game can play the forced moves."""

CLASSIC = Solitaire[rules.Position, rules.Step](
    "classic",
    Phrase("Skip-3 Classic"),
    rules.CLASSIC.start,
    CLASSIC_PILES,
    "game.scenes.skip3.classic:ClassicScene",
    solve=solve_classic,
    other_solvers=(("hints", follow_hints),),
    counting=Counting(result_of=rules.Position.final_score, every_end_stands=True),
    cost_of=total_cost,
    daily=Daily(
        Phrase("Today's deal"),
        Phrase("Play the deal"),
        "D",
        lambda store, day: order_of_the_day(day),
    ),
    house=HOUSE,
    recognises_pasted=lambda text: DAILY_TAG in text,
    settings=SETTINGS,
    tile=Tile(
        Phrase("Cards come one at a time. Leave fewer piles than the house."),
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


# These cards lead to a move of one place, a move of three places, a move that opens another, and
# finally a choice between two moves, only one of which wins.
_GUIDED_CARDS = CardOrder(distinct_cards("3C 5D 9C JH 3H 9D KH 9H"))

GUIDE = Solitaire[rules.Position, rules.Step](
    GUIDE_ID,
    Phrase("Guided game"),
    rules.CLASSIC.start,
    PILES,
    "game.scenes.skip3.guide:GuideScene",
    source=Source(lambda number: _GUIDED_CARDS, lambda: _GUIDED_CARDS, takes_a_deck=False),
    is_a_guide=True,
)

# Every way of playing this row by the rule wins. On the way, a sweeper has to make room for the
# straggler 7H.
_SWEPT_CARDS = CardOrder(distinct_cards("4D 8S 6D 8H 5D 6S 9S JS JD 9D 7H JC JH"))

SWEEPERS_GUIDE = GUIDE._replace(
    id="sweepers",
    title=Phrase("Sweepers"),
    start=rules.OPEN.start,
    scene="game.scenes.skip3.sweepers:SweepersScene",
    source=Source(lambda number: _SWEPT_CARDS, lambda: _SWEPT_CARDS, takes_a_deck=False),
)
