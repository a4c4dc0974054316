"""The one loop: events, update, draw. It is the Host that scenes and dialogs talk to."""

import time
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from engine.deck import CardOrder
from game.catalogue import CATALOGUE, screen_or_home, solitaires
from game.desktop import crash
from game.desktop.errors import RefusalError
from game.desktop.input import InputFilter, TextInput
from game.desktop.keys import chord
from game.desktop.screen_reader import ASKED
from game.desktop.sound import Cue, Speaker
from game.desktop.window import Window
from game.dialogs import openers
from game.scenes.home.entries import HOME
from game.solving.answers import Answers
from game.solving.questions import Question, T
from game.storage.settings import SCREEN, SOUND
from game.storage.store import Store
from game.ui.actions import Action
from game.ui.appearance import Appearance
from game.ui.canvas import Canvas
from game.ui.dialog import Message
from game.ui.frame import Frame
from game.ui.host import Entry
from game.ui.layer import Layer
from game.ui.palette import FELT, FELT_EDGE
from game.ui.scene import Scene
from game.ui.status import StatusLine
from game.ui.text_size import text_size_actions
from game.words import tr

if TYPE_CHECKING:
    from game.ui.narrator import Narrator

FRAME_SECONDS = 1 / 60
# `event.wait` polls every millisecond, so the loop sleeps by itself: lightly while the player
# is about, and deeply once they have been away for a moment.
_LIGHT_SLEEP, _DEEP_SLEEP, _AWAY_SECONDS = 0.012, 0.05, 1.5
_LONGEST_STEP = 0.1
_RETRY_SAVING_SECONDS = 2


class App:
    def __init__(self, window: Window, store: Store, answers: Answers) -> None:
        self.window = window
        self.store = store
        self.answers = answers
        self.settings = store.settings
        self.catalogue: Mapping[str, Entry] = CATALOGUE
        self.status = StatusLine(partial(self.sound, Cue.REFUSAL))
        self._appearance = Appearance(window, self.settings)
        self.theme = self._appearance.theme
        self.dialogs: list[Layer] = []
        self._frame: Frame | None = None
        self._speaker = Speaker()
        self._is_untold = False
        self._input = InputFilter()
        self._text_input = TextInput()
        self.running = self._has_focus = True
        self.is_busy = False
        self._now = self._last_active = self._retried_at = 0.0
        self._needs_frame = True
        self._canvas: Canvas | None = None

    @property
    def frame(self) -> Frame:
        assert self._frame, "no screen has been shown yet"
        return self._frame

    @property
    def top(self) -> Layer:
        return self.dialogs[-1] if self.dialogs else self.frame

    # The Host.

    @property
    def scene(self) -> Scene:
        return self.frame.scene

    @property
    def is_double_click(self) -> bool:
        return self._input.double_click

    def show(self, screen: str, order: CardOrder | None = None) -> None:
        self.switch_to(self.catalogue[screen].open(self, order))

    def go_home(self) -> None:
        self.show(HOME.id)

    def switch_to(self, scene: Scene) -> None:
        self.dialogs.clear()
        self.answers.withdraw()
        if self._frame:
            self.scene.leave()
        self.status.hush()
        self._frame = Frame(self, scene, self._open_menu, partial(openers.help_action, self))
        self._needs_frame = True
        self.theme = self.frame.scrolled(self._appearance.theme)
        scene.enter()
        self.settings[SCREEN] = scene.screen

    def open_dialog(self, dialog: Layer) -> None:
        self.top.let_go()
        self.answers.withdraw()
        self.dialogs.append(dialog)
        self._needs_frame = True

    def close_dialog(self, dialog: Layer) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            self.answers.withdraw()

    def open_file(self, path: Path) -> None:
        from game.dialogs.importing import open_file

        open_file(self, path)

    def ask(self, question: Question[T], use: Callable[[T], object]) -> None:
        failure = tr("The solver failed. The details are in errors.log")
        self.answers.request(question, use, partial(self.status.refuse, failure))

    def sound(self, cue: Cue) -> None:
        if self.settings[SOUND]:
            self._speaker.play(cue)

    def announce(self, news: str) -> None:
        if self.window.reader.is_listening:
            self._narrator.announce(news)

    def general_actions(self) -> list[Action]:
        is_away = self.scene.screen != HOME.id
        return [
            Action(tr("Home"), self.go_home, ("F2",), enabled=is_away),
            self.statistics_action(),
            openers.settings_action(self),
            openers.help_action(self),
            *openers.card_actions(self),
        ]

    def statistics_action(self) -> Action:
        return Action(tr("Statistics"), self._open_statistics, ("F3",))

    def _open_menu(self) -> None:
        general = [*self.general_actions(), *self.window_actions()]
        openers.open_menu(self, self.frame.off_the_bar(), general)

    def _open_statistics(self) -> None:
        from game.solitaire.statistics import Statistics

        self.open_dialog(Statistics(self, [kind for kind in solitaires() if not kind.series]))

    # The loop.

    def window_actions(self) -> list[Action]:
        """These keys work everywhere, over a dialog too."""
        return [
            Action(tr("Full screen"), self._appearance.toggle_full_screen, ("F11",)),
            Action(tr("Quit"), self.quit, ("Ctrl+Q",)),
            *text_size_actions(self.settings),
        ]

    def quit(self) -> None:
        self.top.let_go()
        self.running = False

    def run(self, screen: str | None, order: CardOrder | None, file: Path | None = None) -> None:
        """An unexpected error is logged and leads home, unless it strikes there again at once."""
        message, failed_at = None, -1.0
        while self.running:
            try:
                self.show(screen or screen_or_home(self.settings[SCREEN]), order)
                if message:
                    self.open_dialog(message)
                elif file:
                    self._open_dropped(file)
                self._loop()
            except Exception as error:
                where = crash.report(error)
                if message and self._now - failed_at < 0.2:
                    raise RefusalError(tr("Something went wrong. {where}", where=where)) from error
                message = Message(
                    self, tr("Something went wrong"), tr("Your game is kept. {where}", where=where)
                )
                screen, order, failed_at, self._frame = HOME.id, None, self._now, None

    def _loop(self) -> None:
        last = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            self.tick(pygame.event.get(), began - last)
            last = began
            if self.is_busy:
                time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))
            else:
                away = self._now - self._last_active > _AWAY_SECONDS
                time.sleep(_DEEP_SLEEP if away else _LIGHT_SLEEP)

    def tick(self, events: Iterable[Event], dt: float) -> None:
        self._now += dt
        for event in events:
            self._needs_frame, self._last_active = True, self._now
            if self._input.admits(event, self._now):
                self._handle(event)
        self._mind_the_store()
        self._text_input.switch(self.top.typing_in is not None)
        # The time that the machine spent asleep is not the solver's.
        if self.answers.collect(min(dt, 1)):
            self._needs_frame = True
            self.scene.take_answers()
        if self._has_focus and not self.dialogs:
            self._needs_frame |= self.scene.pass_time(min(dt, 1))
        if self._appearance.follow_window(dt):
            self.top.let_go()
        if self._appearance.is_resizing:
            self.is_busy = self._needs_frame = True
            return
        if self._needs_frame or self.is_busy:
            self._follow_settings()
        # Time spent asleep, or on one slow frame, must not swallow an animation.
        step = min(dt, _LONGEST_STEP if self.is_busy else FRAME_SECONDS)
        self.is_busy = not self.dialogs and self.scene.update(step)
        is_moving = self.scene.animate(step)
        self.is_busy |= is_moving
        if self.is_busy or self._needs_frame:
            self._needs_frame, self._is_untold = False, True
            self._draw()
        if self._is_untold and self.window.reader.is_listening:
            self._narrate(is_moving, dt)
        # After the drawing, so that starting the worker never delays a first frame.
        self.answers.pursue(self.scene.questions(), dt)

    def _mind_the_store(self) -> None:
        if (fault := self.store.fault) and self._now - self._retried_at > _RETRY_SAVING_SECONDS:
            self._retried_at = self._now
            self.store.retry()
            self._needs_frame |= self.store.fault != fault
        if self.store.notices:
            self.open_dialog(Message(self, tr("Saved games"), self.store.notices.pop(0)))

    def _handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self.window.invalidate()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._appearance.keep_placement()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._has_focus = False
            self.top.let_go()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._has_focus = True
        elif event.type == ASKED:
            self._narrator.answer(self.top, event.target, event.presses)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            bound = [action for action in self.window_actions() if chord(event) in action.keys]
            if bound:
                bound[0].run()
            else:
                self.top.handle(event)
        else:
            self.top.handle(event)

    def _open_dropped(self, path: Path) -> None:
        from game.dialogs.importing import open_dropped

        self.dialogs.clear()
        open_dropped(self, path)

    def _follow_settings(self) -> None:
        """Lay the screen out anew when the window, the look, the language or the scroll changes."""
        if is_new_language := self._appearance.follow_language():
            self.status.hush()
        self.frame.follow()
        if (theme := self.frame.scrolled(self._appearance.theme)) != self.theme or is_new_language:
            self.theme, self._needs_frame = theme, True
            self.scene.resized()

    @cached_property
    def _narrator(self) -> "Narrator":
        from game.ui.narrator import Narrator

        return Narrator(self.window.reader)

    def _narrate(self, is_moving: bool, dt: float) -> None:
        if self._narrator.is_time(self.top, is_moving, dt) or not self.is_busy:
            self._is_untold = False
            self._narrator.tell(self.top, bool(self.dialogs), self.status.notice, self._has_focus)

    def _draw(self) -> None:
        canvas = self._canvas = Canvas(self.theme, self._canvas)
        self.frame.draw(canvas)
        for dialog in self.dialogs[-1:]:
            dialog.draw(canvas)
        cloth = self.theme.colour(FELT), self.theme.colour(FELT_EDGE)
        self.window.present(canvas.blits, self.theme.size, cloth)
        self.window.set_title(self.scene.caption())
