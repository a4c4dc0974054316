"""The deck as a button, for the screens that deal their cards one at a time."""

from engine.skip3.rules import DEAL
from game.scenes.row.scene import RowScene
from game.scenes.skip3.boards import ClassicBoard
from game.ui.actions import Action
from game.ui.widgets.buttons import Widget
from game.words import tr


def deck_button(scene: RowScene, board: ClassicBoard) -> list[Widget]:
    """Return the widget over the deck in a list, which is empty once all the cards are dealt."""

    def deal() -> None:
        scene.host.status.hush()
        scene.propose(DEAL, chosen=False)

    action = Action(tr("Deal a card"), deal, ("Space",))
    return [Widget(board.deck, action)] if scene.position.stock else []
