"""The scene in which a puzzle is played: a short row, face up, to be folded into one pile."""

from datetime import date
from functools import partial

from engine.deals import Puzzle, Shelf
from engine.deck import LAST_DEAL
from engine.history import History
from engine.skip3.rules import Position, Step
from engine.solving import Solve
from game.scenes.puzzles.board import PuzzleBoard
from game.scenes.puzzles.coach import PuzzleCoach, clue_in_words
from game.scenes.puzzles.collection import GRADE_NAMES, puzzle
from game.scenes.puzzles.hundred import CHAPTER_LENGTH, CHAPTERS, LAST_PUZZLE
from game.scenes.puzzles.lessons import LESSONS, Lesson, lesson_of
from game.scenes.puzzles.map import PathMap
from game.scenes.puzzles.progress import Progress
from game.scenes.skip3.scene import RowScene
from game.solitaire.result import Result
from game.solving.worker import AnyQuestion, Question
from game.storage import statistics
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.theme.palette import ACCENT
from game.ui.widgets.buttons import Widget
from game.words import clock_time, date_name, tr, tr_n, tr_phrase

_LEAST_PILES_FOR_A_FOUNTAIN = 9
_SOLVES_BEFORE_THE_NEXT_GRADE = 3


class PuzzleScene(RowScene):
    board: PuzzleBoard
    coach: PuzzleCoach
    progress = Progress([])
    _clean_run = 0

    @property
    def puzzle(self) -> Puzzle:
        deal = self.playthrough.deal
        assert isinstance(deal, Puzzle)
        return deal

    def make_coach(self, solve: Solve[Position, Step]) -> PuzzleCoach:
        return PuzzleCoach(self, solve)

    def enter(self) -> None:
        self._read_progress()
        super().enter()
        if self.position.is_won and not self.playthrough.has_just_ended:
            self._next_action().run()

    def let_go(self) -> None:
        super().let_go()
        self.playthrough.save_time()

    def arrange(self) -> None:
        if self.position.is_won:
            self._read_progress()
        super().arrange()

    def make_board(self, history: History[Position, Step]) -> PuzzleBoard:
        return PuzzleBoard(self.host.settings, history, self.counters)

    def automatic_step(self) -> None:
        """Never play a forced move automatically: players enjoy finishing a puzzle themselves."""

    def questions(self) -> list[AnyQuestion]:
        """Add a background job that generates the next puzzle while this one is played."""
        return [*super().questions(), Question(puzzle, self._following)]

    @property
    def celebrates_briefly(self) -> bool:
        return len(self.puzzle.cards) < _LEAST_PILES_FOR_A_FOUNTAIN

    def banner(self) -> Banner:
        _, shelf, number, _ = self.puzzle
        if (clue := self.coach.clue) and not self.coach.arrow:
            return Banner(tr("Look at {card.label}", card=clue.card), clue_in_words(clue))
        if lesson := self._lesson:
            return Banner(tr_phrase(lesson.title), tr_phrase(lesson.text))
        if shelf is Shelf.HUNDRED and number:
            chapter = CHAPTERS[(min(number, LAST_PUZZLE) - 1) // CHAPTER_LENGTH]
            return Banner(tr_phrase(chapter.title), tr_phrase(chapter.idea))
        advice = tr("Think first: a clean solve has no undo and no hint.")
        return Banner(tr("Fold the row into one pile"), advice, lines=1)

    def draw_board(self, canvas: Canvas, shown_move: Step | None) -> None:
        picker, lesson = self.picker, lesson_of(self.position.tops)
        is_still = not (picker.is_engaged or self.board.table.is_moving or self.coach.arrow)
        self.board.clue = self.coach.clue if is_still and not picker.hovered else None
        super().draw_board(canvas, shown_move)
        if lesson and lesson.card and is_still and not picker.pointed_at:
            self.board.draw_matches(canvas, lesson.card, ACCENT)

    def result(self) -> Result:
        if self.position.is_won:
            return self._solved()
        why = Action(tr("Show why"), self.coach.show_why, ("Enter", "H"))
        detail = tr("No pile can move. See which of your moves lost, and why.")
        return Result(tr("A dead end"), detail, [why, self.controls.undo(), self._retry_action()])

    def table_widgets(self) -> list[Widget]:
        return self.result().widgets(self.host.theme) if self.position.is_over else []

    def toolbar(self) -> list[Action]:
        about = tr("Hint: what to look at; again, a move that loses; again, the move")
        hint = [action._replace(about=about) for action in self.controls.hint()]
        return [*hint, self.controls.undo(), self._retry_action(), self._map_action()]

    def status_actions(self) -> list[Action]:
        return [] if self.position.is_over else super().status_actions()

    def menu(self) -> list[Action]:
        return [
            self._map_action(),
            self._next_action()._replace(keys=("N", "Ctrl+N")),
            self._retry_action(),
            self.controls.redo(),
            *self.controls.show_me(),
            *self.controls.rescue(),
            *self.controls.bookmarks(),
            self.only_move_action(),
        ]

    def prompt(self) -> str:
        if self.position.is_won:
            return tr("A clean solve has no undo, retry or hint")
        if self.position.is_over:
            return ""
        if self.picker.asking or self.picker.focus or self.coach.is_in_doubt:
            return super().prompt()
        return tr("A pile moves 1 or 3 places to the left. Hold a card to see its matches")

    def heading(self) -> str:
        _, shelf, number, daily = self.puzzle
        grade = tr_phrase(GRADE_NAMES[shelf]) if shelf.is_graded else ""
        if daily:
            day = tr("Puzzle of {date}", date=date_name(date.fromisoformat(daily)))
            return f"{day} · {grade}" if grade else day
        if shelf is Shelf.LESSONS:
            return tr("Lesson {number} of {last}", number=number, last=len(LESSONS))
        if grade:
            return tr("{grade}, puzzle {number}", grade=grade, number=number)
        return tr("Puzzle {number}", number=number)

    def caption(self) -> str:
        return tr_n(
            "{game}: {count} pile", "{game}: {count} piles", self.position.score, game=self._name
        )

    @property
    def _name(self) -> str:
        return tr("Skip-3 – {screen}", screen=self.heading())

    @property
    def _lesson(self) -> Lesson | None:
        return lesson_of(self.puzzle.cards)

    @property
    def _following(self) -> tuple[Shelf, int]:
        """The shelf and number of the puzzle that Next leads to."""
        _, shelf, number, _ = self.puzzle
        if number is None or number == LAST_DEAL:
            return self.progress.suggested()
        return self.progress.following(shelf, number)

    def _read_progress(self) -> None:
        self.progress = Progress.of(self.host.store)
        self._clean_run, _ = statistics.clean_runs(self.host.store, self.screen)

    def _solved(self) -> Result:
        game, shelf = self.playthrough, self.puzzle.shelf
        is_clean = game.tries == 1 and not game.helped
        headline = tr("A clean solve!") if is_clean else tr("Solved!")
        facts = [tr_phrase(GRADE_NAMES[shelf])] if shelf.is_graded else []
        facts += [clock_time(game.seconds)] if game.seconds else []
        facts.append(tr_n("{count} try", "{count} tries", game.tries))
        if game.helped:
            facts.append(tr("with help"))
        elif is_clean and self._clean_run > 1:
            run = self._clean_run
            facts.append(tr_n("{count} clean solve in a row", "{count} clean solves in a row", run))
        actions = [self._next_action(), *self._harder_actions()]
        actions += self.controls.copy_result(self._name, tr("solved")) or [self._map_action()]
        detail = "  ·  ".join(facts)
        if self._lesson is LESSONS[-1]:
            onward = tr("That was the last lesson. Now come four grades, from Easy up.")
            detail = f"{detail}\n{onward}"
        return Result(headline, detail, actions)

    def _harder_actions(self) -> list[Action]:
        """Return the offer of the next grade, once a few puzzles of this one are solved."""
        shelf = self.puzzle.shelf
        is_ready = len(self.progress.marks(shelf)) >= _SOLVES_BEFORE_THE_NEXT_GRADE
        if not (is_ready and Shelf.EASY <= shelf < Shelf.EXPERT):
            return []
        harder = Shelf(shelf + 1)
        label = tr("Harder: {grade}", grade=tr_phrase(GRADE_NAMES[harder]))
        return [Action(label, partial(self._open, *self.progress.following(harder)))]

    def _open(self, shelf: Shelf, number: int) -> None:
        show = partial(self.host.show, self.screen)
        if shelf.is_graded:
            self.host.ask(Question[Puzzle](puzzle, (shelf, number)), show)
        else:
            show(puzzle(shelf, number))

    def _next_action(self) -> Action:
        grade, number = self._following
        label = tr("Next lesson") if grade == Shelf.LESSONS else tr("Next puzzle")
        return Action(label, partial(self._open, grade, number), ("Enter",))

    def _retry_action(self) -> Action:
        has_begun = self.playthrough.history.can_undo
        return Action(tr("Retry"), self.controls.restart().run, ("R", "Ctrl+R"), has_begun)

    def _map_action(self) -> Action:
        def show() -> None:
            self.host.open_dialog(PathMap(self.host, self.progress, self._open))

        return Action(tr("Map"), show, ("M",), about=tr("The map of all the puzzles"))
