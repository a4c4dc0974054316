"""The actions of a solitaire: starting games, undoing, hints, the bookmark and files."""

from bisect import bisect_left
from functools import partial
from typing import Generic

from engine.deck import LAST_DEAL, CardOrder
from engine.history import P, S
from game.desktop import clipboard
from game.dialogs.deal_number import deal_number_action
from game.solitaire.deals import random_order
from game.solitaire.declaration import Solitaire
from game.solitaire.new_game import NewGame
from game.solitaire.playthrough import Playthrough
from game.solitaire.review.replay import show_line
from game.solitaire.screen import GameScreen
from game.storage.settings import SHOW_TIMELINE, Setting
from game.ui.actions import Action, Place
from game.ui.widgets.buttons import Widget
from game.ui.widgets.timeline import Timeline
from game.words import tr, tr_phrase


class Controls(Generic[P, S]):
    """Builds a solitaire's menu and toolbar actions, afresh for the present position.

    A method that returns a list returns an empty one if its action does not apply to the game.
    """

    def __init__(self, screen: GameScreen[P, S]) -> None:
        self._screen = screen
        self._host, self._game, self._coach = screen.host, screen.playthrough, screen.coach

    def menu(self, position: str = "") -> list[Action]:
        """Return the standard solitaire menu.

        If `position` holds the present position as text, the Export action offers to export it too.
        """
        by_number = deal_number_action(self._host, self._game.number, self._start)
        return [
            self.new_game(),
            # These two keep their keys but are not listed, as the New game dialog offers both.
            *(each._replace(is_tucked=True) for each in (self.next_game(), by_number)),
            self.restart(),
            *self.show_me(),
            *self.rescue(),
            *self.bookmarks(),
            self.switch(SHOW_TIMELINE),
            Action(
                tr("Export…"),
                partial(self._export, position),
                ("Ctrl+E",),
                place=Place.FIRST_LEVEL,
            ),
        ]

    def new_game(self) -> Action:
        def offer() -> None:
            solitaire, number = self._screen.solitaire, self._game.number
            self._host.open_dialog(NewGame(self._host, solitaire, self._start, number))

        return Action(tr("New game…"), offer, ("N",))

    def next_deal(self) -> list[Action]:
        number = self._game.number
        if number is None or number == LAST_DEAL:
            return []
        play = partial(self._start, CardOrder.shuffled(number + 1))
        return [Action(tr("Next deal"), play, ("Ctrl+Right",))]

    def next_game(self) -> Action:
        return Action(tr("Next game"), lambda: self._start(random_order()), ("Ctrl+N",))

    def switch(self, setting: Setting[bool], *keys: str) -> Action:
        """Return the menu's line that turns a setting on or off."""
        settings = self._host.settings
        toggle = partial(settings.toggle, setting)
        return Action(tr_phrase(setting.label), toggle, keys, checked=settings[setting])

    def restart(self) -> Action:
        is_help = self._screen.solitaire.counting.undo_is_help
        about = tr("Restart; after a real choice it counts as help") if is_help else ""
        return Action(tr("Restart"), self._restart, ("Ctrl+R",), about=about)

    def undo(self) -> Action:
        game, why_not = self._game, tr("There is no move to undo")
        can_undo = game.can_undo or game.replaces is not None
        return Action(tr("Undo"), self._undo, ("Ctrl+Z",), can_undo, why_not=why_not)

    def redo(self) -> Action:
        game = self._game
        return Action(tr("Redo"), game.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), game.history.can_redo)

    def hint(self) -> list[Action]:
        about, enabled = tr("Hint; again, play it"), not self._game.position.is_over
        return [Action(tr("Hint"), self._hint, ("H",), enabled, about=about)] if self._coach else []

    def show_me(self) -> list[Action]:
        if not self._coach:
            return []
        show = partial(self._coach.find_line, partial(show_line, self._screen))
        return [Action(tr("Watch the best play"), show, ("S",), not self._game.position.is_won)]

    def rescue(self) -> list[Action]:
        """Return the actions that ask if the game can be won, or undo to a winnable position."""
        return self._coach.rescue_actions() if self._coach else []

    def bookmarks(self) -> list[Action]:
        game = self._game

        def set_it() -> None:
            game.set_bookmark()
            self._host.status.say(tr("Remembered. The menu can bring you back here"))

        return [
            Action(tr("Remember this position"), set_it, ("Ctrl+B",), not game.position.is_over),
            Action(
                tr("Return to that position"),
                game.go_to_bookmark,
                ("Ctrl+G",),
                bool(game.bookmark),
                why_not=tr("No position is remembered yet"),
                is_tucked=not game.bookmark,
            ),
        ]

    def copy_result(self, text: str) -> Action:
        """Return the action that copies a few words on a finished game, to pass on."""

        def copy() -> None:
            clipboard.copy(text)
            self._host.status.say(tr("Copied: {text}", text=text.splitlines()[0]))

        return Action(tr("Copy result"), copy, ("C",))

    def timeline(self) -> list[Widget]:
        """Return the slider for jumping to any move, in a list.

        The list is empty unless the slider is switched on, and the game is begun and not won.
        """
        game, history, bookmark = self._game, self._game.history, self._game.bookmark
        stops = history.stops
        if not self._host.settings[SHOW_TIMELINE] or len(stops) < 2 or game.position.is_won:
            return []
        is_on_the_way = bookmark and history.leads_through(bookmark)
        flag = bisect_left(stops, bookmark.cursor) if bookmark and is_on_the_way else None
        place, last = bisect_left(stops, history.cursor), len(stops) - 1

        def go(stop: int) -> None:
            game.go_to(stops[stop])
            if stop < last:
                news = tr("The slider went back to move {number} of {last}", number=stop, last=last)
                self._host.status.say(news, Action(tr("Return to the end"), partial(go, last)))

        return [Timeline(self._host.theme, place, last, go, flag)]

    def _start(self, order: CardOrder | None, game: str = "") -> None:
        entry = self._host.catalogue[game or self._game.game]
        assert isinstance(entry, Solitaire)
        self._replace_with(entry.playthrough(self._host.store, order))
        if order and self._game.has_chosen and self._game.result is None:
            self._host.status.say(tr("Undo returns to the game that you left"))

    def _undo(self) -> None:
        game, left = self._game, self._game.replaces
        if game.can_undo:
            game.undo()
        # A key that is held down stops at the start, and does not go on to undo the other game.
        elif left and not self._host.is_key_repeat:
            game.give_way_to(left)
            self._host.show(left.game, left)
            self._host.status.say(tr("Back in the game that you left"))

    def _export(self, position: str) -> None:
        # The file dialogs would add 5 ms to a launch that resumes a game.
        from game.dialogs.files import export_deck

        export_deck(self._host, self._game.deal, position)

    def _replace_with(self, game: Playthrough[P, S]) -> None:
        if game.is_new:
            # Only the last game left is remembered, or a long sitting would keep them all.
            game.replaces, self._game.replaces = self._game, None
        self._host.show(game.game, game)

    def _restart(self) -> None:
        solitaire, game = self._screen.solitaire, self._game
        if game.can_go_back_freely:
            game.rewind()
            return
        self._replace_with(again := game.again())
        if again.helped and solitaire.counting.replay_is_help and not again.layout:
            self._host.status.say(tr("A restart counts as help. Undo takes it back"))

    def _hint(self) -> None:
        self._screen.picker.cancel()
        self._screen.picker.forget_pointer()
        # Take the pending automatic steps first, because each one would clear the hint.
        self._screen.autoplay.catch_up()
        if self._coach and not self._game.position.is_over:
            self._coach.hint()
