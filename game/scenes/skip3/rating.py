"""What the end of a Classic game says about its result."""

from game.words import tr, tr_n


def rating(piles: int, par: int | None, hints_score: int | None) -> tuple[str, str]:
    """A headline and two lines. One stays blank until the solver has answered."""
    headline, on_par = tr_n("{count} pile", "{count} piles", piles), tr("No move is left.")
    if piles == par:
        headline = tr_n("{count} pile: par!", "{count} piles: par!", piles)
        on_par = tr("Nobody could have done better with this deal.")
    elif par is not None:
        headline = tr_n(
            "{count} pile: {over} over par",
            "{count} piles: {over} over par",
            piles,
            over=piles - par,
        )
        on_par = tr("Par is {par}, but par knows the order of the deck.", par=par)
    on_hints = "" if hints_score is None else _against_the_hints(piles, hints_score)
    return headline, f"{on_par}\n{on_hints}"


def _against_the_hints(piles: int, theirs: int) -> str:
    if piles < theirs:
        return tr_n(
            "The hints, which never peek, leave {count} pile: you beat them by {lead}.",
            "The hints, which never peek, leave {count} piles: you beat them by {lead}.",
            theirs,
            lead=theirs - piles,
        )
    if piles > theirs:
        return tr_n(
            "The hints, which never peek, leave {count} pile: they beat you by {lead}.",
            "The hints, which never peek, leave {count} piles: they beat you by {lead}.",
            theirs,
            lead=piles - theirs,
        )
    return tr_n(
        "The hints, which never peek, leave {count} pile: a tie.",
        "The hints, which never peek, leave {count} piles: a tie.",
        theirs,
    )
