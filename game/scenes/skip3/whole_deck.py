"""What Classic and Open share, as games of the whole deck: the review, and the way across."""

from abc import abstractmethod
from functools import partial

from engine.reasons import Phrase
from engine.skip3.rules import Position
from game.scenes.skip3.help import pages
from game.scenes.skip3.scene import RowScene
from game.solitaire.numbers import name_of
from game.solitaire.result import Result
from game.ui.actions import Action
from game.ui.pages import Page
from game.words import tr, tr_n, worded


class WholeDeckScene(RowScene):
    short_title: Phrase
    sibling: str
    """The id of the game that Ctrl+T switches to."""

    @abstractmethod
    def open_review(self) -> None: ...

    @abstractmethod
    def rating(self) -> tuple[str, str]:
        """A finished game's headline, and the lines below it."""

    def counters(self, position: Position) -> dict[str, str]:
        number = self.playthrough.order.number
        return super().counters(position) | {tr("Deal"): str(number or tr("Own"))}

    def result(self) -> Result:
        headline, detail = self.rating()
        new_game, restart = self.starter.new_game_action(), self.starter.restart_action()
        if self.position.is_won:
            return Result(tr("One pile: a perfect game!"), detail, [new_game, restart])
        looking_back = [self._review_action(), *self.show_me_actions()]
        return Result(headline, detail, [new_game, *looking_back, restart])

    def menu(self) -> list[Action]:
        label = tr("Switch to {game}", game=worded(self.host.catalogue[self.sibling].title))
        switch = Action(label, partial(self.host.show, self.sibling), ("Ctrl+T",))
        return [*super().menu(), self._review_action(), switch]

    def help_pages(self) -> list[Page]:
        return pages()

    def caption(self) -> str:
        position = self.position
        facts = {"game": worded(self.short_title), "deal": name_of(self.playthrough.order)}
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

    def _review_action(self) -> Action:
        return Action(
            tr("Review"),
            self.open_review,
            ("R",),
            self.position.is_over,
            why_not=tr("The review comes once the game is over"),
            about=tr("Review a finished game"),
        )
