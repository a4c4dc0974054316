"""What the end of a Classic game says about its result."""

from game.wording import counted


def rating(piles: int, par: int | None, hints_score: int | None) -> tuple[str, str]:
    """A headline and two lines. One stays blank until the solver has answered."""
    headline, on_par, on_hints = counted(piles, "pile"), "No move is left.", ""
    if piles == par:
        headline, on_par = f"{headline}: par!", "Nobody could have done better with this deal."
    elif par is not None:
        headline += f": {piles - par} over par"
        on_par = f"Par is {par}, but par knows the order of the deck."
    if hints_score is not None:
        lead = hints_score - piles
        outcome = f"you beat them by {lead}" if lead > 0 else f"they beat you by {-lead}"
        on_hints = f"The hints, which never peek, leave {counted(hints_score, 'pile')}: "
        on_hints += f"{outcome if lead else 'a tie'}."
    return headline, f"{on_par}\n{on_hints}"
