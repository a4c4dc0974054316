"""The base class of the screens that deal their cards one at a time: Classic and its guide."""

from functools import cached_property

from engine.skip3.rules import DEAL, Move, Position, Step
from game.desktop.sound import Cue
from game.scenes.row.scene import RowScene
from game.scenes.skip3.boards import ClassicBoard
from game.scenes.skip3.chain_show import ChainShow
from game.solitaire.playthrough import Jumped, Stepped
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Activity, Elapsed
from game.ui.widgets.buttons import Widget
from game.words import tr


class DealingScene(RowScene):
    """A row with a deck that can be clicked, and with chains."""

    board: ClassicBoard

    @cached_property
    def chains(self) -> ChainShow:
        return ChainShow(self.board)

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        super().hear(event)
        if isinstance(event, Jumped):
            self.chains.put_away()
        elif isinstance(event.step, Move):
            self.chains.hear_a_move()
            if chain := self.chains.under_way:
                self.host.announce(chain.words)

    def sound_of(self, event: Stepped[Position, Step]) -> tuple[Cue, int]:
        if event.after.is_over and self.fanfare:
            return Cue.WIN, 0
        chain = self.chains.under_way
        return chain.sound if chain else super().sound_of(event)

    def advance(self, elapsed: Elapsed) -> Activity:
        is_showing = self.chains.advance(elapsed.motion)
        return max(super().advance(elapsed), Activity.MOVING.when(is_showing))

    def draw_board(self, canvas: Canvas, shown_move: Step | None) -> None:
        super().draw_board(canvas, shown_move)
        # A hint's arrow, and the tags among squeezed piles, run where the count would be.
        if shown_move is None and not self.board.has_raised_tags:
            self.chains.draw(canvas)

    def table_widgets(self) -> list[Widget]:
        deal = Action(tr("Deal a card"), self._deal_a_card, ("Space",))
        deck = [Widget(self.board.deck, deal)] if self.position.stock else []
        return super().table_widgets() + deck

    def _deal_a_card(self) -> None:
        self.host.status.hush()
        self.propose(DEAL, chosen=False)
