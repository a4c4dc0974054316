import pytest

from game.storage.settings import ANIMATION


@pytest.fixture
def player(start):
    """Deal 1, whose columns end in 6S 9C 2H 6H 6C 3D 8C 10C."""
    player = start("freecell", 1, size=(800, 600))
    player.stage.settings[ANIMATION] = "off"
    player.think()
    return player
