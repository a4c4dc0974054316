"""The scene that shows why a move loses a puzzle: the reason, and then each way on, played out."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.history import History
from engine.skip3.puzzles.links import Link, Split
from engine.skip3.puzzles.proofs import Proof, Way
from engine.skip3.rules import Move, Position, Step
from game.desktop.sound import Cue
from game.scenes.row.reasoning.board import PuzzleBoard
from game.scenes.row.reasoning.brackets import Brackets
from game.scenes.row.reasoning.reasons import how_it_ends, why_it_loses, why_not_go_on
from game.solitaire.review.viewer import ViewerScene
from game.solitaire.screen import GameScreen
from game.ui.actions import Action
from game.ui.drawing.banner import Banner
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import grid, placed_rect, split_bottom, split_left
from game.ui.drawing.labels import Align, Label
from game.ui.scene import Activity, Elapsed
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED, WARNING
from game.ui.timer import StepTimer
from game.ui.widgets.buttons import Widget, button_row, row_height
from game.words import tr

_MOVE_SECONDS = 1.5
_MOST_MOVES = 3
_CAPTION_WIDTH = 76
_LOWEST_ROW = 130
_TALLEST_ROW = 230


class _Shot(NamedTuple):
    """One still picture of the row after the losing move, with its caption.

    `made` is the moves played since. `shown` is the next move, the `Way` that has come to its end,
    or None if there is no way to show.
    """

    made: tuple[Move, ...]
    shown: Move | Way | None
    text: str


class WhyScene(ViewerScene[Position, Step]):
    """Shows the row before a losing move, the row after it, and a row in which the ways are played.

    At first the careful way on is laid out below, a move to a row, if there is room for it all.
    Otherwise it is stepped through. A low window shows two rows at a time.
    """

    board: PuzzleBoard

    def __init__(self, game: GameScreen[Position, Step], cursor: int, proof: Proof) -> None:
        """Show the `proof` for a losing move made after `cursor` steps of the game."""
        history = game.playthrough.history.branch()
        history.seek(cursor)
        super().__init__(game, history)
        self.proof = proof
        self._cursor = cursor
        self._places = history.position.score
        self._before = self._board_for(history.branch())
        history.take(proof.move)
        self._after = self._board_for(history.branch())
        self.board = self._board_for(history)
        self._ways = () if proof.is_plain else proof.ways
        self._along: dict[PuzzleBoard, Move] = {}
        """The rows of the careful way after its first move, each with the move made in it."""
        for made, move in pairwise(self._ways[0].moves if self._is_laid_out else ()):
            history.take(made)
            self._along[self._board_for(history.branch())] = move
        self._shots = list(self._story())
        self._index = 0
        self._timer = StepTimer()
        self._is_playing = False

    @property
    def _shot(self) -> _Shot:
        return self._shots[self._index]

    @property
    def _is_laid_out(self) -> bool:
        """Whether the careful way is short enough to have a row for each move."""
        return bool(self._ways) and len(self._ways[0].moves) <= _MOST_MOVES

    @property
    def _shows_the_whole_way(self) -> bool:
        theme = self.host.theme
        rows = len(self._along) + 3
        has_room = theme.table.height >= theme.px(_LOWEST_ROW * rows) and not theme.is_short
        return self._is_laid_out and has_room

    def advance(self, elapsed: Elapsed) -> Activity:
        if not (self._is_playing and isinstance(self._shot.shown, Move) and elapsed.play):
            return super().advance(elapsed)
        pause = _MOVE_SECONDS * max(self.host.settings.time_scale, 0.7)
        if self._timer.has_waited(pause, elapsed.play):
            self.host.sound(Cue.DROP)
            self._go_to(self._index + 1, is_playing=True)
        return max(Activity.WAITING, super().advance(elapsed))

    def banner(self) -> Banner:
        title = tr("Why {move} loses", move=self.board.describe(self.proof.move))
        text = self._shot.text
        if self._index == 0 and (self.proof.is_plain or self._shows_the_whole_way):
            text = f"{text}\n{why_not_go_on(self._after.position, self.proof)}".strip()
        elif self._index == 0 and self._ways:
            invitation = tr("Play it out to see how it ends.")
            text = f"{text} {invitation}"
        return Banner(title, text, WARNING, lines=1 if self.host.theme.is_short else 3, width=1100)

    def arrange(self) -> None:
        theme = self.host.theme
        rows = self._rows()
        area = self.board_area()
        if not theme.is_short:
            area = split_bottom(area, row_height(theme, self._buttons()))[0]
        area = area.inflate(0, min(0, theme.px(len(rows) * _TALLEST_ROW) - area.height))
        area = split_left(area, theme.px(_CAPTION_WIDTH))[1]
        self.history.seek(self._cursor + 1)
        for move in self._shot.made:
            self.history.take(move)
        places = grid(area, len(rows), 1, area.height // len(rows))
        for board, place in zip(rows, places, strict=True):
            board.table.arrange(board.lay_out(theme, place))
            if board is not self.board:
                board.table.settle()

    def draw_table(self, canvas: Canvas) -> None:
        self.banner().draw_panel(canvas)
        for board in self._rows():
            marks = board.canvas_for_marks(canvas)
            board.table.draw(marks)
            if board is self._before:
                self._draw_before(marks)
            elif board is self._after:
                self._draw_after(marks)
            elif board in self._along:
                board.draw_move(marks, self._along[board], is_plain=True)
            elif not board.table.is_moving:
                self.draw_moves(marks)

    def draw_moves(self, canvas: Canvas) -> None:
        if isinstance(shown := self._shot.shown, Move):
            self.board.draw_move(canvas, shown, is_plain=True)
        elif shown:
            Brackets(canvas, self.board).dead_end(shown.split)

    def table_labels(self) -> list[Label]:
        px = self.host.theme.px
        labels = []
        names = {self._before: tr("Before"), self._after: tr("After")}
        for board in self._rows():
            name = names.get(board) or tr("Then")
            first = board.table.home_of(board.position.tops[0]).move(-px(10), 0)
            rect = placed_rect((px(_CAPTION_WIDTH - 10), px(24)), midright=first.midleft)
            labels.append(Label(name, rect, Type.STRONG, MUTED, Align.RIGHT))
        return [*labels, *super().table_labels()]

    def table_widgets(self) -> list[Widget]:
        theme = self.host.theme
        buttons = [] if theme.is_short else self._buttons()
        primary = next(iter(buttons), None)
        return button_row(theme, buttons, primary=primary, midbottom=theme.table.midbottom)

    def status_actions(self) -> list[Action]:
        return self._buttons() if self.host.theme.is_short else []

    def toolbar(self) -> list[Action]:
        back, on = (partial(self._go_to, self._index + step, False) for step in (-1, 1))
        return [
            Action(tr("Back"), back, ("Left",), self._index > 0),
            Action(tr("Step"), on, ("Right",), self._index + 1 < len(self._shots)),
            Action(tr("Close"), self.close, ("Esc",)),
        ]

    def heading(self) -> str:
        return self._came_from.heading()

    def prompt(self) -> str:
        is_roomy = not self.host.theme.is_short
        return tr("This is only a picture: your game stays as you left it") if is_roomy else ""

    def _board_for(self, history: History[Position, Step]) -> PuzzleBoard:
        board = PuzzleBoard(self.host.settings, history)
        board.places = self._places
        return board

    def _rows(self) -> list[PuzzleBoard]:
        """Return the rows on show, from the top."""
        rows = [self._before, self._after]
        if self._index:
            return [self._after, self.board] if self.host.theme.is_short else [*rows, self.board]
        return [*rows, *self._along, self.board] if self._shows_the_whole_way else rows

    def _draw_before(self, canvas: Canvas) -> None:
        brackets = Brackets(canvas, self._before)
        (move, cause, *_) = self.proof
        if isinstance(cause, Split):
            brackets.matches(move.onto, MUTED)
        elif isinstance(cause, Move):
            brackets.count(cause)
        self._before.draw_move(canvas, move, tr("You played"), is_plain=True)

    def _draw_after(self, canvas: Canvas) -> None:
        brackets = Brackets(canvas, self._after)
        (move, cause, *_) = self.proof
        tried = next(iter(self._shot.made), None) if len(self._rows()) > 2 or self._index else None
        if isinstance(cause, Link):
            brackets.ring(cause.parts.few, WARNING)
            brackets.join([*{card for pair in cause.pairs for card in pair}], WARNING)
        elif isinstance(cause, Move) and move.onto in cause:
            brackets.covered(move)
        elif isinstance(cause, Move):
            brackets.count(cause)
        elif self.proof.is_plain:
            brackets.dead_end(self.proof.ways[0].split)
        if tried:
            self._after.draw_move(canvas, tried, is_plain=True)

    def _take_it_back(self) -> None:
        self.host.show(self.screen, self.game.playthrough)
        self.game.playthrough.go_to(self._cursor)

    def _buttons(self) -> list[Action]:
        """Return the buttons under the cards. Enter presses the first, the primary one."""
        back = Action(tr("Take that move back"), self._take_it_back, ("Enter", "U"))
        stops = (at for at, shot in enumerate(self._shots) if not isinstance(shot.shown, Move))
        stop = next(at for at in stops if at >= self._index)
        more = []
        if stop + 1 < len(self._shots):
            label = tr("Next way") if stop else tr("Play it out")
            more = [Action(label, partial(self._go_to, stop + 1, True), ("Space",))]
        elif stop:
            more = [Action(tr("Show again"), partial(self._go_to, 0, False), ("Space",))]
        return [back, *more]

    def _go_to(self, index: int, is_playing: bool) -> None:
        self._index = index
        self._is_playing = is_playing
        self._timer.reset()
        self.arrange()

    def _story(self) -> Iterator[_Shot]:
        reason = why_it_loses(self._before.position, self.proof)
        ways = self._ways
        yield _Shot(ways[0].moves, ways[0], reason) if ways else _Shot((), None, reason)
        for number, way in enumerate(ways, start=1):
            place = tr("Way {number} of {last}:", number=number, last=len(ways))
            for made, move in enumerate(way.moves):
                yield _Shot(way.moves[:made], move, f"{place} {self.board.describe(move)}.")
            yield _Shot(way.moves, way, f"{place} {how_it_ends(way)}")
