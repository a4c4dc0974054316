"""The scene in which a puzzle is played: a short row, face up, to be folded into one pile."""

from datetime import date
from functools import partial

from engine.cards import Card
from engine.deals import Puzzle, Shelf
from engine.deck import LAST_DEAL, CardOrder
from engine.history import History
from engine.skip3.puzzles.solver import cannot_be_lost
from engine.skip3.rules import Position, Step
from engine.solving import Solve
from game.scenes.puzzles.board import MOST_PINS, PuzzleBoard
from game.scenes.puzzles.brackets import Brackets
from game.scenes.puzzles.coach import PuzzleCoach
from game.scenes.puzzles.collection import GRADE_NAMES, puzzle
from game.scenes.puzzles.entries import PINS
from game.scenes.puzzles.hundred import CHAPTER_LENGTH, CHAPTERS, LAST_PUZZLE
from game.scenes.puzzles.lessons import LESSONS, Lesson, lesson_of
from game.scenes.puzzles.map import PathMap
from game.scenes.puzzles.progress import Progress
from game.scenes.skip3.scene import RowScene
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.result import Result
from game.solving.worker import AnyQuestion, Question
from game.storage import statistics
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.theme.palette import MUTED
from game.ui.widgets.buttons import Widget
from game.words import clock_time, date_name, tr, tr_n, tr_phrase

_LEAST_PILES_FOR_A_FOUNTAIN = 9
_SOLVES_BEFORE_THE_NEXT_GRADE = 3


class PuzzleScene(RowScene):
    board: PuzzleBoard
    coach: PuzzleCoach
    progress = Progress([])
    _clean_run = 0
    _is_folding = False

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
        board = PuzzleBoard(self.host.settings, history, self.counters)
        row, _, pins = self.host.settings[PINS].partition("|")
        if row == self.puzzle.to_text():
            board.pins = tuple(card for card in self.puzzle.cards if card.letters in pins.split())
        return board

    def mark(self, card: Card) -> bool:
        """Pin a card, in place of the oldest pin if there are many, or take its pin out."""
        others = [pin for pin in self.board.pins if pin != card and pin in self.position.tops]
        pins = others if card in self.board.pins else [*others, card][-MOST_PINS:]
        self.board.pins = tuple(pins)
        self.host.settings[PINS] = f"{self.puzzle.to_text()}|{CardOrder(self.board.pins).to_text()}"
        self.coach.put_away()
        self.arrange()
        return True

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        self._is_folding = self._is_folding and isinstance(event, Stepped)
        super().hear(event)

    def automatic_step(self) -> Step | None:
        """Play on only if asked to, since players enjoy finishing a puzzle themselves."""
        return next(iter(self.position.pile_moves()), None) if self._is_folding else None

    def questions(self) -> list[AnyQuestion]:
        """Add a background job that generates the next puzzle while this one is played."""
        return [*super().questions(), Question(puzzle, self._following)]

    @property
    def celebrates_briefly(self) -> bool:
        return len(self.puzzle.cards) < _LEAST_PILES_FOR_A_FOUNTAIN

    def banner(self) -> Banner:
        _, shelf, number, _ = self.puzzle
        if hint := self.coach.banner():
            return hint
        if lesson := self._lesson:
            return Banner(tr_phrase(lesson.title), tr_phrase(lesson.text))
        if shelf is Shelf.HUNDRED and number:
            chapter = CHAPTERS[(min(number, LAST_PUZZLE) - 1) // CHAPTER_LENGTH]
            return Banner(tr_phrase(chapter.title), tr_phrase(chapter.idea))
        advice = tr("Think first: a clean solve has no undo and no hint.")
        return Banner(tr("Fold the row into one pile"), advice, lines=1)

    def draw_board(self, canvas: Canvas, shown_move: Step | None) -> None:
        picker, board, lesson = self.picker, self.board, lesson_of(self.position.tops)
        is_still = not (picker.is_engaged or board.table.is_moving)
        shows_hint = is_still and self.coach.advice is not None
        board.shows_matches, board.has_arrow = not shows_hint, board.has_arrow or shows_hint
        picker.draw(canvas)
        if shows_hint:
            self.coach.draw(canvas, board)
        elif lesson and is_still and not (picker.pointed_at or board.pins):
            Brackets(canvas, board).matches(lesson.card, MUTED)
        if shown_move is not None:
            board.draw_move(canvas, shown_move)

    def result(self) -> Result:
        if self.position.is_won:
            return self._solved()
        why = Action(tr("Show why"), self.coach.show_why, ("Enter", "H"))
        detail = tr("No pile can move. See which of your moves lost, and why.")
        return Result(tr("A dead end"), detail, [why, self.controls.undo(), self._retry_action()])

    def table_widgets(self) -> list[Widget]:
        return self.result().widgets(self.host.theme) if self.position.is_over else []

    def toolbar(self) -> list[Action]:
        about = tr("Hint: a link to look at; again, what it needs; again, the move")
        hint = [action._replace(about=about) for action in self.controls.hint()]
        return [*hint, self.controls.undo(), self._retry_action(), self._map_action()]

    def status_actions(self) -> list[Action]:
        if self.position.is_over:
            return []
        return (
            [Action(tr("Fold the rest"), self._fold, ("A",))]
            if self._can_fold
            else super().status_actions()
        )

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
            self.mark_action(tr("Pin the card, as a hold does"), "P"),
        ]

    def prompt(self) -> str:
        if self.position.is_won:
            return tr("A clean solve has no undo, retry or hint")
        if self.position.is_over:
            return ""
        if self._can_fold and not self.picker.asking:
            return tr("No move can lose now")
        if self.picker.asking or self.picker.focus or self.coach.is_in_doubt:
            return super().prompt()
        return tr("A pile moves 1 or 3 places to the left. Hold a card to pin its matches")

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

    @property
    def _can_fold(self) -> bool:
        is_worth_it = self.position.score > 2 and not self._is_folding
        return is_worth_it and self.playthrough.history.can_undo and cannot_be_lost(self.position)

    def _fold(self) -> None:
        self._is_folding = True
        self.propose(self.position.pile_moves()[0])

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
        if lesson := self._lesson:
            detail = f"{tr_phrase(lesson.moral)}\n{detail}"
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
