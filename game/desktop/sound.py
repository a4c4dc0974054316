"""Quiet sounds, synthesised when first heard. With no audio device, silence."""

import math
import random
from array import array
from collections.abc import Iterator
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pygame.mixer import Sound

RATE = 22050
_VOLUME = 0.16


class _Note(NamedTuple):
    """A tone that dies away, mixed with `rustle` (0 to 1) of soft noise."""

    start: float
    seconds: float
    hertz: float
    rustle: float = 0


class Cue(Enum):
    DEAL = (_Note(0, 0.07, 520, rustle=0.93),)
    DROP = (_Note(0, 0.09, 185, rustle=0.45),)
    REFUSAL = (_Note(0, 0.12, 233), _Note(0.09, 0.18, 185))
    WIN = tuple(_Note(0.11 * n, 0.6, hertz) for n, hertz in enumerate((523, 659, 784, 1047)))


def samples(cue: Cue) -> "array[int]":
    """16-bit mono."""
    mixed = [0.0] * round(RATE * max(note.start + note.seconds for note in cue.value) + 1)
    for note in cue.value:
        for index, value in enumerate(_wave(note), start=int(note.start * RATE)):
            mixed[index] += value
    return array("h", (round(value * _VOLUME * 32767) for value in mixed))


def _wave(note: _Note) -> Iterator[float]:
    chance, noise, length = random.Random(0), 0.0, int(note.seconds * RATE)
    for index in range(length):
        noise += (chance.uniform(-1.6, 1.6) - noise) * 0.4
        tone = math.sin(math.tau * note.hertz * index / RATE)
        # A 3 ms rise, and a fall to nothing, keep the ends from clicking.
        envelope = min(1, index / (0.003 * RATE)) * (1 - index / length) ** 3
        yield envelope * (tone + (noise - tone) * note.rustle)


class Speaker:
    """The device is opened for the first sound, never at launch."""

    def __init__(self) -> None:
        self._sounds: dict[Cue, Sound] = {}
        self._is_silent = False

    def play(self, cue: Cue) -> None:
        if self._is_silent:
            return
        try:
            if cue not in self._sounds:
                import pygame.mixer

                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                self._sounds[cue] = pygame.mixer.Sound(buffer=samples(cue).tobytes())
            self._sounds[cue].play()
        except (ImportError, RuntimeError):  # pygame.error is a RuntimeError
            self._is_silent = True
