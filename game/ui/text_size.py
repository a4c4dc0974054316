"""The keys that change the size of the text."""

from functools import partial

from game.storage.settings import TEXT_SIZE, Settings
from game.ui.actions import Action
from game.words import tr


def text_size_actions(settings: Settings) -> list[Action]:
    sizes = TEXT_SIZE.values
    place = sizes.index(settings[TEXT_SIZE])
    # On most keyboards the plus sign is a shifted key.
    changes = (
        (
            tr("Larger text"),
            sizes[min(place + 1, len(sizes) - 1)],
            ("+", "=", "Shift+=", "Shift++"),
        ),
        (tr("Smaller text"), sizes[max(place - 1, 0)], ("-",)),
        (tr("Normal text"), sizes[0], ("0",)),
    )
    return [
        Action(
            label,
            partial(settings.__setitem__, TEXT_SIZE, size),
            tuple(f"Ctrl+{key}" for key in keys),
            is_tucked=True,
        )
        for label, size, keys in changes
    ]
