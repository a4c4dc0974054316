"""What the first move of a line is for."""

from collections.abc import Sequence

from engine.freecell.rules import CELLS, HOME, Move, Position
from engine.reasons import Phrase, Reason, Statement


class Purpose(Reason):
    FREES_CARD = Phrase("That frees {card.label} to go home.")
    FREES_CELL = Phrase("That frees a cell.")
    EMPTIES_COLUMN = Phrase("That empties a column.")
    UNCOVERS = Phrase("That uncovers {card.label}, which moves next.")
    DIGS = Phrase("That digs towards {card.label}.")
    MAKES_A_PLACE = Phrase("That makes a place for {card.label}.")


def purpose_of(position: Position, line: Sequence[Move]) -> Statement | None:
    move, after = line[0], position.after(line[0])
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
