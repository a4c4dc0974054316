"""A puzzle: a short row, face up, to be folded into one pile."""

from datetime import date
from functools import partial

from game.scenes.puzzles.coach import PuzzleCoach
from game.scenes.puzzles.ladder import CHAPTER_LENGTH, CHAPTERS, LAST_PUZZLE, puzzle
from game.scenes.puzzles.map import PuzzleMap
from game.scenes.puzzles.progress import Progress
from game.scenes.skip3.entries import CLASSIC
from game.scenes.skip3.scene import RowScene
from game.solitaire.result import Result
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.words import date_name, tr, tr_n, worded


class PuzzleScene(RowScene):
    celebrates_briefly = True
    coach_class = PuzzleCoach
    progress = Progress({})

    def enter(self) -> None:
        self.progress = Progress.of(self.host.store)
        super().enter()

    def arrange(self) -> None:
        if self.position.is_won:
            self.progress = Progress.of(self.host.store)
        super().arrange()

    @property
    def number(self) -> int:
        """0 for a daily puzzle."""
        return min(self.playthrough.order.number or 0, LAST_PUZZLE)

    def automatic_step(self) -> None:
        """The last moves of a puzzle are its reward, so they are left to the player."""

    def banner(self) -> Banner:
        if not self.number:
            return Banner(self.heading(), tr("Fold the row into one pile."), lines=1)
        index = (self.number - 1) // CHAPTER_LENGTH
        title = tr(
            "Chapter {number}: {title}", number=index + 1, title=worded(CHAPTERS[index].title)
        )
        return Banner(title, worded(CHAPTERS[index].idea), lines=1)

    def result(self) -> Result:
        if self.position.is_won:
            return self._solved()
        undo = self.controls.undo()._replace(keys=("Enter",))
        piles = tr_n(
            "No move is left, with {count} pile.",
            "No move is left, with {count} piles.",
            self.position.score,
        )
        return Result(
            tr("A dead end"), piles, [undo, self._retry_action(), *self.controls.rescue()]
        )

    def toolbar(self) -> list[Action]:
        undo = self.controls.undo()
        return [*self.controls.hint(), undo, self._retry_action(), self._map_action()]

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
            solved = len(self.progress.solved)
            return tr("{solved} of {last} solved", solved=solved, last=LAST_PUZZLE)
        if self.position.is_over:
            return tr("Trying again costs nothing")
        return super().prompt()

    def heading(self) -> str:
        if daily := self.playthrough.order.daily:
            return tr("Puzzle of {date}", date=date_name(date.fromisoformat(daily)))
        return tr("Puzzle {number}", number=self.number)

    def name(self) -> str:
        return tr("Skip-3 – {screen}", screen=self.heading())

    def caption(self) -> str:
        return tr_n(
            "{game}: {count} pile", "{game}: {count} piles", self.position.score, game=self.name()
        )

    def _solved(self) -> Result:
        headline = tr("Solved!") if self.playthrough.helped else tr("Solved, unaided!")
        if not self.number:
            home = Action(tr("Home"), self.host.go_home, ("Enter",))
            actions = [
                home,
                *self.controls.copy_result(self.name(), tr("solved")),
                self._map_action(),
            ]
            return Result(
                headline, tr("There is a new one every day, harder as the week goes on."), actions
            )
        index = (self.number - 1) // CHAPTER_LENGTH
        done = sum((number - 1) // CHAPTER_LENGTH == index for number in self.progress.solved)
        detail = tr("{solved} of {last} in this chapter.", solved=done, last=CHAPTER_LENGTH)
        actions = [self._next_action(), self._map_action()]
        if done == CHAPTER_LENGTH:
            actions.append(Action(tr("Play Classic"), partial(self.host.show, CLASSIC.id)))
        if len(self.progress.solved) == LAST_PUZZLE:
            detail = tr("You have solved them all.")
        elif done == CHAPTER_LENGTH:
            headline = tr("Chapter {number} complete!", number=index + 1)
            detail = tr("Go on to longer rows, or try the whole deck.")
        return Result(headline, detail, actions)

    def _next_action(self) -> Action:
        def go_on() -> None:
            self.host.show(self.screen, puzzle(self.progress.upcoming(self.number)))

        return Action(tr("Next puzzle"), go_on, ("Enter",))

    def _retry_action(self) -> Action:
        has_begun = self.playthrough.history.can_undo
        return Action(tr("Retry"), self.controls.restart().run, ("R", "Ctrl+R"), has_begun)

    def _map_action(self) -> Action:
        def show() -> None:

            self.host.open_dialog(PuzzleMap(self.host, self.progress, self.number))

        return Action(tr("Map"), show, ("M",), about=tr("The map of all the puzzles"))
