"""Explains why one move in Classic Skip-3 is better than another.

Where it can, an explanation quotes a simple figure, such as how many piles each move removes.
"""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.reasons import Phrase, Reason, Statement
from engine.skip3.coaching.hints import MoveOptions, MovePlan, hint_for
from engine.skip3.coaching.imagination import resting_rows
from engine.skip3.coaching.last_cards import FEW_CARDS, LastCards, chain_allowed, close_call
from engine.skip3.rules import Move, Position, matches
from engine.skip3.solvers.packed import NEAR, length, reachable
from engine.solving import Checkpoint, carry_on

# A clear lead is this share of the unseen cards with a move, or this many that start a chain.
_CLEAR_SHARE = 1 / 6
_CLEAR_CARDS = 3


class Merit(Reason):
    """Messages that say why a move is good. `card` and `onto` are the move it is compared with."""

    SAME_ROW = Phrase("Each move here can lead to the same row, so any of them will do.")
    FEWEST = Phrase(
        "It can end the game on {count} pile, and no move does better.",
        "It can end the game on {count} piles, and no move does better.",
    )
    FOLDS = Phrase(
        "It can fold {count} pile; {card.label} onto {onto.label} folds at most {other}.",
        "It starts a chain that folds {count} piles; "
        "{card.label} onto {onto.label} folds at most {other}.",
    )
    OPENERS = Phrase(
        "After it, {good} of {count} unseen card would have a move; "
        "after {card.label} onto {onto.label}, {other}.",
        "After it, {good} of the {count} unseen cards would have a move; "
        "after {card.label} onto {onto.label}, {other}.",
    )
    CHAINS = Phrase(
        "After it, {count} unseen card would start a chain; "
        "after {card.label} onto {onto.label}, {other} would.",
        "After it, {count} unseen cards would start a chain; "
        "after {card.label} onto {onto.label}, {other} would.",
    )
    IMAGINED = Phrase("It is close, but over many ways that the deck could fall, it does best.")
    AS_GOOD = Phrase(
        "It is as good as the hint, {card.label} onto {onto.label}, over many ways "
        "that the deck could fall."
    )


class Fault(Reason):
    """Messages that say why a move was worse than the hint. `card` and `onto` are the hint."""

    FEWEST = Phrase(
        "{card.label} onto {onto.label} can end the game on {count} pile; "
        "your move ends on {other} at best.",
        "{card.label} onto {onto.label} can end the game on {count} piles; "
        "your move ends on {other} at best.",
    )
    FOLDS = Phrase(
        "{card.label} onto {onto.label} can fold {count} pile; your move folds at most {other}.",
        "{card.label} onto {onto.label} starts a chain that folds {count} piles; "
        "your move folds at most {other}.",
    )
    OPENERS = Phrase(
        "After {card.label} onto {onto.label}, {good} of {count} unseen card would have a move; "
        "after yours, {other}.",
        "After {card.label} onto {onto.label}, {good} of the {count} unseen cards would have a "
        "move; after yours, {other}.",
    )
    CHAINS = Phrase(
        "After {card.label} onto {onto.label}, {count} unseen card would start a chain if "
        "dealt next; after your move, {other} would.",
        "After {card.label} onto {onto.label}, {count} unseen cards would start a chain "
        "if dealt next; after your move, {other} would.",
    )
    IMAGINED = Phrase(
        "Over many ways that the deck could fall, {card.label} onto {onto.label} leaves "
        "about {piles:.1f} piles fewer than your move."
    )


class Hint(NamedTuple):
    """A suggested move and the reason for it. `why` is None if the move is forced."""

    move: Move
    why: Statement | None


class _Edge(Enum):
    FOLDS = auto()
    OPENERS = auto()
    CHAINS = auto()


def explained_hint(position: Position, checkpoint: Checkpoint = carry_on) -> Hint | None:
    if len(position.pile_moves()) < 2:
        move = hint_for(position, checkpoint)
        return Hint(move, None) if move else None
    checkpoint()
    options = MoveOptions(position)
    return Hint(options.hinted.move, why_good(options, options.hinted))


def openers(position: Position) -> set[Card]:
    """Return the undealt cards that would have a move if dealt onto the row as it stands."""
    tops = position.tops
    targets = [tops[-reach] for reach in position.rules.reaches if 0 < reach <= len(tops)]
    return {card for card in position.stock if any(matches(card, top) for top in targets)}


def why_good(options: MoveOptions, plan: MovePlan) -> Statement:
    """Return why the plan's move is good, usually by comparing it with the best alternative.

    The move must be the hinted move or one that is just as good.
    """
    rivals = [move for move in options.endings if not options.keeps_to_the_hint(move)]
    if not rivals:
        return Merit.SAME_ROW.about()
    if not options.imagination.unseen:
        return Merit.FEWEST.about(count=length(plan.ending))
    position = options.position
    is_near_the_end = len(options.position.stock) <= FEW_CARDS
    if plan.move in rivals and is_near_the_end:
        return close_call(position, options.hinted.move)
    if plan.move in rivals:
        return Merit.AS_GOOD.about(**options.hinted.move._asdict())
    glance = options.imagination.at_a_glance
    rival = min(rivals, key=lambda move: min(map(glance, options.endings[move])))
    if is_near_the_end:
        return chain_allowed(position, plan.move, rival) or close_call(position, rival)
    if found := _edge(options, plan, options.plan_for(rival)):
        edge, facts = found
        return Merit[edge.name].about(**rival._asdict(), **facts)
    return Merit.IMAGINED.about()


def why_worse(options: MoveOptions, plan: MovePlan, cost: float) -> Statement:
    best = options.hinted
    cards = best.move._asdict()
    if not options.imagination.unseen:
        return Fault.FEWEST.about(**cards, count=length(best.ending), other=length(plan.ending))
    if len((position := options.position).stock) <= FEW_CARDS:
        return chain_allowed(position, best.move, plan.move) or close_call(position, best.move)
    if found := _edge(options, best, plan):
        edge, facts = found
        return Fault[edge.name].about(**cards, **facts)
    return Fault.IMAGINED.about(**cards, piles=cost)


def is_convincing(why: Statement) -> bool:
    """Return whether a reason from `why_worse` shows a difference that a player could have seen.

    Piles folded can be counted on the table. A lead in unseen cards has to be a clear one, and the
    outcome of imagined deals cannot be seen at all.
    """
    figures = {name: fact for name, fact in why.facts.items() if isinstance(fact, int)}
    if why.reason is Fault.OPENERS:
        return (figures["good"] - figures["other"]) / figures["count"] >= _CLEAR_SHARE
    if why.reason is Fault.CHAINS:
        return figures["count"] - figures["other"] >= _CLEAR_CARDS
    return why.reason not in (Fault.IMAGINED, LastCards.CLOSE)


def _edge(
    options: MoveOptions, better: MovePlan, worse: MovePlan
) -> tuple[_Edge, dict[str, int]] | None:
    """Return the simplest measure on which `better` beats `worse`, with its figures, or None."""
    unseen = options.imagination.unseen
    ours = options.folds(better)
    theirs = options.most_folds(worse.move)
    if ours > theirs:
        return _Edge.FOLDS, {"count": ours, "other": theirs}
    ours, theirs = (len(_opening(plan.ending, unseen)) for plan in (better, worse))
    if ours > theirs:
        return _Edge.OPENERS, {"count": len(unseen), "good": ours, "other": theirs}
    ours, theirs = (_chain_starters(plan.ending, unseen) for plan in (better, worse))
    if ours > theirs:
        return _Edge.CHAINS, {"count": ours, "other": theirs}
    return None


def _opening(row: int, unseen: list[int]) -> list[int]:
    return [card for card in unseen if card & reachable(row)]


def _chain_starters(row: int, unseen: list[int]) -> int:
    """Return how many unseen cards, if dealt next, could start a chain of two or more moves."""
    dealt = (row << NEAR | card for card in _opening(row, unseen))
    return sum(min(map(length, resting_rows(each))) < length(row) for each in dealt)
