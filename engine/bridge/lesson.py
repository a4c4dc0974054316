"""Records each step that a CardHand takes to add and play cards, so a lesson can replay them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.bridge.hand import CardHand, HandStep
from engine.cards import Card, Suit

Task = Card | Suit
"""A task for the hand is either a card to add or a suit to play."""


class Cost(NamedTuple):
    """The number of cards that a hand visits, counted for two ways of searching.

    `with_fingers` starts each search at the suit's finger, a pointer to the suit's first card.
    `from_front` starts each search at the front of the hand.
    """

    with_fingers: int = 0
    from_front: int = 0

    def plus(self, other: "Cost") -> "Cost":
        return Cost(self.with_fingers + other.with_fingers, self.from_front + other.from_front)


class Moment(NamedTuple):
    """A snapshot of the hand just after one step of a task, with the card involved in that step.

    `step` is None in the snapshot taken as a task begins. `done` counts the tasks before this one.
    `cost` is the cost of this task so far, and `total` is the cost of all tasks so far.
    """

    done: int
    task: Task
    step: HandStep | None
    card: Card | None
    row: tuple[Card, ...]
    fingers: Mapping[Suit, Card]
    cost: Cost
    total: Cost


def watch(tasks: Iterable[Task], order: str) -> list[Moment]:
    """Carry out the tasks on a new hand, and return snapshots of the hand.

    A snapshot is taken as each task begins and after each step. Raises IllegalMoveError if a task
    adds a card that is already held, or plays from an empty hand.
    """
    moments: list[Moment] = []

    def keep(step: HandStep, card: Card | None) -> None:
        last, fingers = moments[-1], _fingers(hand)
        extra = _cost_of(step, card, last)
        cost, total = last.cost.plus(extra), last.total.plus(extra)
        moments.append(Moment(last.done, last.task, step, card, tuple(hand), fingers, cost, total))

    hand = CardHand(order, watcher=keep)
    for done, task in enumerate(tasks):
        total = moments[-1].total if moments else Cost()
        moments.append(Moment(done, task, None, None, tuple(hand), _fingers(hand), Cost(), total))
        if isinstance(task, Card):
            hand.add_card(*task)
        else:
            hand.play(task)
    return moments


def _fingers(hand: CardHand) -> dict[Suit, Card]:
    return {card.suit: card for card in map(hand.finger, Suit) if card}


def _cost_of(step: HandStep, card: Card | None, before: Moment) -> Cost:
    match step:
        case HandStep.AT_FINGER:
            return Cost(1, before.row.index(card) + 1)
        case HandStep.NO_FINGER:
            # A search from the front must visit every card to learn that the suit is missing.
            return Cost(0, len(before.row))
        case HandStep.AT_FRONT:
            return Cost(1, 0)
        case HandStep.PASSED | HandStep.STOPPED if card != before.card:
            return Cost(1, 1)
    return Cost()
