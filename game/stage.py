"""What is in the window: one scene, the dialogs over it, and the status line."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from game import catalogue
from game.desktop.sound import Cue, Sound, Speaker
from game.desktop.window.input import InputFilter, chord
from game.desktop.window.screen_reader import ASKED
from game.desktop.window.window import Window
from game.dialogs.importing import open_dropped
from game.dialogs.menu import main_menu
from game.general_actions import general_actions, text_size_actions
from game.scenes.home.entries import HOME
from game.solving.answers import Answers
from game.solving.worker import Question, T
from game.storage.settings import SCREEN, SOUND, VOLUME
from game.storage.store import Store
from game.ui.actions import Action
from game.ui.frame import Frame
from game.ui.host import Entry, ListedScene, Start
from game.ui.layer import Layer
from game.ui.scene import Scene
from game.ui.speech.narrator import Narrator
from game.ui.status import StatusLine
from game.ui.theme.appearance import Appearance
from game.words import tr


class Stage:
    """The Host that scenes and dialogs talk to. `ui/host.py` describes those methods."""

    def __init__(self, window: Window, store: Store, answers: Answers) -> None:
        self.store = store
        self.answers = answers
        self.settings = store.settings
        self.catalogue: Mapping[str, Entry] = catalogue.CATALOGUE
        self.deck_screen = catalogue.DECK_SCREEN
        self.status = StatusLine(partial(self.sound, Cue.REFUSAL))
        self.appearance = Appearance(window, self.settings)
        self.theme = self.appearance.theme
        self.input = InputFilter()
        self.narrator = Narrator(window.reader)
        self.dialogs: list[Layer] = []
        self.is_open = True
        self._frame: Frame | None = None
        self._speaker = Speaker()

    @property
    def frame(self) -> Frame:
        assert self._frame, "no screen has been shown yet"
        return self._frame

    @property
    def top(self) -> Layer:
        """The layer that takes the input: the last dialog opened, or else the scene's frame."""
        return self.dialogs[-1] if self.dialogs else self.frame

    @property
    def scene(self) -> Scene:
        return self.frame.scene

    @property
    def is_double_click(self) -> bool:
        return self.input.double_click

    @property
    def has_dialog(self) -> bool:
        return bool(self.dialogs)

    def scene_class(self, screen: str) -> type[ListedScene]:
        found: type[ListedScene] = catalogue.load(catalogue.CATALOGUE[screen].scene)
        return found

    def show(self, screen: str, start: Start = None) -> None:
        self.switch_to(self.scene_class(screen).opened(self, screen, start))

    def go_home(self) -> None:
        self.show(HOME.id)

    def switch_to(self, scene: Scene) -> None:
        self.dialogs.clear()
        self.answers.withdraw()
        if self._frame:
            self.scene.leave()
        self.status.hush()
        self._frame = Frame(self, scene, self._open_menu)
        self.theme = self.appearance.theme
        self.settings.on_choice = scene.follow_settings
        scene.enter()
        self.settings[SCREEN] = scene.screen

    def drop_scene(self) -> None:
        """Forget a scene that has raised an error, without running any more of its code."""
        self._frame = None

    def open_dialog(self, dialog: Layer) -> None:
        self.top.let_go()
        self.answers.withdraw()
        self.dialogs.append(dialog)

    def close_dialog(self, dialog: Layer) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            self.answers.withdraw()

    def ask(self, question: Question[T], use: Callable[[T], object]) -> None:
        failure = tr("The solver failed. The details are in errors.log")
        self.answers.request(question, use, partial(self.status.refuse, failure))

    def sound(self, cue: Cue, step: int = 0) -> None:
        if self.settings[SOUND]:
            self._speaker.play(Sound(cue, step, self.settings[VOLUME] / 100))

    def announce(self, news: str) -> None:
        self.narrator.announce(news)

    def general_actions(self) -> list[Action]:
        return general_actions(self)

    def window_actions(self) -> list[Action]:
        """Return the actions whose keys work everywhere, over a dialog too."""
        return [
            Action(tr("Full screen"), self.appearance.toggle_full_screen, ("F11",)),
            Action(tr("Quit"), self.quit, ("Ctrl+Q",)),
            *text_size_actions(self.settings),
        ]

    def quit(self) -> None:
        self.top.let_go()
        self.is_open = False

    def handle(self, event: Event) -> None:
        """Pass an event to whatever it is meant for."""
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.appearance.keep_placement()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.top.let_go()
        elif event.type == ASKED:
            self.narrator.answer(self.top, event.target, event.presses)
        elif event.type == pygame.DROPFILE:
            self.dialogs.clear()
            open_dropped(self, Path(event.file))
        elif event.type == pygame.KEYDOWN and (action := self._window_action(chord(event))):
            action.run()
        else:
            self.top.handle(event)

    def follow_appearance(self) -> None:
        """Lay the screen out anew if the window, the look or the language changed."""
        if is_new_language := self.appearance.follow_language():
            self.status.hush()
        if (theme := self.appearance.theme) != self.theme or is_new_language:
            self.theme = theme
            self.scene.resized()

    def _window_action(self, key: str) -> Action | None:
        return next((action for action in self.window_actions() if key in action.keys), None)

    def _open_menu(self) -> None:
        full_screen, *others = self.window_actions()
        own = [*self.scene.menu(), full_screen]
        general = [*self.general_actions(), *others]
        listed = [action.keys for action in own + general]
        own = [action for action in self.frame.off_the_bar() if action.keys not in listed] + own
        self.open_dialog(main_menu(self, own, general))
