"""Puts Open's plan into sentences: which rank to keep, and what a move does for the plan."""

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import Purpose, landing_made, purpose_of
from engine.skip3.coaching.sweeper_rule import rule_moves, stuck_straggler
from engine.skip3.rules import Move, Position
from game.scenes.row.reasoning.reasons import in_a_list
from game.words import tr


def places_of(position: Position, rank: Rank) -> str:
    """Return where a rank's cards lie, in words such as "3, 8 and 11"."""
    return in_a_list([str(at) for at, top in enumerate(position.tops, start=1) if top.rank is rank])


def clue_for(position: Position, move: Move, rank: Rank) -> str:
    """Return what to look for, without naming the move."""
    purpose = purpose_of(position, move, rank)
    if purpose is Purpose.RULE:
        return tr("Work from the right: find the rightmost move that touches no sweeper.")
    if purpose is Purpose.STRAGGLER:
        straggler = stuck_straggler(position, rank)
        return tr("Stragglers first: find a way to move or sweep {card.label}.", card=straggler)
    if move in rule_moves(position, rank):
        return tr("The other cards are stuck: sweep one")
    if purpose is Purpose.LEAVE_A_STRAGGLER:
        clue = tr("Leave the straggler for now, and work from the right.")
    elif purpose is Purpose.GIVE_UP:
        clue = tr("Give a sweeper up.")
    elif purpose is Purpose.SWEEP:
        clue = tr("Sweep a pile with a sweeper.")
    elif landing := landing_made(position, move, rank):
        clue = tr("Make a landing place for {card.label}, which is stuck.", card=landing.card)
    else:
        clue = tr("Look further left.")
    if rule_moves(position, rank):
        return tr("An exception: the solver finds no win by the rule here. {clue}", clue=clue)
    return tr("An exception: every move covers a sweeper. {clue}", clue=clue)


def purpose_in_words(position: Position, move: Move, rank: Rank) -> str:
    """Return what `move` does for the plan, in terms that can be checked on the table."""
    purpose = purpose_of(position, move, rank)
    if purpose is Purpose.RULE:
        return tr("It is the rightmost move that touches no sweeper.")
    straggler = stuck_straggler(position, rank)
    if purpose is Purpose.STRAGGLER:
        return tr("It starts to clear the straggler {card.label}.", card=straggler)
    if move in rule_moves(position, rank):
        return tr("The other cards are stuck, so it sweeps {card.label}.", card=move.onto)
    if purpose is Purpose.LEAVE_A_STRAGGLER:
        return tr("As an exception, it leaves the straggler {card.label} for now.", card=straggler)
    if purpose is Purpose.GIVE_UP:
        return tr("As an exception, it gives up the sweeper {card.label}.", card=move.onto)
    if purpose is Purpose.SWEEP:
        return tr("As an exception, it sweeps {card.label}.", card=move.onto)
    if landing := landing_made(position, move, rank):
        return tr(
            "As an exception, it lets {card.label} land on {onto.label}.", **landing._asdict()
        )
    return tr("As an exception, it lies further left.")
