"""What the end of a Classic game says about its result."""

from game.wording import counted


def rating(piles: int, par: int | None, hints_score: int | None) -> tuple[str, str]:
    """A headline and a paragraph, as far as the solver's answers have come."""
    headline = counted(piles, "pile")
    if par is None:
        return headline, "No move is left."
    if piles == par:
        headline, detail = f"{headline}: par!", "Nobody could have done better with this deal."
    else:
        headline += f": {piles - par} over par"
        detail = f"Par is {par}, but par knows the order of the deck."
    if hints_score is not None:
        lead = hints_score - piles
        outcome = f"you beat them by {lead}" if lead > 0 else f"they beat you by {-lead}"
        detail += f"\nThe hints, which never peek, leave {counted(hints_score, 'pile')}: "
        detail += f"{outcome if lead else 'a tie'}."
    return headline, detail
