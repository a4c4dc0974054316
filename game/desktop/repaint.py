"""A frame is a list of surfaces and their places, so two frames can be compared without pixels."""

from pygame import Rect, Surface

Blit = tuple[Surface, tuple[int, int], tuple[int, int, int, int]]


def changed_region(before: list[Blit], after: list[Blit]) -> Rect | None:
    """The smallest rectangle outside which two frames look the same."""
    changed = set(before) ^ set(after)
    kept_before = [blit for blit in before if blit not in changed]
    kept_after = [blit for blit in after if blit not in changed]
    if len(kept_before) != len(kept_after):
        changed.update(after)
    else:
        # The same surfaces in the same places can still have been restacked.
        changed.update(new for old, new in zip(kept_before, kept_after, strict=True) if old != new)
    rects = [Rect(corner, area[2:]) for _, corner, area in changed]
    return rects[0].unionall(rects[1:]) if rects else None
