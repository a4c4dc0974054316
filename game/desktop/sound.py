"""Synthesises the game's sound effects and plays them. With no audio device it stays silent."""

import atexit
import ctypes
import math
import os
import random
import time
from array import array
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from game.desktop import sdl

RATE = 22050
_VOLUME = 0.16
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
# Two octaves up, a sound begins to be shrill.
_HIGHEST_STEP = 14
_SIGNED_16_BIT = 0x8010
_BUFFER_SAMPLES = 512
_TOO_LATE_SECONDS = 0.5
_LONGEST_OPENING_SECONDS = 15
# This do-nothing error handler stops ALSA from printing a warning for each missing device.
_IGNORE_WARNING = ctypes.CFUNCTYPE(None)(lambda: None)
_opening = Event()


class _Note(NamedTuple):
    """One fading tone in a sound effect. `rustle` is the share of soft noise in it, from 0 to 1."""

    start: float
    seconds: float
    hertz: float
    rustle: float = 0


class Cue(Enum):
    """A sound effect, defined by the notes that make it up."""

    DEAL = (_Note(0, 0.07, 520, rustle=0.93),)
    DROP = (_Note(0, 0.09, 185, rustle=0.45),)
    CHAIN = (_Note(0, 0.05, 185, rustle=0.6), _Note(0, 0.22, 392))
    LONG_CHAIN = (*CHAIN, _Note(0.06, 0.25, 587), _Note(0.12, 0.3, 784))
    REFUSAL = (_Note(0, 0.12, 233), _Note(0.09, 0.18, 185))
    WIN = tuple(_Note(0.11 * n, 0.6, hertz) for n, hertz in enumerate((523, 659, 784, 1047)))


class Sound(NamedTuple):
    """A sound effect at a pitch and a volume."""

    cue: Cue
    step: int = 0
    """How many notes of the major scale it is raised by."""
    volume: float = 1


def samples(sound: Sound) -> "array[int]":
    """Synthesise a sound as 16-bit mono samples."""
    cue, step, volume = sound
    octaves, degree = divmod(min(step, _HIGHEST_STEP), len(_MAJOR_SCALE))
    pitch = 2 ** (octaves + _MAJOR_SCALE[degree] / 12)
    mixed = [0.0] * round(RATE * max(note.start + note.seconds for note in cue.value) + 1)
    for note in cue.value:
        for index, value in enumerate(_wave(note, pitch), start=int(note.start * RATE)):
            mixed[index] += value
            if index % 512 == 0:
                time.sleep(0)  # Yield to the main thread, so that no frame is late.
    return array("h", (round(value * volume * _VOLUME * 32767) for value in mixed))


def _wave(note: _Note, pitch: float) -> Iterator[float]:
    chance = random.Random(0)
    noise = 0.0
    length = int(note.seconds * RATE)
    for index in range(length):
        noise += (chance.uniform(-1.6, 1.6) - noise) * 0.4
        tone = math.sin(math.tau * note.hertz * pitch * index / RATE)
        # The volume fades in over 3 ms and then fades out, so the note starts and ends without a
        # click.
        envelope = min(1, index / (0.003 * RATE)) * (1 - index / length) ** 3
        yield envelope * (tone + (noise - tone) * note.rustle)


class Speaker:
    """Plays sound effects on a background thread.

    The audio device is opened when the first sound is played, not at launch. Opening can be slow:
    Windows takes 8 s to report that there is no device. pygame's mixer would block every thread for
    that time, so this class calls SDL's mixer directly.
    """

    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Sound, float]] | None = None
        self._is_silent = False

    def play(self, sound: Sound) -> None:
        """Queue a sound effect for the background thread, and return at once."""
        if self._queue is None:
            self._queue = SimpleQueue()
            tried = Event()
            _opening.set()
            # SDL must not be shut down while the thread is opening the device. So an exit waits for
            # it, unless `exit_if_opening` skips the shutdown.
            atexit.register(tried.wait, _LONGEST_OPENING_SECONDS)
            Thread(target=self._serve, args=(self._queue, tried), name="sound", daemon=True).start()
        if not self._is_silent:
            self._queue.put((sound, time.monotonic()))

    def _serve(self, queue: SimpleQueue[tuple[Sound, float]], tried: Event) -> None:
        self._is_silent = not _open_device()
        _opening.clear()
        tried.set()
        while not self._is_silent:
            sound, asked_at = queue.get()
            if time.monotonic() - asked_at < _TOO_LATE_SECONDS:
                _play(sound)


def exit_if_opening(status: int) -> None:
    """End the process at once with `status`, if the audio device is still being opened.

    An ordinary exit would wait for the device, with no window to show for it. This one runs no
    clean-up, so everything must already be saved and flushed.
    """
    if _opening.is_set():
        os._exit(status)


def _open_device() -> bool:
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_WARNING)
    try:
        mixer = sdl.mixer()
    except ImportError:
        return False
    if mixer.Mix_OpenAudioDevice(RATE, _SIGNED_16_BIT, 1, _BUFFER_SAMPLES, None, 0) < 0:
        return False
    atexit.register(mixer.Mix_CloseAudio)
    return True


def _play(sound: Sound) -> None:
    any_channel = -1
    once = 0
    to_the_end = -1
    sdl.mixer().Mix_PlayChannelTimed(any_channel, _loaded(sound)[0], once, to_the_end)


@cache
def _loaded(sound: Sound) -> tuple[ctypes.c_void_p, bytes]:
    """Return SDL's handle for a sound effect, together with its sample bytes.

    SDL plays straight from those bytes, so the cache must keep them alive.
    """
    data = samples(sound).tobytes()
    return ctypes.c_void_p(sdl.mixer().Mix_QuickLoad_RAW(data, len(data))), data
