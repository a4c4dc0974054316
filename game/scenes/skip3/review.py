"""Turns the analysis of a finished Classic or Open game into notes for the review screen."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.cards import Rank
from engine.skip3.coaching.costs import Choice
from engine.skip3.coaching.open_review import Remark
from engine.skip3.coaching.sweeper_rule import rule_moves
from engine.skip3.puzzles.proofs import LONGEST_PUZZLE
from engine.skip3.rules import DEAL, Move, Position, Step
from engine.skip3.solvers.sweepers import LAST_PILES
from game.scenes.row.reasoning.reasons import why_it_loses
from game.scenes.row.reasoning.why import WhyScene
from game.scenes.skip3.plan_words import purpose_in_words
from game.solitaire.review.chart import Note, Notes, Rating
from game.solitaire.screen import GameScreen
from game.ui.actions import Action
from game.ui.host import Host
from game.ui.scene import Scene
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


def classic_notes(scores: str, steps: Sequence[Step], moves: Sequence[Choice]) -> Notes[Step]:
    """Return a note on each of `moves` that was not forced, with `scores` as the summary."""
    choices = [move for move in moves if move.options > 1]
    costliest = max(choices, key=lambda choice: choice.cost, default=None)
    notes = []
    for number, choice in enumerate(choices, start=1):
        cursor, move, _, cost, better, why = choice
        facts = {"number": number, "last": len(choices), "cost": cost}
        text = tr_statement(why)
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
        title = tr("Card {number}. {title}", number=steps[:cursor].count(DEAL), title=title)
        notes.append(Note[Step](cursor, move, grade, cost, title, text, better))
    legend = {
        Rating.GOOD: tr("Good choice"),
        Rating.UNSURE: tr("Hard to see"),
        Rating.MISTAKE: tr("Mistake"),
    }
    measure = tr("Piles that each choice cost, on average")
    return Notes(notes, measure, legend, scores, charts_costs=True)


def open_notes(
    game: GameScreen[Position, Step], rank: Rank | None, remarks: Sequence[Remark]
) -> Notes[Step]:
    """Return a note on each move, and where the win was lost. `rank` is the sweepers'."""
    positions = game.playthrough.history.positions
    notes = []
    summary = ""
    win = positions[0].rules.winning_piles
    left_the_rule = list[int]()
    for remark in remarks:
        cursor, move, before, after, better, is_exact, proof = remark
        position = positions[cursor]
        actions = []
        grade, title, text = _judged(remark, win)
        by_the_rule = rule_moves(position, rank) if rank else []
        if grade is Rating.MISTAKE and move in by_the_rule:
            grade = Rating.EXCEPTION
            title = tr("Move {number} kept the rule, but here was an exception", number=cursor + 1)
        is_long = position.score > LONGEST_PUZZLE
        if before == win and is_long and by_the_rule and move not in by_the_rule:
            left_the_rule.append(cursor + 1)
            if after == win:
                grade = Rating.RISKY
                text = tr("It left the rule, but the game could still be won.")
        if proof and (proof.cause or proof.ways):
            why = partial(WhyScene, game, cursor, proof)
            actions = [Action(tr("Show why"), partial(_show, game.host, why), ("H",))]
        if proof and proof.cause:
            text = why_it_loses(position, proof)
        elif before == win < after and isinstance(better, Move):
            text = _why_it_was_better(position, move, better, rank)
        elif summary and grade is Rating.GOOD:
            grade = Rating.ALREADY_LOST
        if before == win < after:
            summary = _where_it_was_lost(remark, game.board.describe(move), left_the_rule)
        notes.append(
            Note[Step](cursor, move, grade, after, title, text, better, is_exact, (*actions,))
        )
    legend = {
        Rating.GOOD: tr("Lost nothing"),
        Rating.RISKY: tr("Left the rule"),
        Rating.EXCEPTION: tr("Exception"),
        Rating.MISTAKE: tr("Mistake"),
        Rating.UNSURE: tr("Not exact"),
    }
    return Notes(notes, tr("Fewest piles in reach after each move"), legend, summary)


def _why_it_was_better(position: Position, move: Step, better: Move, rank: Rank | None) -> str:
    """Return how a losing move stood to the rule, and what would have won."""
    wins = tr("{card.label} onto {onto.label} would have won.", **better._asdict())
    if position.score <= LAST_PILES and isinstance(move, Move):
        return " ".join((_what_could_be_seen(position, move, better), wins))
    if rank is None:
        return " ".join((wins, tr("Next time, star four sweepers and work from the right.")))
    by_the_rule = rule_moves(position, rank)
    if isinstance(move, Move) and move in by_the_rule:
        start = _what_could_be_seen(position, move, better)
    elif better in by_the_rule:
        start = tr("Here you left the rule.")
    else:
        start = tr("The rule finds no win here, so this was hard to see.")
    return " ".join((start, wins, purpose_in_words(position, better, rank)))


def _what_could_be_seen(position: Position, move: Move, better: Move) -> str:
    """Return what a move did to the move that would have won."""
    if better in position.after(move).pile_moves():
        return tr("The order mattered, which is hard to see.")
    if better.card == move.card:
        return tr("{card.label} had two places to go.", card=move.card)
    if move.onto in better:
        return tr("It covers {card.label}, which was needed.", card=move.onto)
    return tr("It puts {card.label} out of reach of {onto.label}.", **better._asdict())


def _where_it_was_lost(remark: Remark, move: str, left_the_rule: list[int]) -> str:
    facts = {"number": remark.cursor + 1, "move": move}
    if remark.is_exact:
        lost = tr("The win was lost at move {number}, {move}.", **facts)
    else:
        lost = tr("The solver finds no win after move {number}, {move}.", **facts)
    if left_the_rule in ([], [remark.cursor + 1]):
        return lost
    strayed = tr_n(
        "{count} move until then left the rule, at move {first}.",
        "{count} moves until then left the rule, the first at move {first}.",
        len(left_the_rule),
        first=left_the_rule[0],
    )
    return f"{lost} {strayed}"


def _show(host: Host, make_scene: Callable[[], Scene]) -> None:
    host.switch_to(make_scene())


def _judged(remark: Remark, win: int) -> tuple[Rating, str, str]:
    """Return the rating, title and explanation for one move of an Open game."""
    number = remark.cursor + 1
    before = remark.before
    after = remark.after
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
        title = tr("Move {number} lost the win", number=number) if before == win else title
        text = tr(
            "Fewest piles in reach: {before} with the better move, {after} with yours.",
            before=before,
            after=after,
        )
        return Rating.MISTAKE, title, text
    text = tr_n("{count} pile is still in reach.", "{count} piles are still in reach.", after)
    return Rating.GOOD, tr("Move {number}", number=number), text
