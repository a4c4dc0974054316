"""The one loop: events, update, draw."""

import gc
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pygame
from pygame.event import Event

from engine.deals import Deal
from game.catalogue import screen_or_home
from game.desktop.errors import RefusalError, log_error
from game.desktop.folders import data_folder
from game.desktop.sdl import preferred_languages
from game.desktop.window.input import TextInput
from game.desktop.window.window import Window, start_video
from game.dialogs.importing import note_as_read, open_dropped
from game.scenes.home.entries import HOME
from game.solving.answers import Answers
from game.solving.worker import Worker
from game.stage import Stage
from game.storage.settings import SCREEN
from game.storage.store import Store
from game.ui.dialog import Message
from game.ui.drawing.canvas import Canvas
from game.ui.layer import Layer
from game.ui.scene import Activity, Elapsed
from game.ui.theme.appearance import stored_placement
from game.ui.theme.palette import FELT, FELT_EDGE
from game.words import tr, use_language

FRAME_SECONDS = 1 / 60
# `event.wait` polls every millisecond, so the loop sleeps by itself: lightly while the player
# is about, and deeply once they have been away for a moment.
_LIGHT_SLEEP = 0.012
_DEEP_SLEEP = 0.05
_AWAY_SECONDS = 1.5
_LONGEST_STEP = 0.1
_RETRY_SAVING_SECONDS = 2


def run_game(screen: str | None, order: Deal | None, file: Path | None) -> None:
    """Open the saved games and the window, and run the loop until the player quits."""
    start_video()
    # The store may have something to say before the player's own choice has been read from it.
    use_language(preferred_languages())
    with closing(Store(data_folder())) as store, closing(Answers(Worker())) as answers:
        window = Window(stored_placement(store.settings))
        App(window, Stage(window, store, answers)).run(screen, order, file)
        window.hide()


class App:
    def __init__(self, window: Window, stage: Stage) -> None:
        self.window = window
        self.stage = stage
        self.activity = Activity.RESTING
        self._text_input = TextInput()
        self._now = self._last_active = self._retried_at = 0.0
        self._canvas: Canvas | None = None
        self._drawn: Layer | None = None

    @property
    def is_busy(self) -> bool:
        """Whether the loop must run at the full frame rate."""
        return self.activity >= Activity.WAITING

    def run(self, screen: str | None, order: Deal | None, file: Path | None = None) -> None:
        """Show a screen, and loop until the player quits.

        An unexpected error is logged and leads to Home, unless it strikes there again at once.
        """
        stage = self.stage
        message = None
        failed_at = -1.0
        while stage.is_open:
            try:
                stage.show(screen or screen_or_home(stage.settings[SCREEN]), order)
                if message:
                    stage.open_dialog(message)
                elif file and order:
                    note_as_read(stage, file)
                elif file:
                    open_dropped(stage, file)
                self._loop()
            except Exception as error:
                where = log_error(error)
                if message and self._now - failed_at < 0.2:
                    raise RefusalError(tr("Something went wrong. {where}", where=where)) from error
                message = Message(
                    stage, tr("Something went wrong"), tr("Your game is kept. {where}", where=where)
                )
                screen = HOME.id
                order = None
                failed_at = self._now
                stage.drop_scene()

    def tick(self, events: Sequence[Event], dt: float) -> None:
        """Handle the events, let `dt` seconds pass, and draw a frame if anything has changed."""
        stage = self.stage
        self._now += dt
        self._handle(events)
        # After the events, so that a slow frame cannot turn a click into a hold.
        if hold := stage.input.hold(self._now):
            self._handle(hold)
        has_news = bool(events or hold) | self._mind_the_store() | self._collect_answers(dt)
        if stage.appearance.follow_window(dt):
            stage.top.let_go()
        if stage.appearance.is_resizing:
            self.activity = Activity.MOVING
            return
        if needs_frame := has_news or self.is_busy or stage.top is not self._drawn:
            stage.follow_appearance()
        self.activity = stage.scene.advance(self._elapsed(dt))
        if needs_frame or self.activity:
            stage.scene.count_help()
            self._draw()
        if stage.narrator.is_due(stage.top, self.activity, dt):
            is_dialog = bool(stage.dialogs)
            stage.narrator.tell(stage.top, is_dialog, stage.status.notice, stage.input.has_focus)
        # After the drawing, so that starting the worker never delays a first frame.
        stage.answers.pursue(stage.scene.questions(), dt)

    def _loop(self) -> None:
        last = time.perf_counter()
        while self.stage.is_open:
            began = time.perf_counter()
            self.tick(pygame.event.get(), began - last)
            last = began
            if not gc.isenabled():
                # The collector was off for the launch, whose objects it need never look through.
                gc.freeze()
                gc.enable()
            if self.is_busy:
                time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))
            else:
                away = self._now - self._last_active > _AWAY_SECONDS
                time.sleep(_DEEP_SLEEP if away else _LIGHT_SLEEP)

    def _handle(self, events: Sequence[Event]) -> None:
        for event in events:
            self._last_active = self._now
            self.window.notice(event)
            scaled = self.window.in_pixels(event)
            if self.stage.input.admits(scaled, self._now, self.window.scale):
                self.stage.handle(scaled)
                self.stage.scene.count_help()
        self._text_input.switch(self.stage.top.typing_in is not None)

    def _mind_the_store(self) -> bool:
        """Show the store's notices and retry a failed save. Returns whether its fault changed."""
        store = self.stage.store
        if (fault := store.fault) and self._now - self._retried_at > _RETRY_SAVING_SECONDS:
            self._retried_at = self._now
            store.retry()
        if store.notices:
            self.stage.open_dialog(Message(self.stage, tr("Saved games"), store.notices.pop(0)))
        return store.fault != fault

    def _collect_answers(self, dt: float) -> bool:
        # Time that the machine spent asleep must not count against the solver.
        if is_answered := self.stage.answers.collect(min(dt, 1)):
            self.stage.scene.take_answers()
        return is_answered

    def _elapsed(self, dt: float) -> Elapsed:
        motion = min(dt, _LONGEST_STEP if self.is_busy else FRAME_SECONDS)
        if self.stage.dialogs:
            return Elapsed(motion, play=0, clock=0)
        return Elapsed(motion, play=motion, clock=min(dt, 1) if self.stage.input.has_focus else 0)

    def _draw(self) -> None:
        stage = self.stage
        theme = self.stage.theme
        canvas = self._canvas = Canvas(theme, self._canvas)
        stage.frame.draw(canvas)
        for dialog in stage.dialogs[-1:]:
            dialog.draw(canvas)
        self.window.present(canvas.blits, theme.size, (theme.colour(FELT), theme.colour(FELT_EDGE)))
        self.window.set_title(stage.scene.caption())
        self._drawn = stage.top
        stage.narrator.note_change()
