"""Fits the buttons of the deal and of its lesson into one row."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.actions import Action
from game.ui.drawing.geometry import in_a_line
from game.ui.theme.measures import BUTTON_HEIGHT, Theme
from game.ui.widgets.buttons import Button, MenuItem, Widget


def squeezed_row(
    theme: Theme, actions: Sequence[Action], room: int, **anchor: tuple[int, int]
) -> list[Widget]:
    """Return one row of buttons, made narrower if need be to fit in the width `room`."""
    widths = [Button.width(theme, action) for action in actions]
    share = min(1, (room - theme.space * (len(actions) - 1)) / max(1, sum(widths)))
    widths = [int(width * share) for width in widths]
    rects = in_a_line(widths, theme.px(BUTTON_HEIGHT), theme.space, **anchor)
    return [Button(rect, action) for rect, action in zip(rects, actions, strict=True)]


def deal_buttons(
    theme: Theme, area: Rect, main: list[Action], switch: Action, others: list[Action]
) -> list[Widget]:
    """Return the `main` buttons at the left of `area`, and `switch` and `others` at the right.

    Where they do not all fit, the last of `others` give way, and then the switch. The first of
    `others` always stays.
    """
    height, room = theme.px(BUTTON_HEIGHT), area.width
    shares_a_line = area.height < 2 * height
    kept = Button.width(theme, others[0]) + theme.space if shares_a_line else 0
    left = squeezed_row(theme, main, room - kept, topleft=area.topleft)
    if left and shares_a_line:
        room = area.right - left[-1].rect.right - theme.space
    key, switch = switch.keys[0], switch if theme.shows_keys else switch._replace(keys=())
    switch_width = Button.width(theme, switch)
    for count in range(len(others), 0, -1):
        right = squeezed_row(theme, others[:count], area.width, bottomright=area.bottomright)
        first = right[0].rect
        if area.right - first.left + switch_width <= room:
            place = Rect(first.left - switch_width, first.top, switch_width, height)
            return [*left, MenuItem(place, switch, key), *right]
    return [*left, *right]
