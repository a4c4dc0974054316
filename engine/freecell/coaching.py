"""FreeCell coaching: explains the purpose of a hinted move, and finds where a game was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.freecell.rules import CELLS, HOME, Move, Position
from engine.freecell.solver import solve_freecell
from engine.reasons import Phrase, Reason, Statement
from engine.solving import Checkpoint, Verdict, carry_on, last_winnable


class Purpose(Reason):
    FREES_CARD = Phrase("That frees {card.label} to go home.")
    FREES_CELL = Phrase("That frees a cell.")
    EMPTIES_COLUMN = Phrase("That empties a column.")
    UNCOVERS = Phrase("That uncovers {card.label}, which moves next.")
    DIGS = Phrase("That digs towards {card.label}.")
    MAKES_A_PLACE = Phrase("That makes a place for {card.label}.")


def purpose_of(position: Position, line: Sequence[Move]) -> Statement | None:
    move = line[0]
    after = position.after(line[0])
    left = after.at(move.source)
    if Move(move.source, HOME) in after.moves_home():
        return Purpose.FREES_CARD.about(card=left[-1])
    if not left and move.source not in CELLS:
        return Purpose.EMPTIES_COLUMN.about()
    for following in line[1:2]:
        mover = after.at(following.source)[-following.size]
        if following.source == move.source:
            return Purpose.UNCOVERS.about(card=mover)
        if following.target == move.target != HOME:
            return Purpose.MAKES_A_PLACE.about(card=mover)
    if not left:
        return Purpose.FREES_CELL.about()
    for later in line[1:]:
        if later.target == HOME:
            card = after.at(later.source)[-1]
            return Purpose.DIGS.about(card=card) if card in left else None
        after = after.after(later)
    return None


class Loss(NamedTuple):
    """The point at which a FreeCell game stopped being winnable.

    `winnable` counts the positions, from the start of the game, that the solver can win. `better`
    is a winning move from the last of those positions. `is_proven` says whether the solver proved
    that the next position cannot be won.
    """

    winnable: int
    better: Move | None
    is_proven: bool


def find_loss(positions: Sequence[Position], checkpoint: Checkpoint = carry_on) -> Loss:
    found = last_winnable(solve_freecell, positions, checkpoint)
    winnable, better = (found[0] + 1, next(iter(found[1].line), None)) if found else (0, None)
    is_proven = (
        winnable < len(positions)
        and solve_freecell(positions[winnable], checkpoint).verdict is Verdict.NOT_WINNABLE
    )
    return Loss(winnable, better, is_proven)
