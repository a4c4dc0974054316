"""A Skip-3 review, put into words."""

from collections.abc import Sequence

from engine.skip3.costs import Choice
from engine.skip3.review import Remark
from engine.skip3.rules import Step
from game.solitaire.notes import Grade, Note, Notes
from game.words import stated, tr, tr_n


def classic_notes(choices: Sequence[Choice]) -> Notes[Step]:
    notes, last, number = [], sum(choice.options > 1 for choice in choices), 0
    for cursor, move, options, cost, better, why in choices:
        number += options > 1
        facts, text = {"number": number, "last": last, "cost": cost}, stated(why)
        if options == 1:
            grade, title = Grade.FORCED, tr("A forced move")
            text = tr("It was the only one, so there was nothing to get wrong.")
        elif better:
            grade = Grade.MISTAKE
            title = tr("Choice {number} of {last} cost about {cost:.1f} piles", **facts)
        else:
            grade, title = Grade.GOOD, tr("Choice {number} of {last}: none was better", **facts)
        notes.append(Note[Step](cursor, move, grade, cost, title, text, better))
    legend = {
        Grade.FORCED: tr("Forced"),
        Grade.GOOD: tr("Good choice"),
        Grade.MISTAKE: tr("Costly"),
    }
    return Notes(notes, tr("Cost of each move, in expected piles"), legend)


def open_notes(remarks: Sequence[Remark]) -> Notes[Step]:
    notes = []
    for number, remark in enumerate(remarks, start=1):
        grade = (
            Grade.MISTAKE if remark.better else Grade.GOOD if remark.after == 1 else Grade.UNSURE
        )
        text = tr_n(
            "The solver can reach {count} pile.",
            "The solver can reach {count} piles.",
            remark.after,
        )
        title = tr("Move {number}", number=number)
        notes.append(
            Note[Step](remark.cursor, remark.move, grade, remark.after, title, text, remark.better)
        )
    legend = {Grade.GOOD: tr("Winnable"), Grade.MISTAKE: tr("Costly"), Grade.UNSURE: tr("Unknown")}
    return Notes(notes, tr("The solver's best result"), legend)
