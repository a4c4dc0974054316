"""Classic: the cards are dealt one at a time."""

from engine.reasons import Phrase
from engine.skip3.review import review_classic_game
from engine.skip3.rules import DEAL, Position, Step
from game.scenes.skip3.coach import ClassicCoach
from game.scenes.skip3.rating import rating
from game.scenes.skip3.review import ask_for_review
from game.scenes.skip3.settings import AUTO_DEAL, SHOW_PAR
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.ui.actions import Action
from game.ui.widgets import Widget
from game.words import tr


class ClassicScene(WholeDeckScene):
    short_title = Phrase("Classic")
    sibling = "open"
    coach: ClassicCoach

    def counters(self, position: Position) -> dict[str, str]:
        piles, deal = super().counters(position).items()
        par = (
            [(tr("Par"), str(self.playthrough.par or "…"))] if self.host.settings[SHOW_PAR] else []
        )
        return dict([piles, *par, (tr("In deck"), str(len(position.stock))), deal])

    def automatic_step(self) -> Step | None:
        if self.position.can_deal and self.host.settings[AUTO_DEAL]:
            return DEAL
        return super().automatic_step()

    def rating(self) -> tuple[str, str]:
        return rating(self.position.score, self.playthrough.par, self.coach.hints_score)

    def open_review(self) -> None:
        ask_for_review(self, review_classic_game, is_exact=True)

    def table_widgets(self) -> list[Widget]:
        if not self.position.stock:
            return super().table_widgets()
        return [Widget(self.board.deck, Action(tr("Deal a card"), self._deal_a_card, ("Space",)))]

    def prompt(self) -> str:
        if not self.position.can_deal:
            return super().prompt()
        is_dealing = self.host.settings[AUTO_DEAL] and self.playthrough.may_step_by_itself
        return tr("Dealing…") if is_dealing else tr("Click the deck or press Space to deal")

    def _deal_a_card(self) -> None:
        self.host.status.hush()
        if moves := self.position.pile_moves():
            self.coach.remind_of(moves[0])
        self.propose(DEAL, chosen=False)
