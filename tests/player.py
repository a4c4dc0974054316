"""Drives the game as a player does: with real pygame events, a frame at a time."""

import pygame

from engine.cards import Card
from game.app import FRAME_SECONDS, App
from game.catalogue import CATALOGUE, screen_or_home
from game.desktop.folders import data_folder
from game.desktop.window.window import Window
from game.scenes.row.board import RowBoard
from game.solving.answers import Answers
from game.stage import Stage
from game.storage.settings import SCREEN
from game.storage.store import Store
from tests.worker import SteppedWorker

MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Super": pygame.KMOD_LMETA}
KEY_NAMES = {"Esc": "escape", "Enter": "return"}


class Player:
    def __init__(self, screen=None, deal=None, size=(1280, 800), worker=None):
        window = Window()
        pygame.display.set_mode(size, pygame.RESIZABLE)
        deal = CATALOGUE[screen].numbered(deal) if isinstance(deal, int) else deal
        self.worker = worker or SteppedWorker()
        self.stage = Stage(window, Store(data_folder()), Answers(self.worker))
        self.app = App(window, self.stage)
        self.stage.show(screen or screen_or_home(self.stage.settings[SCREEN]), deal)
        self.held = False
        self.tick()

    def close(self):
        self.stage.answers.close()
        self.stage.store.close()

    @property
    def scene(self):
        return self.stage.scene

    @property
    def position(self):
        return self.scene.position

    @property
    def playthrough(self):
        return self.scene.playthrough

    @property
    def history(self):
        return self.playthrough.history

    @property
    def status(self):
        return self.stage.frame.notice.text

    @property
    def arrow(self):
        return self.scene.coach.hinted

    @property
    def texts(self):
        return [label.text for label in self.stage.top.labels()]

    @property
    def dialog(self):
        return self.stage.dialogs[-1] if self.stage.dialogs else None

    def tick(self, seconds=FRAME_SECONDS):
        self.app.tick(pygame.event.get(), seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.tick(0.1)

    def settle(self):
        """Let time pass until nothing more happens by itself."""
        for _ in range(3000):
            self.tick(0.1)
            if not self.app.is_busy:
                return
        raise AssertionError("the game never came to rest")

    def think(self):
        """Let the solver answer all that it is asked, and the game come to rest."""
        self.settle()
        while self.stage.answers.working_on:
            self.worker.work()
            self.settle()

    def send(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        self.tick()

    def key(self, *chords):
        for chord in chords:
            *held, name = chord.split("+")
            key = pygame.key.key_code(KEY_NAMES.get(name, name).lower())
            mod = sum(MODIFIERS[each] for each in held)
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=mod))
            self.send(pygame.KEYUP, key=key, mod=mod)

    def play_first_move(self):
        self.scene.propose(self.position.legal_moves()[0])
        self.tick()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def point(self, where):
        """A point from a point, a card, or a card's code."""
        if isinstance(where, str):
            where = Card.parse(where)
        if isinstance(where, Card):
            rect = self.scene.board.table.rect_of(where)
            if isinstance(self.scene.board, RowBoard):
                rect = self.scene.board.face_of(where)
            return rect.centerx, rect.top + rect.height // 10
        return where

    def move(self, where):
        self.send(pygame.MOUSEMOTION, pos=self.point(where), rel=(0, 0), buttons=(self.held, 0, 0))

    def down(self, where):
        self.held = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.point(where), button=1)

    def up(self, where):
        self.held = False
        self.send(pygame.MOUSEBUTTONUP, pos=self.point(where), button=1)

    def click(self, where, double=False):
        point = self.point(where)
        self.tick(0.5)
        for _ in range(1 + double):
            self.down(point)
            self.up(point)

    def hold(self, where):
        point = self.point(where)
        self.down(point)
        self.wait(0.7)
        self.up(point)

    def right_click(self, where):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=self.point(where), button=pygame.BUTTON_RIGHT)

    def drag(self, source, target):
        source, target = self.point(source), self.point(target)
        self.down(source)
        self.move(target)
        self.up(target)

    def widget(self, label):
        found = [widget for widget in self.stage.top.widgets() if widget.action.label == label]
        assert found, f"no {label!r} among {[w.action.label for w in self.stage.top.widgets()]}"
        return found[0]

    def press(self, label):
        self.click(self.widget(label).rect.center)

    def choose(self, label):
        """Choose a line of the menu, or of its "More actions"."""
        self.press("Menu")
        if label not in [widget.action.label for widget in self.dialog.widgets()]:
            self.press("More actions")
        self.press(label)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.wait(0.3)

    def screenshot(self, path):
        pygame.image.save(self.app.window.surface, str(path))
