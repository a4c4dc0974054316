import time
from contextlib import closing

import pytest

from engine.deck import CardOrder
from engine.history import History
from engine.skip3.rules import CLASSIC, DEAL
from game.desktop.folders import data_folder
from game.desktop.window.window import DEFAULT_SIZE
from game.scenes.skip3.boards import ClassicBoard
from game.storage.settings import ANIMATION, Settings
from game.storage.store import Store
from game.ui.theme.measures import Theme


def centre_of(history, card):
    theme, board = Theme.for_window(DEFAULT_SIZE), ClassicBoard(Settings({}, print), history)
    board.has_house = True
    board.table.arrange(board.lay_out(theme, theme.table))
    return board.face_of(card).center


@pytest.mark.parametrize(
    ("animation", "pause"), [("off", 0.05), pytest.param("normal", 0.4, marks=pytest.mark.slow)]
)
def test_a_numbered_deal_is_played_to_its_end_by_dragging(launch, animation, pause):
    with closing(Store(data_folder())) as store:
        store.settings[ANIMATION] = animation
    game = launch("play", "classic", "--deal", 2)
    history = History(CLASSIC.start(CardOrder.shuffled(2).cards))
    while not (position := history.position).is_over:
        if position.can_deal:
            history.take(DEAL)
            continue
        game.await_title(f": {position.score} piles, {len(position.stock)} in deck")
        time.sleep(pause)
        move = position.pile_moves()[0]
        game.drag(centre_of(history, move.card), centre_of(history, move.onto))
        history.take(move)
    game.await_title(f"deal 2: {position.score} piles, finished")
    game.key("ctrl+q")
    assert game.process.wait(30) == 0
