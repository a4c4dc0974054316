"""The scene that shows why a move loses a puzzle, by playing out each way on from it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.skip3.puzzles.proofs import Proof, Way
from engine.skip3.rules import Move, Position, Step
from game.desktop.sound import Cue
from game.scenes.puzzles.board import PuzzleBoard, listed
from game.solitaire.review.viewer import ViewerScene
from game.solitaire.screen import GameScreen
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_bottom
from game.ui.scene import Activity, Elapsed
from game.ui.theme.measures import Theme
from game.ui.theme.palette import WARNING
from game.ui.widgets.buttons import Widget, button_row, row_height
from game.words import tr, tr_n

_FIRST_SECONDS, _MOVE_SECONDS = 2.4, 1.5


class _Shot(NamedTuple):
    """One picture of the proof: the moves made so far, and the next move or else the way's end."""

    made: tuple[Move, ...]
    shown: Move | Way
    text: str


class WhyScene(ViewerScene[Position, Step]):
    """It plays by itself as far as a dead end, and waits there."""

    board: PuzzleBoard

    def __init__(
        self, game: GameScreen[Position, Step], cursor: int, proof: Proof, way_on: Action
    ) -> None:
        """The losing move is made after `cursor` steps. `way_on` is offered on leaving."""
        history = game.playthrough.history.branch()
        history.seek(cursor)
        super().__init__(game, history)
        self.proof, self._cursor, self._way_on = proof, cursor, way_on
        self._shots = list(self._story())
        self._index, self._waited, self._is_playing = 0, 0.0, True

    @property
    def _shot(self) -> _Shot:
        return self._shots[self._index]

    @property
    def _has_more(self) -> bool:
        return self._index + 1 < len(self._shots)

    def advance(self, elapsed: Elapsed) -> Activity:
        is_running = self._is_playing and self._has_more and isinstance(self._shot.shown, Move)
        if not (is_running and elapsed.play):
            return super().advance(elapsed)
        self._waited += elapsed.play / max(self.host.settings.time_scale, 0.7)
        if self._waited >= (_MOVE_SECONDS if self._index else _FIRST_SECONDS):
            self.host.sound(Cue.DROP)
            self._go_to(self._index + 1, is_playing=True)
        return max(Activity.WAITING, super().advance(elapsed))

    def banner(self) -> Banner:
        title = tr("Why {move} loses", move=self.board.describe(self.proof.move))
        return Banner(title, self._shot.text, WARNING)

    def board_area(self) -> Rect:
        theme = self.host.theme
        return split_bottom(super().board_area(), row_height(theme, self._buttons()))[0]

    def least_height(self, theme: Theme) -> int:
        return super().least_height(theme) + row_height(theme, self._buttons())

    def draw_moves(self, canvas: Canvas) -> None:
        shown = self._shot.shown
        if isinstance(shown, Way):
            self.board.draw_dead_end(canvas, shown.split)
            return
        self.board.draw_move(canvas, shown, is_plain=True)
        # Before the move, show the cards that depend on the one that it will cover.
        ending = self._shots[self._index + 1].shown if self._has_more else None
        if isinstance(ending, Way) and ending.split:
            self.board.draw_bracket(canvas, (shown.onto, *ending.split.few), WARNING)

    def table_widgets(self) -> list[Widget]:
        theme, buttons = self.host.theme, self._buttons()
        return button_row(theme, buttons, primary=buttons[0], midbottom=theme.table.midbottom)

    def toolbar(self) -> list[Action]:
        back, on = (partial(self._go_to, self._index + step, False) for step in (-1, 1))
        return [
            Action(tr("Back"), back, ("Left",), self._index > 0),
            Action(tr("Step"), on, ("Right",), self._has_more),
            Action(tr("Close"), self.close, ("Esc",)),
        ]

    def heading(self) -> str:
        return self._came_from.heading()

    def prompt(self) -> str:
        return tr("This is only a picture: your puzzle stays as you left it")

    def _buttons(self) -> list[Action]:
        """Return the buttons under the cards. The first is the primary one, and is on Enter."""

        def leave() -> None:
            self.close()
            self._way_on.run()

        way_on = self._way_on._replace(run=leave)
        ends = [at for at, shot in enumerate(self._shots) if isinstance(shot.shown, Way)]
        if later := [end for end in ends[:-1] if end >= self._index]:
            go_on = partial(self._go_to, later[0] + 1, True)
            return [Action(tr("Next dead end"), go_on, ("Enter", "Space")), way_on]
        again = Action(tr("Show again"), partial(self._go_to, 0, True), ("Space",))
        return [way_on._replace(keys=("Enter", *way_on.keys)), again]

    def _go_to(self, index: int, is_playing: bool) -> None:
        self._index, self._waited, self._is_playing = index, 0, is_playing
        self.history.seek(self._cursor)
        for move in self._shot.made:
            self.history.take(move)
        self.arrange()

    def _story(self) -> Iterator[_Shot]:
        move, ways = self.proof
        yield _Shot((), move, _opening(self.proof))
        for number, way in enumerate(ways, start=1):
            moves = ", ".join(map(self.board.describe, way.moves))
            if not way.moves:
                text = _opening(self.proof)
            elif len(ways) == 1:
                text = tr("Every way on comes to this: {moves}.", moves=moves)
            else:
                facts = {"number": number, "last": len(ways), "moves": moves}
                text = tr("Dead end {number} of {last}: {moves}.", **facts)
            for made, following in enumerate(way.moves):
                yield _Shot((move, *way.moves[:made]), following, text)
            yield _Shot((move, *way.moves), way, f"{text}\n{_ending(way)}")


def _opening(proof: Proof) -> str:
    if not proof.ways:
        return tr("No way on from it wins, but there are too many to show.")
    way = proof.ways[0]
    if way.moves:
        return tr_n(
            "There are moves after it, but they all lead to {count} dead end.",
            "There are moves after it, but they all lead to one of {count} dead ends.",
            len(proof.ways),
        )
    if way.split is None:
        return tr("It closes a gap, and the piles shift.")
    if len(way.split.few) == 1:
        facts = {"onto": proof.move.onto, "card": way.split.few[0]}
        return tr("It covers {onto.label}, the only match of {card.label}.", **facts)
    return tr("It covers {onto.label}, the only link between two groups.", onto=proof.move.onto)


def _ending(way: Way) -> str:
    if way.split is None:
        return tr("Now no pile has a match 1 or 3 places to its left.")
    few, others = way.split
    if len(few) == 1:
        return tr("Now {card.label} has no match left, and can never be joined.", card=few[0])
    return tr(
        "Now {few} can never join {others}: the two groups share no suit or rank.",
        few=listed(few),
        others=listed(others),
    )
