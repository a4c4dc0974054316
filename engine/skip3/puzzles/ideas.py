"""The chapters' ideas. Each says whether every way to win a winnable row needs it."""

from collections import Counter
from collections.abc import Callable

from engine.cards import Card, Suit
from engine.skip3.puzzles.study import Play, Study
from engine.skip3.rules import Move, matches

Idea = Callable[[Study], bool]


def order_matters(study: Study) -> bool:
    """Every win has one particular move, which loses if it is made at the wrong time."""

    def is_needed(move: Move) -> bool:
        return study.needs(lambda play: play.move == move)

    return any(is_needed(play.move) for play in study.plays_on_the_way() if not play.wins)


def jump_over_a_step(study: Study) -> bool:
    """At some point a step to the next pile is on offer, and only a jump wins."""

    def only_a_jump_wins(play: Play) -> bool:
        steps = [other for other in study.plays(play.before) if not other.is_jump]
        return bool(steps) and not any(step.wins for step in steps)

    return study.needs(only_a_jump_wins)


def spare_the_only_link(study: Study) -> bool:
    """A card matches just one other, and an opening move would cover that one and strand it."""
    for card in study.row:
        links = [other for other in study.row if other != card and matches(card, other)]
        if any([play.move.onto] == links and play.move.card != card for play in study.openings):
            return True
    return False


def close_the_gap(study: Study) -> bool:
    """The first move brings two matching cards within three places, and the second is that jump."""
    return all(
        second.is_jump
        and study.row.index(second.move.card) - study.row.index(second.move.onto) == 4
        for first in study.winning_plays(study.row)
        for second in study.winning_plays(first.after)
    )


def step_or_jump(study: Study) -> bool:
    """Twice or more, the pile to move can go to either place, and one of them loses."""

    def other_way_loses(play: Play) -> bool:
        others = study.plays(play.before)
        return any(other.move.card == play.move.card and not other.wins for other in others)

    return study.fewest(other_way_loses) >= 2


def let_a_move_wait(study: Study) -> bool:
    """A card that can move at once has to move, but only after half the row has gone."""

    def waits(card: Card) -> bool:
        return study.needs(lambda play: play.move.card == card) and all(
            2 * len(play.before) <= len(study.row)
            for play in study.plays_on_the_way()
            if play.wins and play.move.card == card
        )

    return any(waits(play.move.card) for play in study.openings)


def one_card_travels(study: Study) -> bool:
    """One and the same card makes at least half the moves."""

    def moves_by(card: Card) -> int:
        return study.fewest(lambda play: play.move.card == card)

    return any(2 * moves_by(card) >= len(study.row) - 1 for card in study.row)


def rare_suit_first(study: Study) -> bool:
    """One suit has fewer cards than any other, and it is the first of the four to go."""
    counts = Counter(card.suit for card in study.row)
    rare, next_rarest, *_ = sorted(Suit, key=lambda suit: counts[suit])
    if not 2 <= counts[rare] < counts[next_rarest]:
        return False
    others = set(Suit) - {rare}
    return study.needs(lambda play: {card.suit for card in play.after} == others)


def keep_a_rank_for_last(study: Study) -> bool:
    """No other rank ever covers the commonest, and the last move joins two of its cards."""
    (rank, most), *others = Counter(card.rank for card in study.row).most_common()
    if most < 3 or any(count == most for _, count in others):
        return False
    moves = (play.move for play in study.plays_on_the_way() if play.wins)
    if any(move.onto.rank is rank and move.card.rank is not rank for move in moves):
        return False
    return study.needs(lambda play: [card.rank for card in play.before] == [rank, rank])


def one_card_ends_on_top(study: Study) -> bool:
    """Only one card can finish on top, and it is not the obvious one at the right end."""

    def ends_on_top(card: Card) -> bool:
        return study.needs(lambda play: play.after == (card,))

    return any(map(ends_on_top, study.row[:-1]))
