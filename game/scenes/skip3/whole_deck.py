"""The base class of the Skip-3 screens that are dealt from a deck: Classic and Open.

It provides the words for a result, the window caption and the Review action.
"""

from abc import abstractmethod
from functools import cached_property

from engine.skip3.rules import Position, Step
from game.scenes.row.scene import RowScene
from game.solitaire.deals import name_of
from game.solitaire.playthrough import Jumped, Stepped
from game.storage import statistics
from game.table.celebration import Fanfare
from game.ui.actions import Action
from game.words import tr, tr_n


class WholeDeckScene(RowScene):
    @property
    @abstractmethod
    def short_title(self) -> str: ...

    @abstractmethod
    def open_review(self) -> None: ...

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        vars(self).pop("_best_of_the_others", None)
        super().hear(event)

    @property
    def fanfare(self) -> Fanfare | None:
        return super().fanfare or (Fanfare.BRIEF if self._is_a_new_best else None)

    def plain_headline(self) -> str:
        """Return the headline of a finished game that had no opponent."""
        piles = self.position.score
        if self.position.is_won and self.playthrough.standing.is_clean:
            return tr_n("{count} pile: a perfect game!", "{count} piles: a perfect game!", piles)
        if self.position.is_won:
            return tr_n("{count} pile: you won!", "{count} piles: you won!", piles)
        if self._is_a_new_best:
            return tr_n("{count} pile: a new best!", "{count} piles: a new best!", piles)
        return tr_n("Down to {count} pile", "Down to {count} piles", piles)

    def beside_the_best(self) -> str:
        best = self._best_of_the_others
        is_clean = self.playthrough.standing.is_clean
        if best is None:
            return ""
        if self._is_a_new_best:
            return tr("Your best was {best}.", best=best)
        if not is_clean:
            return tr("Your best clean game is {best}.", best=best)
        if best == self.position.score:
            return tr("That equals your best.")
        return tr("Your best is {best}.", best=best)

    def heading(self) -> str:
        deal = name_of(self.playthrough)
        return tr("{game}, {deal}", game=self.short_title, deal=deal)

    def menu(self) -> list[Action]:
        return [*super().menu(), self.review_action()]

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
        if position.rules.starts_face_up:
            return self.caption_with_piles()
        return tr_n(
            "Skip-3 – {game}, {deal}: {count} pile, {stock} in deck",
            "Skip-3 – {game}, {deal}: {count} piles, {stock} in deck",
            position.score,
            stock=len(position.stock),
            **facts,
        )

    @cached_property
    def _best_of_the_others(self) -> int | None:
        """The fewest piles left in any other clean game. It is worked out anew after each step."""
        return statistics.best_clean(self.host.store, self.solitaire, self.playthrough.uid)

    @property
    def _is_a_new_best(self) -> bool:
        best = self._best_of_the_others
        return (
            self.playthrough.standing.is_clean and best is not None and self.position.score < best
        )

    def review_action(self) -> Action:
        return Action(
            tr("Review"),
            self.open_review,
            ("R",),
            self.position.is_over,
            why_not=tr("The review comes once the game is over"),
            about=tr("Review a finished game"),
            is_key_only=not self.position.is_over,
        )
