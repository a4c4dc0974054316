"""Open: all the cards lie face up from the start."""

from engine.reasons import Phrase
from engine.skip3.review import review_open_game
from game.scenes.skip3.review import open_notes
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.review import ask_for_review
from game.solving.questions import Question
from game.words import tr, tr_n


class OpenScene(WholeDeckScene):
    short_title = Phrase("Open")
    sibling = "classic"

    def rating(self) -> tuple[str, str]:
        headline = tr_n("{count} pile", "{count} piles", self.position.score)
        if self.position.is_won:
            return headline, tr("All 52 cards, in one place.")
        return headline, tr(
            "No move is left. The review finds the move that let one pile slip away."
        )

    def open_review(self) -> None:
        history = self.playthrough.history
        question = Question(review_open_game, (history.start, tuple(history.steps)))
        ask_for_review(self, question, open_notes)
