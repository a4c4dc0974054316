import pygame
import pytest

from engine.freecell.rules import Move


@pytest.fixture
def player(start):
    """FreeCell's deal 1, whose first column ends in 6S."""
    player = start("freecell", 1, size=(800, 600))
    player.settle()
    return player


@pytest.mark.parametrize(("share", "cell"), [(0.3, "b"), (0.7, "c")])
def test_a_drop_across_two_targets_goes_to_the_one_that_it_covers_more(player, share, cell):
    left, right = (player.scene.board.layout.places[each] for each in "bc")
    x = left.centerx + round(share * (right.centerx - left.centerx))
    player.drag("6S", (x, left.top + left.height // 10))
    assert player.history.steps == [Move("1", cell)]


def test_a_right_click_calls_off_a_drag(player):
    cell = player.scene.board.layout.places["a"].center
    player.down("6S")
    player.move(cell)
    player.send(pygame.MOUSEBUTTONDOWN, pos=cell, button=pygame.BUTTON_RIGHT)
    player.up(cell)
    assert player.history.steps == []
