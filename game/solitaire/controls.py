"""The actions of a solitaire: starting games, undoing, hints, the bookmark and files."""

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
from game.ui.actions import Action, Place
from game.words import tr


class Controls(Generic[P, S]):
    """Builds a solitaire's menu and toolbar actions, afresh for the present position.

    A method that returns a list returns an empty one if its action does not apply to the game.
    """

    def __init__(self, screen: GameScreen[P, S]) -> None:
        self._screen = screen
        self._host = screen.host
        self._game = screen.playthrough
        self._coach = screen.coach

    def menu(self, position: str = "") -> list[Action]:
        """Return the standard solitaire menu.

        If `position` holds the present position as text, the Export action offers to export it too.
        """
        by_number = deal_number_action(self._host, self._game.number, self._start)
        return [
            self.new_game(),
            # These two keep their keys but are not listed, as the New game dialog offers both.
            *(each._replace(is_key_only=True) for each in (self.next_game(), by_number)),
            self.restart(),
            *self.show_me(),
            *self.rescue(),
            *self.bookmarks(),
            self._export_action(position),
        ]

    def new_game(self) -> Action:
        def offer() -> None:
            solitaire = self._screen.solitaire
            number = self._game.number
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

    def restart(self) -> Action:
        action = Action(tr("Restart"), self._restart, ("Ctrl+R",))
        return action if self._game.is_tried_afresh else self._going_back(action)

    def undo(self) -> Action:
        game = self._game
        why_not = tr("There is no move to undo")
        can_undo = game.previous_game is not None or (game.can_undo and not self._is_won)
        action = Action(tr("Undo"), self._undo, ("Ctrl+Z",), can_undo, why_not=why_not)
        return (
            self._going_back(action) if game.history.can_undo and not game.previous_game else action
        )

    def with_caution(self, action: Action, goes_back: bool = False) -> Action:
        """Return an action that ends a clean game, made to say so while the game is clean.

        After a game's end, only an action that `goes_back` into the game can change its record.
        """
        game = self._game
        can_change = not game.has_a_final_result if goes_back else game.result is None
        if can_change and self._screen.can_be_clean and game.standing.is_clean:
            return action._replace(caution=tr("Loses the star for a clean game"))
        return action

    def _going_back(self, action: Action) -> Action:
        is_free = self._screen.solitaire.counting.going_back_is_free
        is_another_try = self._game.standing.has_chosen and not is_free
        return self.with_caution(action, goes_back=True) if is_another_try else action

    @property
    def _is_won(self) -> bool:
        counting = self._screen.solitaire.counting
        return self._game.result == counting.win == counting.result_of(self._game.position)

    def redo(self) -> Action:
        game = self._game
        return Action(tr("Redo"), game.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), game.history.can_redo)

    def hint(self) -> list[Action]:
        about = tr("Show a move; press again to play it")
        enabled = not self._game.position.is_over
        label = tr("Play it") if self._coach and self._coach.hinted else tr("Hint")
        action = Action(label, self._hint, ("H",), enabled, about=about)
        return [self.with_caution(action)] if self._coach else []

    def show_me(self) -> list[Action]:
        if not self._coach:
            return []
        show = partial(self._coach.find_line, partial(show_line, self._screen))
        action = Action(tr("Watch the best play"), show, ("S",), not self._game.position.is_won)
        return [self.with_caution(action)]

    def rescue(self) -> list[Action]:
        """Return the actions that ask if the game can be won, or undo to a winnable position."""
        actions = self._coach.rescue_actions() if self._coach else []
        return [self.with_caution(action, goes_back=True) for action in actions]

    def bookmarks(self) -> list[Action]:
        game = self._game

        def go_back() -> None:
            if game.bookmark:
                game.follow(game.bookmark)

        def set_it() -> None:
            game.set_bookmark()
            self._host.status.say(tr("Remembered. The menu can bring you back here"))

        return [
            Action(tr("Remember this position"), set_it, ("Ctrl+B",), not game.position.is_over),
            self._going_back(
                Action(
                    tr("Return to that position"),
                    go_back,
                    ("Ctrl+G",),
                    bool(game.bookmark),
                    why_not=tr("No position is remembered yet"),
                    is_key_only=not game.bookmark,
                )
            ),
        ]

    def copy_result(self, text: str) -> Action:
        """Return the action that copies a few words on a finished game, to pass on."""

        def copy() -> None:
            clipboard.copy(text)
            self._host.status.say(tr("Copied: {text}", text=text.splitlines()[0]))

        return Action(tr("Copy result"), copy, ("C",))

    def _start(self, order: CardOrder | None, game: str = "") -> None:
        """Start a new game of this solitaire or another. With no cards, go on with its last."""
        entry = self._host.catalogue[game or self._game.game]
        store = self._host.store
        assert isinstance(entry, Solitaire)
        self._screen.autoplay.catch_up()
        is_unfinished = self._game.result is None
        if order is None:
            self._host.show(entry.id)
            return
        has_same_cards = (entry.id, order.to_text()) == (self._game.game, self._game.deal.to_text())
        if is_unfinished and has_same_cards and order.daily:
            self._host.show(entry.id, order)
        elif is_unfinished and has_same_cards and self._game.house == entry.house_for(store, order):
            self._restart()
        else:
            self._leave_for(entry.new_game(store, order))
            if is_unfinished and self._game.standing.has_chosen:
                self._host.status.say(tr("Undo returns to the game that you left"))

    def _leave_for(self, game: Playthrough[P, S]) -> None:
        # Only the last game left is remembered, or a long sitting would keep them all.
        game.previous_game = self._game
        self._game.previous_game = None
        self._host.show(game.game, game)

    def _undo(self) -> None:
        game = self._game
        left = self._game.previous_game
        if left is None:
            game.undo()
            return
        # An unfinished game that was dealt again is left where it had got to.
        game.take_back_a_rewind()
        self._host.show(left.game, left)
        game.discard_if_blank()
        self._host.status.say(tr("Back in the game that you left"))

    def _export_action(self, position: str) -> Action:
        export = partial(self._export, position)
        action = Action(tr("Export…"), export, ("Ctrl+E",), place=Place.FIRST_LEVEL)
        return self.with_caution(action) if self._screen.hides_cards else action

    def _export(self, position: str) -> None:
        # The file dialogs would add 5 ms to a launch that resumes a game.
        from game.dialogs.files import export_deck, export_hidden_deck

        deal = self._game.deal
        if self._screen.hides_cards and isinstance(deal, CardOrder):
            export_hidden_deck(self._host, deal)
        else:
            export_deck(self._host, deal, position)

    def _restart(self) -> None:
        game = self._game
        if game.result is not None or game.is_tried_afresh:
            self._leave_for(game.again())
            return
        was_clean = game.standing.is_clean and self._screen.can_be_clean
        game.rewind()
        if was_clean and not game.standing.is_clean:
            self._host.status.say(
                tr("A move from here begins another try. Undo takes the restart back")
            )

    def _hint(self) -> None:
        self._screen.picker.cancel()
        self._screen.picker.forget_pointer()
        # Take the pending automatic steps first, because each one would clear the hint.
        self._screen.autoplay.catch_up()
        if self._coach and not self._game.position.is_over:
            self._coach.hint()
