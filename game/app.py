"""The one loop: events, update, draw."""

import time
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame.event import Event

from engine.deck import CardOrder
from game.desktop import crash
from game.desktop.errors import RefusalError
from game.desktop.input import InputFilter
from game.desktop.sound import Speaker
from game.desktop.window import Window
from game.scenes.base import Scene
from game.scenes.registry import make_scene, scene_for
from game.screens import Screen
from game.solitaire.playthrough import AnyPlay
from game.solving.answers import Answers
from game.storage.settings import SCREEN, WINDOW_HEIGHT, WINDOW_WIDTH
from game.storage.store import Store
from game.ui.actions import Action, chord
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog, Message
from game.ui.layer import Layer
from game.ui.theme import Theme
from sprites.cache import cached

FRAME_SECONDS = 1 / 60
# `event.wait` polls every millisecond, so the loop sleeps by itself: lightly while the player
# is about, and deeply once they have been away for a moment.
_LIGHT_SLEEP, _DEEP_SLEEP, _AWAY_SECONDS = 0.012, 0.05, 1.5
_RESIZE_REST_SECONDS = 0.12
_LONGEST_STEP = 0.1


class App:
    def __init__(self, window: Window, store: Store, answers: Answers) -> None:
        self.window = window
        self.store = store
        self.answers = answers
        self.settings = store.settings
        self.speaker = Speaker(store.settings)
        self.input = InputFilter()
        self.theme = Theme.for_window(window.size)
        self.scene = Scene(self)
        self.dialogs: list[Dialog] = []
        self.running = True
        self.is_busy = False
        self._now = self._last_active = 0.0
        self._size, self._resized_at = window.size, -1.0
        self._needs_frame = True
        self._canvas: Canvas | None = None
        self._layer_at_key: Layer | None = None

    @property
    def top(self) -> Layer:
        return self.dialogs[-1] if self.dialogs else self.scene

    def show(self, screen: Screen, deal: CardOrder | None = None) -> None:
        """Go to a screen: with `deal` a new game of it, and otherwise as it was left."""
        self.switch_to(make_scene(self, screen, deal))

    def play(self, play: AnyPlay) -> None:
        self.switch_to(scene_for(self, play))

    def switch_to(self, scene: Scene) -> None:
        self.dialogs.clear()
        self.answers.withdraw()
        self.scene.leave()
        self.scene = scene
        scene.enter()
        self.settings[SCREEN] = scene.screen.value
        self._needs_frame = True

    def open_dialog(self, dialog: Dialog) -> None:
        self.top.let_go()
        self.answers.withdraw()
        self.dialogs.append(dialog)
        self._needs_frame = True

    def close_dialog(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            self.answers.withdraw()

    def window_actions(self) -> list[Action]:
        """These keys work everywhere, over a dialog too."""
        return [
            Action("Full screen", self.window.toggle_full_screen, ("F11",)),
            Action("Quit", self.quit, ("Ctrl+Q",)),
        ]

    def quit(self) -> None:
        self.running = False

    def run(self, screen: Screen, deal: CardOrder | None) -> None:
        """An unexpected error is logged and leads home, unless it strikes there again at once."""
        message, failed_at = None, -1.0
        while self.running:
            try:
                self.show(screen, deal)
                if message:
                    self.open_dialog(message)
                self._loop()
            except Exception as error:
                where = crash.report(error)
                if message and self._now - failed_at < 0.2:
                    raise RefusalError(f"Something went wrong. {where}") from error
                message = Message(self, "Something went wrong", f"Your game is kept. {where}")
                screen, deal, failed_at, self.scene = Screen.HOME, None, self._now, Scene(self)

    def _loop(self) -> None:
        last = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            self.frame(pygame.event.get(), began - last)
            last = began
            if self.is_busy:
                time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))
            else:
                away = self._now - self._last_active > _AWAY_SECONDS
                time.sleep(_DEEP_SLEEP if away else _LIGHT_SLEEP)

    def frame(self, events: Iterable[Event], dt: float) -> None:
        self._now += dt
        for event in events:
            self._needs_frame, self._last_active = True, self._now
            if self.input.admits(event, self._now):
                self._handle(event)
        if self.store.notices:
            self.open_dialog(Message(self, "Saved games", self.store.notices.pop(0)))
        if self.answers.collect():
            self._needs_frame = True
            self.scene.take_answers()
        if self._follow_resize():
            return
        # Time spent asleep, or on one slow frame, must not swallow an animation.
        step = min(dt, _LONGEST_STEP if self.is_busy else FRAME_SECONDS)
        self.is_busy = not self.dialogs and self.scene.update(step)
        self.is_busy |= self.scene.animate(step)
        if self.is_busy or self._needs_frame:
            self._needs_frame = False
            self._draw()
        # After the drawing, so that starting the worker never delays a first frame.
        self.answers.pursue(self.scene.questions(), dt)

    def _handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self.window.invalidate()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.top.let_go()
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._layer_at_key = self.top
            bound = [action for action in self.window_actions() if chord(event) in action.keys]
            if bound:
                bound[0].run()
            else:
                self.top.handle(event)
        elif event.type == pygame.TEXTINPUT:
            # The key that opened a dialog must not also be typed into it.
            if self._layer_at_key in (None, self.top):
                self.top.handle(event)
        else:
            if event.type in (pygame.KEYUP, pygame.MOUSEBUTTONDOWN):
                self._layer_at_key = None
            self.top.handle(event)

    def _open_dropped(self, path: Path) -> None:
        self.dialogs.clear()
        try:
            self.scene.open_deck(path)
        except RefusalError as refusal:
            self.open_dialog(Message(self, "Cannot open that", str(refusal)))

    def _follow_resize(self) -> bool:
        """While the edge is dragged the last frame is stretched; at rest, all is laid out anew."""
        if self.window.size != self._size:
            self._size, self._resized_at, self.is_busy = self.window.size, self._now, True
            self.top.let_go()
            self.window.stretch()
        elif self._resized_at >= 0 and self._now - self._resized_at >= _RESIZE_REST_SECONDS:
            self._resized_at, self._needs_frame = -1.0, True
            self.theme = Theme.for_window(self._size)
            cached.clear()
            self.scene.resized()
            if not self.window.is_full_screen:
                self.settings[WINDOW_WIDTH], self.settings[WINDOW_HEIGHT] = self._size
        return self._resized_at >= 0

    def _draw(self) -> None:
        canvas = self._canvas = Canvas(self.theme, self._canvas)
        self.scene.draw(canvas)
        for dialog in self.dialogs[-1:]:
            dialog.draw(canvas)
        self.window.present(canvas)
        self.window.set_title(self.scene.caption())
