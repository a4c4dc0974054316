"""The screen for Skip-3 Open, its sizes and its variants, in which all the cards start face up."""

from functools import partial

from engine.cards import Card, Rank
from engine.history import History
from engine.skip3.coaching.open_review import review_open_game
from engine.skip3.coaching.sweeper_rule import rightmost_moves, rule_moves
from engine.skip3.rules import Move, Position, Step
from engine.skip3.solvers.sweepers import LAST_PILES
from engine.solving import Solve
from game.scenes.row.reasoning.reasoning import Reasoning
from game.scenes.skip3.entries import OPEN
from game.scenes.skip3.help import open_pages
from game.scenes.skip3.open_board import OpenBoard
from game.scenes.skip3.open_coach import OpenCoach
from game.scenes.skip3.review import open_notes
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.deals import name_of
from game.solitaire.onward import on_to_the_next_size
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.result import Result
from game.solitaire.review.scene import ask_for_review
from game.solitaire.variant_tabs import full_title, size_of
from game.solving.worker import Question
from game.storage import statistics
from game.table.celebration import Fanfare
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.pages import Page
from game.words import clock_time, tr, tr_phrase


class OpenScene(WholeDeckScene):
    board: OpenBoard
    coach: OpenCoach
    _is_first_whole_win = False
    """Whether this is the player's first win with the whole deck."""

    @property
    def short_title(self) -> str:
        solitaire = self.solitaire
        title = tr_phrase(solitaire.variant.short_title if solitaire.variant else solitaire.title)
        return f"{title}, {size_of(solitaire)}" if solitaire.is_short else title

    def make_coach(self, solve: Solve[Position, Step]) -> OpenCoach:
        return OpenCoach(self, solve)

    def make_board(self, history: History[Position, Step]) -> OpenBoard:
        return OpenBoard(self.playthrough, self.host.settings, history)

    @property
    def reasoning(self) -> Reasoning:
        return self.coach.reasoning

    @property
    def has_marks(self) -> bool:
        return True

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        self._is_first_whole_win = self._is_a_first_whole_win()
        super().hear(event)

    def banner(self) -> Banner | None:
        # The piles of a short row lie at the top of the table, so a hint goes below them.
        hint = self.reasoning.banner()
        return hint._replace(is_below=True) if hint else None

    @property
    def fanfare(self) -> Fanfare | None:
        return Fanfare.GRAND if self._is_first_whole_win else super().fanfare

    def result(self) -> Result:
        controls = self.controls
        is_won = self.position.is_won
        actions = [controls.next_game()]
        if not is_won:
            actions = [*controls.rescue(), self.review_action(), *actions]
        if self.playthrough.daily or is_won:
            actions.append(controls.copy_result(self._summary()))
        if self._is_first_whole_win:
            detail = tr("All 52 cards in one pile, for the first time.")
            return Result(tr("You folded the whole deck!"), detail, actions)
        if is_won and (onward := on_to_the_next_size(self.host, self.solitaire)):
            actions.insert(0, onward)
        advice = (
            ""
            if is_won
            else tr(
                "A second chance goes back to the last row that could be won, and counts as a hint."
            )
        )
        return Result(self.plain_headline(), f"{self.beside_the_best()} {advice}".strip(), actions)

    def _summary(self) -> str:
        """Return a line about the finished game, to compare with other players."""
        game = self.playthrough
        solitaire = self.solitaire
        name = tr("{game}, {deal}", game=full_title(solitaire), deal=name_of(game))
        facts = {"game": name, "outcome": tr_phrase(solitaire.scoring.left, self.position.score)}
        if self.position.is_won and game.seconds:
            facts["outcome"] += f", {clock_time(game.seconds)}"
        if game.standing.is_clean:
            return tr("{game}: {outcome}", **facts)
        if game.standing.helped:
            return tr("{game}: {outcome} (with help)", **facts)
        return tr("{game}: {outcome} (not the first try)", **facts)

    def open_review(self) -> None:
        history = self.playthrough.history
        rank = self.playthrough.marked
        question = Question(review_open_game, (history.start, tuple(history.steps), rank))
        ask_for_review(self, question, partial(open_notes, self, rank))

    def toolbar(self) -> list[Action]:
        about = tr("Suggest a rank to keep")
        enabled = not self.position.is_over
        suggest = Action(tr("Sweepers"), self.coach.suggest, ("K",), enabled, about=about)
        return [suggest, *super().toolbar()]

    def menu(self) -> list[Action]:
        return [*super().menu(), self.mark_action(tr("Mark the rank, as a hold does"), "M")]

    def mark(self, card: Card) -> None:
        if card in self.position.tops:
            self.coach.mark(None if card.rank is self.playthrough.marked else card.rank)
            self.arrange()

    def help_pages(self) -> list[Page]:
        return open_pages(self.host, self.solitaire)

    def next_step_in_words(self) -> str:
        is_early = self.position.score > LAST_PILES and not self.position.is_over
        move = self.picker.candidate if is_early else None
        marked = self.playthrough.marked
        if isinstance(move, Move) and move.onto.rank is marked:
            return tr("Careful: that would cover {card.label}, which is marked", card=move.onto)
        is_idle = not (self.picker.asking or self.picker.focus or self.coach.is_in_doubt)
        if is_idle and marked is None and not self.playthrough.history.can_undo:
            return tr("Choose your sweepers: find four of a kind near the right end, and hold one")
        if is_idle and marked and not self.position.is_over:
            return self._rule_in_words(marked)
        return super().next_step_in_words()

    def _rule_in_words(self, marked: Rank) -> str:
        if self.position.score <= LAST_PILES:
            return tr("Few piles are left: before each move, look for the way to the end")
        if straggler := self.board.straggler:
            return tr("Stragglers first: a gold move starts to clear {card.label}", card=straggler)
        if rightmost_moves(self.position, marked):
            return tr("Work from the right: the gold move keeps the rule")
        if rule_moves(self.position, marked):
            return tr("The other cards are stuck: sweep one")
        return tr("Every move covers a sweeper: give one up")

    def _is_a_first_whole_win(self) -> bool:
        is_a_whole_win = self.solitaire is OPEN and self.position.is_won
        return is_a_whole_win and statistics.count_wins(self.host.store, OPEN) == 1
