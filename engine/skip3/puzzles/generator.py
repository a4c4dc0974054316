"""Makes the puzzles that ship, the same on every run."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations
from random import Random

from engine.cards import ALL_CARDS, Rank, Suit
from engine.skip3.puzzles.plans import CHAPTER_PLANS, WEEK_PLAN, Band, Plan
from engine.skip3.puzzles.solver import Chances
from engine.skip3.puzzles.study import Row, Study
from engine.skip3.puzzles.unfolding import pick
from engine.skip3.rules import matches

Shape = tuple[bool, ...]

_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)
_SHORT_ROW = 7
_FEWEST_TRIES, _MOST_TRIES, _LAST_TRIES = 3, 12, 12
_FIRST_WEEKS_SEED = 1000


def make_chapter(index: int, taken: set[Shape]) -> list[Row]:
    """Its puzzles, the easiest first. Their shapes are not yet in `taken`, and are added to it."""
    return _make(CHAPTER_PLANS[index], Random(index + 1), taken)


def make_week(index: int, taken: set[Shape]) -> list[Row]:
    """The daily puzzles from Monday to Sunday."""
    return _make(WEEK_PLAN, Random(_FIRST_WEEKS_SEED + index), taken)


def shape(row: Row) -> Shape:
    """Which places match which. Rows of one shape play alike, whatever their cards are called."""
    return tuple(matches(*pair) for pair in combinations(row, 2))


def looks_varied(row: Row) -> bool:
    suits = Counter(card.suit for card in row)
    return (
        len(suits) >= min(len(Suit), (len(row) + 1) // 2)
        and len({suit.is_red for suit in suits}) == 2
        and max(suits.values()) <= len(row) // 2 + 1
        and 1 <= sum(card.rank in _COURT for card in row) <= len(row) // 2
    )


def most_rows(piles: int) -> int:
    """A row that leads to more rows than this is a slog for the player, and slow for the hints."""
    return int(5 * 8**piles // 5**piles)


def _make(plan: Plan, random: Random, taken: set[Shape]) -> list[Row]:
    by_chance: dict[float, Row] = {}

    def suits(study: Study, band: Band) -> bool:
        is_new = study.chance not in by_chance and shape(study.row) not in taken
        return is_new and _is_in_band(study, band) and plan.holds_of(study)

    for band in plan.bands:
        for _ in range(band.puzzles):
            study = next(each for each in _candidates(plan, band, random) if suits(each, band))
            by_chance[study.chance] = study.row
            taken.add(shape(study.row))
    return [by_chance[chance] for chance in sorted(by_chance, reverse=True)]


def _is_in_band(study: Study, band: Band) -> bool:
    if len(study.openings) < 2 or not band.low < study.chance <= band.high:
        return False
    return not (band.is_tricky and (study.tempting_opening().wins or study.is_won_by_habit()))


def _candidates(plan: Plan, band: Band, random: Random) -> Iterator[Study]:
    """Rows without end, each grown from its last pile by taking moves back."""
    while True:
        top = pick(ALL_CARDS, random)
        row: Row | None = (top,)
        while row and len(row) < band.piles - 1:
            if band.piles <= _SHORT_ROW:
                row = plan.unfold(row, top, random)
            else:
                row = _narrowest(plan, [plan.unfold(row, top, random) for _ in range(_MOST_TRIES)])
        if row:
            rows = [plan.unfold(row, top, random) for _ in range(_LAST_TRIES)]
            yield from _studies(filter(looks_varied, rows))


def _narrowest(plan: Plan, rows: Iterable[Row]) -> Row | None:
    """A row grown blindly can be won in many ways, and so needs no idea.

    This prefers one that needs the idea already, then one with a trap, then the least choice.
    """
    rated: list[tuple[bool, bool, int, Row]] = []
    for tries, study in enumerate(_studies(rows), 1):
        lacks_idea = not plan.holds_of(study)
        if not lacks_idea or len(study.row) < plan.needs_idea_from:
            rated.append((lacks_idea, study.tempting_opening().wins, study.breadth(), study.row))
        if tries >= _FEWEST_TRIES and rated and not min(rated)[0]:
            break
    return min(rated)[-1] if rated else None


class _TooManyRowsError(Exception):
    pass


class _BoundedChances(Chances):
    def __init__(self, most: int) -> None:
        self._most = most

    def __missing__(self, row: int) -> float:
        if len(self) > self._most:
            raise _TooManyRowsError
        return super().__missing__(row)


def _studies(rows: Iterable[Row]) -> Iterator[Study]:
    for row in dict.fromkeys(rows):
        with suppress(_TooManyRowsError):
            yield Study(row, _BoundedChances(most_rows(len(row))))
