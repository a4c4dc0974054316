"""The scene that shows why a move loses a puzzle, by playing out each dead end it leads to."""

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
from game.ui.theme.palette import WARNING
from game.ui.timer import StepTimer
from game.ui.widgets.buttons import Widget, button_row, row_height
from game.words import tr, tr_n

_PLAIN_SECONDS, _MOVE_SECONDS = 2.4, 1.5


class _Shot(NamedTuple):
    """One still picture in the explanation, with its caption.

    `made` is the moves played so far. `shown` is the next move, or at a dead end the `Way` (the
    sequence of moves) that led there.
    """

    made: tuple[Move, ...]
    shown: Move | Way
    text: str


class WhyScene(ViewerScene[Position, Step]):
    """Plays through a proof that a move loses, pausing wherever there is an explanation to read."""

    board: PuzzleBoard

    def __init__(
        self, game: GameScreen[Position, Step], cursor: int, proof: Proof, exit_action: Action
    ) -> None:
        """Show the `proof` for a losing move made after `cursor` steps of the game.

        `exit_action` is that of the button that leaves this scene, such as taking the move back.
        """
        history = game.playthrough.history.branch()
        history.seek(cursor)
        super().__init__(game, history)
        self.proof, self._cursor, self._exit_action = proof, cursor, exit_action
        self._shots = list(self._story())
        self._index, self._timer, self._is_playing = 0, StepTimer(), True

    @property
    def _shot(self) -> _Shot:
        return self._shots[self._index]

    @property
    def _has_more(self) -> bool:
        return self._index + 1 < len(self._shots)

    def advance(self, elapsed: Elapsed) -> Activity:
        is_running = self._is_playing and self._has_more and not self._is_a_stop(self._index)
        if not (is_running and elapsed.play):
            return super().advance(elapsed)
        pause = _MOVE_SECONDS if self._index else _PLAIN_SECONDS
        if self._timer.has_waited(pause * max(self.host.settings.time_scale, 0.7), elapsed.play):
            self.host.sound(Cue.DROP)
            self._go_to(self._index + 1, is_playing=True)
        return max(Activity.WAITING, super().advance(elapsed))

    def banner(self) -> Banner:
        title = tr("Why {move} loses", move=self.board.describe(self.proof.move))
        return Banner(title, self._shot.text, WARNING)

    def board_area(self) -> Rect:
        theme = self.host.theme
        return split_bottom(super().board_area(), row_height(theme, self._buttons()))[0]

    def draw_moves(self, canvas: Canvas) -> None:
        shown = self._shot.shown
        if isinstance(shown, Way):
            self.board.draw_dead_end(canvas, shown.split)
            return
        self.board.draw_move(canvas, shown, is_plain=True)
        # Before the move, show the cards that depend on the one that it will cover.
        ending = self._shots[self._index + 1].shown if self._has_more else None
        if self._index == 0 and self.proof.spoiled:
            self.board.draw_bracket(canvas, self.proof.spoiled, WARNING)
        elif isinstance(ending, Way) and ending.split:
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

    def on_key(self, key: str) -> bool:
        """On H, the hint key, leave this scene and give the next step of the hint."""
        if key == "H" and self.game.coach:
            self._leave()
            self.game.coach.hint()
        return key == "H"

    def heading(self) -> str:
        return self._came_from.heading()

    def prompt(self) -> str:
        return tr("This is only a picture: your puzzle stays as you left it")

    def _is_a_stop(self, index: int) -> bool:
        is_the_reason = index == 0 and self.proof.spoiled is not None
        return is_the_reason or isinstance(self._shots[index].shown, Way)

    def _leave(self) -> None:
        self.close()
        self._exit_action.run()

    def _buttons(self) -> list[Action]:
        """Return the buttons under the cards. Enter presses the first, the primary one."""
        exit_action = self._exit_action._replace(run=self._leave)
        stops = filter(self._is_a_stop, range(self._index, len(self._shots) - 1))
        if (stop := next(stops, None)) is not None:
            label = tr("Next dead end") if stop else tr("Play it out")
            return [
                Action(label, partial(self._go_to, stop + 1, True), ("Enter", "Space")),
                exit_action,
            ]
        again = Action(tr("Show again"), partial(self._go_to, 0, True), ("Space",))
        return [exit_action._replace(keys=("Enter", *exit_action.keys)), again]

    def _go_to(self, index: int, is_playing: bool) -> None:
        self._index, self._is_playing = index, is_playing
        self._timer.reset()
        self.history.seek(self._cursor)
        for move in self._shot.made:
            self.history.take(move)
        self.arrange()

    def _story(self) -> Iterator[_Shot]:
        move, ways, _ = self.proof
        yield _Shot((), move, _opening(self.proof))
        for number, way in enumerate(ways, start=1):
            moves = ", ".join(map(self.board.describe, way.moves))
            if not way.moves:
                text = _opening(self.proof)
            elif len(ways) == 1:
                text = tr("However you go on, it comes to this: {moves}.", moves=moves)
            else:
                facts = {"number": number, "last": len(ways), "moves": moves}
                text = tr("Dead end {number} of {last}: {moves}.", **facts)
            for made, following in enumerate(way.moves):
                yield _Shot((move, *way.moves[:made]), following, text)
            yield _Shot((move, *way.moves), way, f"{text}\n{_ending(way)}")


def _opening(proof: Proof) -> str:
    """Return the first caption, which says what is wrong with the losing move."""
    if not proof.ways:
        return tr("No way on from it wins, but there are too many to show.")
    if not proof.is_plain:
        ends = tr_n(
            "Whatever you play next leads to {count} dead end.",
            "Whatever you play next leads to one of {count} dead ends.",
            len(proof.ways),
        )
        return f"{_spoils(proof.move, proof.spoiled)}\n{ends}" if proof.spoiled else ends
    (card, onto), split = proof.move, proof.ways[0].split
    if split is None:
        return tr("It closes a gap, and the piles shift.")
    if split.few == (card,):
        return tr(
            "{card.label} covers its own only match. That can only be the last move.", card=card
        )
    if len(split.few) == 1:
        facts = {"onto": onto, "card": split.few[0]}
        return tr("It covers {onto.label}, the only match of {card.label}.", **facts)
    return tr("It covers {onto.label}, the only link between two groups.", onto=onto)


def _spoils(move: Move, spoiled: Move) -> str:
    if move.onto in spoiled:
        return tr(
            "Every win needs {card.label} onto {onto.label}, and this covers {covered.label}.",
            covered=move.onto,
            **spoiled._asdict(),
        )
    return tr(
        "Every win needs {card.label} onto {onto.label}, and this puts it out of reach for good.",
        **spoiled._asdict(),
    )


def _ending(way: Way) -> str:
    if way.split is None:
        return tr("Now no pile has a match 1 or 3 places to its left.")
    few = way.split.few
    if len(few) == 1:
        return tr("Now {card.label} has no match left, and can never be joined.", card=few[0])
    return tr("Now {few} are cut off: no other card shares their suits or ranks.", few=listed(few))
