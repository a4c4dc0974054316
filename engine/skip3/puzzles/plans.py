"""What the generator is asked for: the idea, sizes and difficulty of each chapter and weekday."""

from typing import NamedTuple

from engine.skip3.puzzles import ideas as ideas
from engine.skip3.puzzles import unfolding as unfolding
from engine.skip3.puzzles.study import Study


class Band(NamedTuple):
    """So many puzzles, which random moves win with a chance above `low` and up to `high`."""

    puzzles: int
    piles: int
    high: float
    low: float
    is_tricky: bool = True
    """The tempting opening loses, and so does always playing from one end."""


class Plan(NamedTuple):
    idea: ideas.Idea | None
    bands: tuple[Band, ...]
    unfold: unfolding.Unfold = unfolding.any_move
    needs_idea_from: int = 52
    """From this many piles a growing row must have the idea, which seldom comes back once lost."""

    def holds_of(self, study: Study) -> bool:
        return self.idea is None or self.idea(study)


CHAPTER_PLANS = (
    Plan(
        ideas.order_matters,
        (
            # No row of four that can be lost at all is easier than 3 in 4.
            Band(1, 4, 0.75, 0.7, is_tricky=False),
            Band(1, 4, 0.7, 0.49, is_tricky=False),
            Band(4, 5, 0.49, 0.32, is_tricky=False),
            Band(2, 5, 0.32, 0.15),
            Band(2, 5, 0.32, 0.2, is_tricky=False),
        ),
    ),
    Plan(ideas.jump_over_a_step, (Band(3, 5, 0.5, 0.2, is_tricky=False), Band(7, 6, 0.2, 0.08))),
    Plan(ideas.spare_the_only_link, (Band(5, 6, 0.2, 0.07), Band(5, 7, 0.07, 0.025))),
    Plan(ideas.close_the_gap, (Band(5, 7, 0.09, 0.02), Band(5, 8, 0.02, 0.007))),
    Plan(ideas.step_or_jump, (Band(5, 8, 0.03, 0.006), Band(5, 9, 0.006, 0.0015))),
    Plan(
        ideas.one_card_travels,
        (Band(5, 9, 0.012, 0.002), Band(5, 10, 0.002, 2e-4)),
        unfolding.mostly_by_one_card,
        needs_idea_from=3,
    ),
    Plan(ideas.let_a_move_wait, (Band(5, 11, 0.003, 2e-4), Band(5, 12, 2e-4, 1e-5))),
    Plan(
        ideas.rare_suit_first,
        (Band(5, 13, 4e-4, 3e-5), Band(5, 14, 3e-5, 2e-6)),
        unfolding.ending_without_a_suit,
        needs_idea_from=12,
    ),
    Plan(
        ideas.keep_a_rank_for_last,
        (Band(5, 15, 5e-5, 2e-6), Band(5, 16, 2e-6, 1e-7)),
        unfolding.ending_on_one_rank,
        needs_idea_from=3,
    ),
    Plan(
        ideas.one_card_ends_on_top,
        (Band(5, 17, 3e-6, 1e-7), Band(5, 18, 1e-7, 0)),
        needs_idea_from=8,
    ),
)

DAILY_WEEKS = 104
WEEK_PLAN = Plan(
    None,
    (
        Band(1, 6, 0.4, 0.07, is_tricky=False),
        Band(1, 7, 0.07, 0.025),
        Band(1, 8, 0.025, 0.008),
        Band(1, 9, 0.008, 0.0025),
        Band(1, 10, 0.0025, 0.0006),
        Band(1, 12, 0.0006, 1e-4),
        Band(1, 14, 1e-4, 1e-6),
    ),
)
