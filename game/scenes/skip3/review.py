"""Turns the analysis of a finished Classic or Open game into notes for the review screen."""

from collections.abc import Sequence

from engine.skip3.coaching.costs import Choice
from engine.skip3.coaching.open_review import Remark
from engine.skip3.rules import Step
from game.solitaire.review.chart import Note, Notes, Rating
from game.words import stated, tr, tr_n


def classic_notes(choices: Sequence[Choice]) -> Notes[Step]:
    notes, last, number = [], sum(choice.options > 1 for choice in choices), 0
    for cursor, move, options, cost, better, why in choices:
        number += options > 1
        facts, text = {"number": number, "last": last, "cost": cost}, stated(why)
        if options == 1:
            grade, title = Rating.FORCED, tr("A forced move")
            text = tr("It was the only one, so there was nothing to get wrong.")
        elif better:
            grade = Rating.MISTAKE
            title = tr("Choice {number} of {last} cost about {cost:.1f} piles", **facts)
        else:
            grade, title = Rating.GOOD, tr("Choice {number} of {last}: none was better", **facts)
        notes.append(Note[Step](cursor, move, grade, cost, title, text, better))
    legend = {
        Rating.FORCED: tr("Forced"),
        Rating.GOOD: tr("Good choice"),
        Rating.MISTAKE: tr("Costly"),
    }
    return Notes(notes, tr("Cost of each move, in expected piles"), legend)


def open_notes(remarks: Sequence[Remark]) -> Notes[Step]:
    notes = []
    for remark in remarks:
        grade, title, text = _judged(remark)
        cursor, move, _, after, better, is_exact = remark
        notes.append(Note[Step](cursor, move, grade, after, title, text, better, is_exact))
    legend = {
        Rating.GOOD: tr("Lost nothing"),
        Rating.MISTAKE: tr("Costly"),
        Rating.UNSURE: tr("Not exact"),
    }
    return Notes(notes, tr("Fewest piles in reach after each move"), legend)


def _judged(remark: Remark) -> tuple[Rating, str, str]:
    """Return the rating, title and explanation for one move of an Open game."""
    number, before, after = remark.cursor + 1, remark.before, remark.after
    if not remark.is_exact:
        found = tr_n(
            "After it the solver gets down to {count} pile, but a better line may exist.",
            "After it the solver gets down to {count} piles, but a better line may exist.",
            after,
        )
        if remark.better:
            return Rating.UNSURE, tr("Move {number} may have cost piles", number=number), found
        return Rating.UNSURE, tr("Move {number}", number=number), found
    if remark.better:
        title = tr_n(
            "Move {number} cost {count} pile",
            "Move {number} cost {count} piles",
            after - before,
            number=number,
        )
        text = tr(
            "Fewest piles in reach: {before} with the better move, {after} with yours.",
            before=before,
            after=after,
        )
        return Rating.MISTAKE, title, text
    text = tr_n("{count} pile is still in reach.", "{count} piles are still in reach.", after)
    return Rating.GOOD, tr("Move {number}", number=number), text
