"""The text shown after a Classic game: how well it was played, and how good the deal was."""

from collections.abc import Sequence

from engine.skip3.coaching.costs import Choice
from game.words import tr, tr_n

# A game is "well played" if its choices cost fewer piles than this in all. The limit is low
# because random play, which costs about 3 piles a game, costs under 0.8 in a quarter of games.
_SMALL_COST = 0.5
_HARD_DEAL = 13


def rating(
    piles: int, par: int | None, hints_score: int | None, moves: Sequence[Choice] | None
) -> tuple[str, str]:
    """Return a headline and two lines of detail about a finished Classic game.

    `par` is the fewest piles that the deal allows, and `hints_score` is how many following the
    hints would leave. An argument is None until the solver answers, and its text is left out.
    """
    on_hints = "" if hints_score is None else _against_the_hints(piles, hints_score)
    on_par = "" if par is None else _against_par(piles, par)
    if hints_score and hints_score >= _HARD_DEAL:
        on_par = " ".join((tr("A hard deal: on most, the hints leave about 8."), on_par))
    if moves is None:
        return tr_n("{count} pile", "{count} piles", piles), f"{on_hints}\n{on_par}"
    choices = [move for move in moves if move.options > 1]
    return _headline(choices), f"{_cost(choices)} {on_hints}\n{on_par}"


def _headline(choices: Sequence[Choice]) -> str:
    good, count = sum(not choice.better for choice in choices), len(choices)
    if not choices:
        return tr("Every move was forced")
    if good == count:
        return tr_n("{count} choice, and it was good", "All {count} choices were good", count)
    if sum(choice.cost for choice in choices) < _SMALL_COST:
        return tr_n(
            "Well played: {good} of {count} choice was good",
            "Well played: {good} of {count} choices were good",
            count,
            good=good,
        )
    return tr_n(
        "{good} of {count} choice was good", "{good} of {count} choices were good", count, good=good
    )


def _cost(choices: Sequence[Choice]) -> str:
    if cost := sum(choice.cost for choice in choices):
        return tr("The rest cost about {cost:.1f} piles.", cost=cost)
    return tr("The rest was luck.")


def _against_the_hints(piles: int, theirs: int) -> str:
    if piles < theirs:
        return tr_n(
            "You left {count} pile and the hints {theirs}: you beat them.",
            "You left {count} piles and the hints {theirs}: you beat them.",
            piles,
            theirs=theirs,
        )
    if piles > theirs:
        return tr_n(
            "You left {count} pile and the hints {theirs}: they beat you.",
            "You left {count} piles and the hints {theirs}: they beat you.",
            piles,
            theirs=theirs,
        )
    return tr_n(
        "You left {count} pile, the same as the hints would.",
        "You left {count} piles, the same as the hints would.",
        piles,
    )


def _against_par(piles: int, par: int) -> str:
    if piles == par:
        return tr("That is par: nobody could have done better with this deal.")
    return tr("Par is {par}, but only for someone who knows the order of the deck.", par=par)
