"""Explains a choice in Classic when so few cards are unseen that they can be named."""

from collections.abc import Sequence
from itertools import permutations

from engine.cards import Card
from engine.reasons import Phrase, Reason, Statement
from engine.skip3.rules import Move, Position
from engine.skip3.solvers.par import ParSearch

FEW_CARDS = 3


class LastCards(Reason):
    CHAIN = Phrase(
        "Still to come: {cards}. In that order, {chain} ends on {count} pile. "
        "{rival} ends on {other} at best.",
        "Still to come: {cards}. In that order, {chain} ends on {count} piles. "
        "{rival} ends on {other} at best.",
    )
    LAST_CHAIN = Phrase(
        "The last card is {cards}. With it, {chain} ends on {count} pile. "
        "{rival} ends on {other} at best.",
        "The last card is {cards}. With it, {chain} ends on {count} piles. "
        "{rival} ends on {other} at best.",
    )
    CLOSE = Phrase("Still to come: {cards}. With those, there is little between this and {rival}.")
    MOVE = Phrase("{card.label} onto {onto.label}")
    AND_THEN = Phrase("{first}, {rest}")


def chain_allowed(position: Position, better: Move, worse: Move) -> Statement | None:
    """Return the order of the unseen cards in which `better` gains most on `worse`, and its chain.

    Return None if it gains in no order. The real order is not used.
    """
    endings = []
    for order in permutations(sorted(position.stock)):
        imagined = position._replace(stock=order)
        search = ParSearch(imagined)
        ours, theirs = (search.fewest(imagined.after(move)) for move in (better, worse))
        steps = (better, *search.line(imagined.after(better)))
        chain = [step for step in steps if isinstance(step, Move)]
        endings.append((ours - theirs, len(chain), order, chain, ours, theirs))
    *_, order, chain, ours, theirs = min(endings)
    if ours >= theirs:
        return None
    reason = LastCards.CHAIN if len(order) > 1 else LastCards.LAST_CHAIN
    facts = {"cards": _listed(order), "chain": _in_turn(chain), "rival": _in_turn([worse])}
    return reason.about(count=ours, other=theirs, **facts)


def close_call(position: Position, rival: Move) -> Statement:
    return LastCards.CLOSE.about(cards=_listed(sorted(position.stock)), rival=_in_turn([rival]))


def _listed(cards: Sequence[Card]) -> str:
    return ", ".join(card.label for card in cards)


def _in_turn(moves: Sequence[Move]) -> Statement:
    first = LastCards.MOVE.about(**moves[0]._asdict())
    return LastCards.AND_THEN.about(first=first, rest=_in_turn(moves[1:])) if moves[1:] else first
