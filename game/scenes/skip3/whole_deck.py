"""The base class of the Skip-3 screens that are dealt from a deck: Classic and Open.

It provides the result, the window caption, the Review action and the switch between the games.
"""

from abc import abstractmethod
from functools import partial

from engine.skip3.rules import Position, Step
from game.scenes.skip3.scene import RowScene
from game.solitaire.deals import name_of
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.result import Result
from game.storage import statistics
from game.ui.actions import Action
from game.words import tr, tr_n, tr_phrase


class WholeDeckScene(RowScene):
    sibling: str
    """The id of the game that Ctrl+T switches to."""
    _is_record: bool | None = None

    @property
    @abstractmethod
    def short_title(self) -> str: ...

    @abstractmethod
    def open_review(self) -> None: ...

    @abstractmethod
    def closing_words(self) -> str:
        """Return the sentence below a finished game's score."""

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        self._is_record = None
        super().hear(event)

    def counters(self, position: Position) -> list[tuple[str, str]]:
        # A finished game hides the counters, because its result already gives the piles left.
        # A replay shows no result, so it keeps the counters.
        is_on_result = position.is_over and position is self.position
        return [] if is_on_result else super().counters(position)

    def result(self) -> Result:
        # This runs on every frame, so `_is_record` is cached to avoid rereading the saved games.
        if self._is_record is None:
            self._is_record = self._beats_every_other_game()
        record = [tr("A new personal best!")] if self._is_record else []
        detail = " ".join([*record, self.closing_words()])
        new_game, piles = self.controls.new_game(), self.position.score
        # A daily game offers Copy result instead of Restart, because players compare scores.
        copy = self.controls.copy_result(self._summary())
        last = [copy if self.playthrough.daily else self.controls.restart()]
        if self.position.is_won:
            won = tr_n("{count} pile: a perfect game!", "{count} piles: a perfect game!", piles)
            return Result(won, detail, [new_game, *last])
        headline = tr_n("Down to {count} pile", "Down to {count} piles", piles)
        return Result(
            headline, detail, [self._review_action(), new_game, *self.controls.show_me(), *last]
        )

    def _summary(self) -> str:
        """Return a line about the finished game, to compare with other players."""
        game, solitaire = self.playthrough, self.solitaire
        name = tr("{game}, {deal}", game=tr_phrase(solitaire.title), deal=name_of(game))
        facts = {"game": name, "outcome": tr_phrase(solitaire.scoring.left, self.position.score)}
        if game.helped:
            line = tr("{game}: {outcome} (with help)", **facts)
        else:
            line = tr("{game}: {outcome}", **facts)
        return ". ".join(filter(None, (line, self.yardstick())))

    def yardstick(self) -> str:
        """Return a sentence that tells how good the result is, if the game has one."""
        return ""

    def heading(self) -> str:
        deal = name_of(self.playthrough)
        return tr("{game}, {deal}", game=self.short_title, deal=deal)

    def menu(self) -> list[Action]:
        label = tr("Switch to {game}", game=tr_phrase(self.host.catalogue[self.sibling].title))
        switch = Action(label, partial(self.host.show, self.sibling), ("Ctrl+T",))
        return [*super().menu(), self.only_move_action(), self._review_action(), switch]

    def caption(self) -> str:
        position = self.position
        facts = {"game": self.short_title, "deal": name_of(self.playthrough)}
        if position.is_over:
            return tr_n(
                "Skip-3 – {game}, {deal}: {count} pile, finished",
                "Skip-3 – {game}, {deal}: {count} piles, finished",
                position.score,
                **facts,
            )
        return tr_n(
            "Skip-3 – {game}, {deal}: {count} pile, {stock} in deck",
            "Skip-3 – {game}, {deal}: {count} piles, {stock} in deck",
            position.score,
            stock=len(position.stock),
            **facts,
        )

    def _beats_every_other_game(self) -> bool:
        """Return whether this game had no help and left fewer piles than any other unaided game."""
        if self.playthrough.helped or self.playthrough.layout:
            return False
        games = statistics.summary(self.host.store, self.solitaire.id, helped=False)
        piles = self.position.score
        return games.finished > 1 and games.best == piles and games.results[piles] == 1

    def _review_action(self) -> Action:
        return Action(
            tr("Review"),
            self.open_review,
            ("R",),
            self.position.is_over,
            why_not=tr("The review comes once the game is over"),
            about=tr("Review a finished game"),
        )
