"""The shared cache of drawn surfaces.

The limit is in bytes rather than entries, because the surfaces grow with the window.
"""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")

# This budget is enough for a full table of cards in a 4K window.
BUDGET_BYTES = 96 * 2**20


class SurfaceCache:
    """A decorator that caches the surfaces that drawing functions return.

    When the surfaces exceed `budget` bytes, the least recently used are dropped.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes_held = 0

    def __call__(self, draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        @functools.wraps(draw)
        def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            surface = self._surfaces.get(key)
            if surface is None:
                surface = draw(*args, **kwargs)
                self._keep(key, surface)
            else:
                self._surfaces.move_to_end(key)
            return surface

        return remembered

    def clear(self) -> None:
        self._surfaces.clear()
        self.bytes_held = 0

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self.bytes_held += _bytes(surface)
        while self.bytes_held > self._budget:
            self.bytes_held -= _bytes(self._surfaces.popitem(last=False)[1])


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height()


cached = SurfaceCache(BUDGET_BYTES)
