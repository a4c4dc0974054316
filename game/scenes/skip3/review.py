"""Turns the analysis of a finished Classic or Open game into notes for the review screen."""

from collections.abc import Sequence

from engine.skip3.coaching.costs import Choice
from engine.skip3.coaching.open_review import Remark
from engine.skip3.rules import Step
from game.solitaire.review.chart import Note, Notes, Rating
from game.words import tr, tr_n, tr_statement


def comparison(piles: int, hinted: int, par: int | None) -> str:
    """Return sentences that compare the `piles` left with two other ways to play the same deal.

    `hinted` is the score from following every hint. `par` is the fewest piles that the deal
    allows, or None if the solver has not found it.
    """
    if piles == par:
        return tr_n(
            "You left {count} pile, and nobody could do better with this deal.",
            "You left {count} piles, and nobody could do better with this deal.",
            piles,
        )
    scores = tr_n(
        "You left {count} pile. Taking every hint would have left {hinted}.",
        "You left {count} piles. Taking every hint would have left {hinted}.",
        piles,
        hinted=hinted,
    )
    if par is None:
        return scores
    best = tr("Someone who knew the order of the deck could get down to {par}.", par=par)
    return f"{scores} {best}"


def classic_notes(scores: str, moves: Sequence[Choice]) -> Notes[Step]:
    """Return a note on each of `moves` that was not forced, with `scores` as the summary."""
    choices = [move for move in moves if move.options > 1]
    costliest = max(choices, key=lambda choice: choice.cost, default=None)
    notes = []
    for number, choice in enumerate(choices, start=1):
        cursor, move, _, cost, better, why = choice
        facts, text = {"number": number, "last": len(choices), "cost": cost}, tr_statement(why)
        grade = Rating.MISTAKE if choice.is_mistake else Rating.GOOD
        if choice.is_mistake and choice is costliest:
            title = tr("Choice {number} of {last} mattered most: about {cost:.1f} piles", **facts)
        elif choice.is_mistake:
            title = tr("Choice {number} of {last} cost about {cost:.1f} piles", **facts)
        elif choice.matters:
            grade = Rating.UNSURE
            title = tr("Choice {number} of {last}: a better move was hard to see", **facts)
        elif better:
            title = tr("Choice {number} of {last} was fine", **facts)
            text = tr(
                "{card.label} onto {onto.label} was a shade better, but not enough to matter.",
                **better._asdict(),
            )
            better = None
        else:
            title = tr("Choice {number} of {last}: none was better", **facts)
        notes.append(Note[Step](cursor, move, grade, cost, title, text, better))
    legend = {
        Rating.GOOD: tr("Good choice"),
        Rating.UNSURE: tr("Hard to see"),
        Rating.MISTAKE: tr("Mistake"),
    }
    measure = tr("Piles that each choice cost, on average")
    return Notes(notes, measure, legend, scores, charts_costs=True)


def open_notes(remarks: Sequence[Remark]) -> Notes[Step]:
    notes = []
    for remark in remarks:
        grade, title, text = _judged(remark)
        cursor, move, _, after, better, is_exact = remark
        notes.append(Note[Step](cursor, move, grade, after, title, text, better, is_exact))
    legend = {
        Rating.GOOD: tr("Lost nothing"),
        Rating.MISTAKE: tr("Mistake"),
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
