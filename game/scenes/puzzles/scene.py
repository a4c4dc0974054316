"""The scene in which a puzzle is played: a short row, face up, to be folded into one pile."""

from datetime import date
from functools import partial

from engine.cards import Card
from engine.deals import Puzzle, PuzzleSet
from engine.deck import CardOrder
from engine.history import History
from engine.skip3.puzzles.sharing import read_shared
from engine.skip3.rules import Move, Position, Step
from engine.skip3.solvers.open_game import solve_open
from engine.solving import Solution, Solve, Verdict
from game.desktop.files.text import ReadText
from game.scenes.puzzles.coach import PuzzleCoach
from game.scenes.puzzles.collection import shared_puzzle
from game.scenes.puzzles.day import Day
from game.scenes.puzzles.ending import Ending, name_of_puzzle, open_puzzle
from game.scenes.puzzles.entries import DAILY, PINS
from game.scenes.puzzles.lessons import Lesson, lesson_of
from game.scenes.puzzles.map import PathMap
from game.scenes.puzzles.number import PuzzleNumber
from game.scenes.puzzles.summary import DaySummary
from game.scenes.row.entries import PUZZLE_ID
from game.scenes.row.reasoning.board import MOST_PINS, PuzzleBoard
from game.scenes.row.reasoning.brackets import Brackets
from game.scenes.row.reasoning.reasoning import Reasoning
from game.scenes.row.scene import RowScene
from game.solitaire.daily import play_daily
from game.solitaire.deals import shared_day
from game.solitaire.result import Result
from game.solving.worker import AnyQuestion, Question
from game.table.celebration import Fanfare
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.host import Host
from game.ui.theme.palette import MUTED
from game.words import tr, tr_n, tr_phrase

_LEAST_PILES_FOR_A_FOUNTAIN = 9


class PuzzleScene(RowScene):
    board: PuzzleBoard
    coach: PuzzleCoach
    _ending: Ending

    @property
    def puzzle(self) -> Puzzle:
        deal = self.playthrough.deal
        return (
            deal
            if isinstance(deal, Puzzle)
            else Puzzle(self.playthrough.history.start.tops, PuzzleSet.PASTED)
        )

    @staticmethod
    def sum_up(host: Host, day: date) -> None:
        host.open_dialog(DaySummary(host, Day.of(host.store, day)))

    @staticmethod
    def open_text(host: Host, source: ReadText) -> None:
        def show(found: Puzzle | None) -> None:
            if found:
                host.show(PUZZLE_ID, found)
            else:
                host.status.refuse(tr("There is no such puzzle"))

        shared = read_shared(source.text)
        if shared.puzzle_set is None and (day := shared_day(shared.name, date.today())):
            play_daily(host, PUZZLE_ID, DAILY, day)
        else:
            host.ask(Question(shared_puzzle, (shared, date.today())), show)

    @property
    def reasoning(self) -> Reasoning:
        return self.coach.reasoning

    @property
    def can_be_clean(self) -> bool:
        return self.puzzle.puzzle_set is not PuzzleSet.PASTED

    @property
    def has_marks(self) -> bool:
        return True

    def make_coach(self, solve: Solve[Position, Step]) -> PuzzleCoach:
        return PuzzleCoach(self, solve)

    def enter(self) -> None:
        self._ending = Ending(self.host, self.playthrough, self.puzzle)
        super().enter()

    def arrange(self) -> None:
        if self.position.is_won:
            self._ending = Ending(self.host, self.playthrough, self.puzzle)
        super().arrange()

    def make_board(self, history: History[Position, Step]) -> PuzzleBoard:
        board = PuzzleBoard(self.host.settings, history)
        row, _, pins = self.host.settings[PINS].partition("|")
        if row == self.puzzle.to_text():
            board.pins = tuple(card for card in self.puzzle.cards if card.letters in pins.split())
        return board

    def mark(self, card: Card) -> None:
        """Pin a card, in place of the oldest pin if there are many, or take its pin out."""
        others = [pin for pin in self.board.pins if pin != card and pin in self.position.tops]
        pins = others if card in self.board.pins else [*others, card][-MOST_PINS:]
        self.board.pins = tuple(pins)
        self.host.settings[PINS] = f"{self.puzzle.to_text()}|{CardOrder(self.board.pins).to_text()}"
        self.reasoning.put_away()
        self.arrange()

    def automatic_step(self) -> None:
        """Never play a forced move, since players enjoy finishing a puzzle themselves."""

    def questions(self) -> list[AnyQuestion]:
        """Add a background job that generates the next puzzle while this one is played."""
        best = [self._best] if self.puzzle.puzzle_set is PuzzleSet.PASTED else []
        return [*best, *super().questions(), self._ending.next_question]

    def take_answers(self) -> None:
        best = self.host.answers.answer(self._best)
        if best and best.verdict is not Verdict.UNKNOWN and self.playthrough.par is None:
            self.playthrough.note_par(best.score)
            self.arrange()

    @property
    def fanfare(self) -> Fanfare | None:
        is_long = len(self.puzzle.cards) >= _LEAST_PILES_FOR_A_FOUNTAIN
        return (Fanfare.FULL if is_long else Fanfare.BRIEF) if self.position.is_won else None

    def banner(self) -> Banner:
        if hint := self.reasoning.banner():
            return hint
        if lesson := self._lesson:
            # The text names cards and their places, so it is true only of the row as dealt.
            text = lesson.moral if self.playthrough.history.can_undo else lesson.text
            return Banner(tr_phrase(lesson.title), tr_phrase(text))
        if self._no_win:
            return Banner(tr("This row cannot be won"), self._no_win, lines=1)
        if self.puzzle.puzzle_set is PuzzleSet.PASTED:
            return Banner(
                tr("Fold the row into one pile"), tr("A pasted row earns no star."), lines=1
            )
        advice = tr("Think first: a clean solve has no undo and no hint.")
        return Banner(
            tr("Fold the row into one pile"),
            advice if self.playthrough.standing.is_clean else "",
            lines=1,
        )

    def draw_board(self, canvas: Canvas, shown_move: Step | None) -> None:
        super().draw_board(canvas, shown_move)
        is_bare = not (self.reasoning.advice or self.picker.pointed_at or self.board.pins)
        if self.is_still and is_bare and (lesson := lesson_of(self.position.tops)):
            Brackets(canvas, self.board).matches(lesson.card, MUTED)

    def result(self) -> Result:
        if self.position.is_won:
            copy = self.controls.copy_result(self._ending.to_pass_on())
            return self._ending.result(copy, self._map_action())
        if self._no_win or not self.playthrough.history.can_undo:
            piles = self.position.score
            headline = tr_n("Down to {count} pile", "Down to {count} piles", piles)
            actions = [self._ending.next_puzzle(), self._retry_action(), self._map_action()]
            return Result(headline, self._no_win, actions)
        why = Action(tr("Show why"), self.reasoning.show_why, ("Enter", "H"))
        detail = tr("No pile can move. See which of your moves lost, and why.")
        return Result(tr("A dead end"), detail, [why, self.controls.undo(), self._retry_action()])

    def toolbar(self) -> list[Action]:
        about = tr("Hint: a link to look at; again, what it needs; again, the move")
        hint = [action._replace(about=about) for action in self.controls.hint()]
        return [*hint, self.controls.undo(), self._retry_action(), self._map_action()]

    def status_actions(self) -> list[Action]:
        return [] if self.position.is_over else super().status_actions()

    def menu(self) -> list[Action]:
        return [
            self._map_action(),
            self._ending.next_puzzle()._replace(keys=("N", "Ctrl+N")),
            Action(tr("Puzzle number…"), self._ask_for_a_number, ("Ctrl+D",)),
            self._retry_action(),
            self.controls.redo(),
            *self.controls.show_me(),
            *self.controls.rescue(),
            *self.controls.bookmarks(),
            self.mark_action(tr("Pin the card, as a hold does"), "P"),
        ]

    def next_step_in_words(self) -> str:
        if self.position.is_over:
            return ""
        if self.picker.asking or self.picker.focus or self.coach.is_in_doubt:
            return super().next_step_in_words()
        return tr("A pile moves 1 or 3 places to the left. Hold a card to pin its matches")

    def heading(self) -> str:
        return name_of_puzzle(self.puzzle)

    def caption(self) -> str:
        return self.caption_with_piles()

    @property
    def _best(self) -> Question[Solution[Move]]:
        return Question(solve_open, (self.playthrough.history.start,))

    @property
    def _no_win(self) -> str:
        """Return what to say of a pasted row that cannot be won, or "" for any other."""
        if (fewest := self.playthrough.par or 1) == 1:
            return ""
        return tr("It cannot be folded into one pile. The fewest it allows is {par}.", par=fewest)

    def _ask_for_a_number(self) -> None:
        chosen = partial(open_puzzle, self.host)
        self.host.open_dialog(PuzzleNumber(self.host, self.puzzle, chosen))

    @property
    def _lesson(self) -> Lesson | None:
        return lesson_of(self.puzzle.cards)

    def _retry_action(self) -> Action:
        has_begun = self.playthrough.history.can_undo
        return self.controls.restart()._replace(
            label=tr("Retry"), keys=("R", "Ctrl+R"), enabled=has_begun
        )

    def _map_action(self) -> Action:
        def show() -> None:
            self.host.open_dialog(
                PathMap(self.host, self._ending.progress, partial(open_puzzle, self.host))
            )

        return Action(tr("Map"), show, ("M",), about=tr("The map of all the puzzles"))
