"""The base class of the Skip-3 screens that are dealt from a deck: Classic and Open.

It provides the result, the window caption and the Review action.
"""

from abc import abstractmethod
from functools import cached_property

from engine.skip3.rules import Position, Step
from game.scenes.row.scene import RowScene
from game.solitaire.deals import name_of
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.result import Result
from game.solitaire.variant_tabs import full_title
from game.storage import statistics
from game.table.celebration import Fanfare
from game.ui.actions import Action
from game.words import clock_time, tr, tr_n, tr_phrase


class WholeDeckScene(RowScene):
    @property
    @abstractmethod
    def short_title(self) -> str: ...

    @property
    @abstractmethod
    def has_a_mistake(self) -> bool:
        """Whether the review of this finished game is known to have a mistake to show."""

    @abstractmethod
    def open_review(self) -> None: ...

    @abstractmethod
    def closing_words(self) -> str:
        """Return what this game adds to the result, or "" if it has nothing to say."""

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        vars(self).pop("_best_of_the_others", None)
        super().hear(event)

    @property
    def fanfare(self) -> Fanfare | None:
        return super().fanfare or (Fanfare.BRIEF if self._is_a_new_best else None)

    def result(self) -> Result:
        piles, controls = self.position.score, self.controls
        if self.position.is_won:
            headline = tr_n(
                "{count} pile: a perfect game!", "{count} piles: a perfect game!", piles
            )
        elif self._is_a_new_best:
            headline = tr_n("{count} pile: a new best!", "{count} piles: a new best!", piles)
        else:
            headline = tr_n("Down to {count} pile", "Down to {count} piles", piles)
        detail = " ".join(filter(None, (self._beside_the_best(), self.closing_words())))
        actions = [controls.next_game(), *([self._review_action()] if self.has_a_mistake else [])]
        if self.playthrough.daily or self.position.is_won:
            actions.append(controls.copy_result(self._summary()))
        return Result(headline, detail, actions)

    def _beside_the_best(self) -> str:
        best, is_clean = self._best_of_the_others, self.playthrough.standing.is_clean
        if best is None:
            return tr("Your first result, and the one to beat.") if is_clean else ""
        if self._is_a_new_best:
            return tr("Your best was {best}.", best=best)
        if not is_clean:
            return tr("Your best clean game is {best}.", best=best)
        if best == self.position.score:
            return tr("That equals your best.")
        return tr("Your best is {best}.", best=best)

    def _summary(self) -> str:
        """Return a line about the finished game, to compare with other players."""
        game, solitaire = self.playthrough, self.solitaire
        name = tr("{game}, {deal}", game=full_title(solitaire), deal=name_of(game))
        facts = {"game": name, "outcome": tr_phrase(solitaire.scoring.left, self.position.score)}
        if self.position.is_won and game.seconds:
            facts["outcome"] += f", {clock_time(game.seconds)}"
        if game.standing.is_clean:
            return tr("{game}: {outcome}", **facts)
        if game.standing.helped:
            return tr("{game}: {outcome} (with help)", **facts)
        return tr("{game}: {outcome} (not the first try)", **facts)

    def heading(self) -> str:
        deal = name_of(self.playthrough)
        return tr("{game}, {deal}", game=self.short_title, deal=deal)

    def menu(self) -> list[Action]:
        return [*super().menu(), self._review_action()]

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

    def _review_action(self) -> Action:
        return Action(
            tr("Review"),
            self.open_review,
            ("R",),
            self.position.is_over,
            why_not=tr("The review comes once the game is over"),
            about=tr("Review a finished game"),
            is_key_only=not self.position.is_over,
        )
