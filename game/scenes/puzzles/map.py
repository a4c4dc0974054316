"""The dialog for choosing a lesson, a graded puzzle or a size of Open."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.deals import PuzzleSet
from engine.reasons import Phrase
from game.scenes.puzzles.collection import GRADE_NAMES
from game.scenes.puzzles.lessons import LESSONS
from game.scenes.puzzles.progress import Progress, Solved
from game.scenes.puzzles.stars import Stars
from game.scenes.skip3.entries import SIZES, SWEEPERS_GUIDE
from game.solitaire.declaration import AnySolitaire
from game.solitaire.variant_tabs import size_of
from game.storage import statistics
from game.storage.store import Store
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import grid, split_bottom, split_top
from game.ui.drawing.glyphs import Glyph, solved_mark
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED
from game.ui.widgets.buttons import Offer, Widget
from game.ui.widgets.cells import Cell, Legend
from game.words import tr, tr_phrase

Open = Callable[[PuzzleSet, int], object]
"""A function that opens a puzzle, given its grade and number."""

_WIDTH = 810
_ROW_HEIGHT = 44
_LEGEND_HEIGHT = 30
_HEADING = 32
_GRADE_HEIGHT = 64
_GRADE_NOTES = {
    PuzzleSet.EASY: Phrase("Just check the matches"),
    PuzzleSet.MEDIUM: Phrase("Look one move ahead"),
    PuzzleSet.HARD: Phrase("Look two moves ahead"),
    PuzzleSet.EXPERT: Phrase("Look three moves ahead"),
    PuzzleSet.MASTER: Phrase("Safe-looking moves lose"),
}


class _Section(NamedTuple):
    """A heading, over some `choices` of this `height`, of which `across` lie side by side."""

    heading: str
    choices: int
    across: int
    height: int
    widgets: Callable[[list[Rect]], list[Widget]]

    @property
    def whole_height(self) -> int:
        return _HEADING + -(-self.choices // self.across) * self.height


class PathMap(Dialog):
    """Lists the lessons, the grades and Open's sizes. The focus starts on the next puzzle."""

    def __init__(self, host: Host, progress: Progress, open_puzzle: Open) -> None:
        super().__init__(host, tr("Puzzles"))
        self._progress = progress
        self._open = open_puzzle
        self._stars = Stars.of(host.store).times
        self._wins = {game.id: _icons_for(host.store, game) for game in (SWEEPERS_GUIDE, *SIZES)}
        puzzle_set, number = progress.suggested()
        self.focused = (
            (puzzle_set, number) if puzzle_set == PuzzleSet.LESSONS else str(puzzle_set.grade)
        )

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, sum(section.whole_height for section in self._sections()) + _LEGEND_HEIGHT

    def body_labels(self) -> list[Label]:
        headings = [
            Label(section.heading, rect, Type.STRONG, MUTED) for section, rect, _ in self._placed()
        ]
        return [*headings, *self._legend().labels(self.theme)]

    def body_widgets(self) -> list[Widget]:
        return [widget for section, _, rects in self._placed() for widget in section.widgets(rects)]

    def draw_body(self, canvas: Canvas) -> None:
        self._legend().draw(canvas)

    def shortcuts(self) -> list[Action]:
        return [*super().shortcuts(), Action(tr("Close"), self.close, ("M",))]

    def _legend(self) -> Legend:
        icons = {tr("Solved"): Glyph.TICK, tr("Clean: no undo or hint"): Glyph.STAR}
        return Legend(icons, split_bottom(self.body, self.theme.px(_LEGEND_HEIGHT - 8))[1])

    def _sections(self) -> list[_Section]:
        across = (3, 3) if self.room >= 740 else (2, 3) if self.room >= 620 else (2, 2)
        lessons = _Section(tr("Lessons"), len(LESSONS), across[0], _ROW_HEIGHT, self._lessons)
        grades = _Section(
            tr("Five grades, without end"), len(GRADE_NAMES), across[1], _GRADE_HEIGHT, self._grades
        )
        sizes = _Section(
            tr("Then the whole deck, in Open"),
            5,
            5 if self.room >= 620 else 3,
            _ROW_HEIGHT,
            self._sizes,
        )
        # Where the map scrolls, the grades must not lie below twelve lessons.
        return [grades, sizes, lessons] if self.theme.is_short else [lessons, grades, sizes]

    def _placed(self) -> Iterator[tuple[_Section, Rect, list[Rect]]]:
        """Yield each section with the place of its heading, and of each of its choices."""
        px = self.theme.px
        rest = self.body
        for section in self._sections():
            area, rest = split_top(rest, px(section.whole_height))
            heading, area = split_top(area, px(_HEADING))
            height = px(section.height - 6)
            yield section, heading, grid(area, section.choices, section.across, height, px(6))

    def _lessons(self, rects: list[Rect]) -> list[Widget]:
        cells = list[Widget]()
        for number, (lesson, rect) in enumerate(zip(LESSONS, rects, strict=True), start=1):
            solved = Solved(PuzzleSet.LESSONS, number, None)
            icons = [solved_mark(solved in self._stars)] if solved in self._progress.solved else []
            play = partial(self._open, PuzzleSet.LESSONS, number)
            action = Action(f"{number}. {tr_phrase(lesson.title)}", play)
            cells.append(self._cell(rect, action, icons, (PuzzleSet.LESSONS, number)))
        return cells

    def _cell(self, rect: Rect, action: Action, icons: list[Glyph], key: Hashable) -> Cell:
        state = "".join(words for words, icon in self._legend().icons.items() if icon in icons)
        return Cell(rect, action._replace(about=state), icons, key)

    def _grades(self, rects: list[Rect]) -> list[Widget]:
        return list(map(self._grade, GRADE_NAMES, rects))

    def _sizes(self, rects: list[Rect]) -> list[Widget]:
        cells: list[Widget] = []
        for game, rect in zip((SWEEPERS_GUIDE, *SIZES), rects, strict=True):
            label = size_of(game) or tr_phrase(game.title)
            play = partial(self._play, game)
            icons = self._wins[game.id]
            cells.append(self._cell(rect, Action(label, play), icons, game.id))
        return cells

    def _play(self, game: AnySolitaire) -> None:
        is_under_way = self.host.store.is_under_way(game.id)
        self.host.show(game.id, None if is_under_way else game.source.first())

    def _grade(self, puzzle_set: PuzzleSet, rect: Rect) -> Offer:
        solved = self._progress.on(puzzle_set)
        clean = sum(each in self._stars for each in solved)
        tally = tr("Solved: {solved}, clean: {clean}", solved=len(solved), clean=clean)
        action = Action(
            tr_phrase(GRADE_NAMES[puzzle_set]),
            partial(self._open, *self._progress.following(puzzle_set)),
            (str(puzzle_set.grade),),
            about=tally if solved else tr_phrase(_GRADE_NOTES[puzzle_set]),
        )
        return Offer(rect, action)


def _icons_for(store: Store, game: AnySolitaire) -> list[Glyph]:
    """Return a star if the game has had a clean win, and a tick if only another."""
    if not statistics.count_wins(store, game):
        return []
    is_clean = statistics.best_clean(store, game) == game.counting.win
    return [solved_mark(is_clean and not game.is_a_guide)]
