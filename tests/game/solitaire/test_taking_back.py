"""Undo takes back Restart, Retry and New game."""

import pygame
import pytest

from tests import saving


def begun(start, game):
    player = start(game, 7)
    player.settle()
    player.playthrough.take(player.position.legal_moves()[0])
    player.settle()
    return player


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        *((game, "Ctrl+R") for game in ("classic", "open", "freecell", "puzzle")),
        *((game, "Ctrl+N") for game in ("classic", "open", "freecell")),
        ("open", "N 2 Enter"),
    ],
)
def test_the_game_returned_to_counts_as_if_it_had_never_been_left(start, game, keys):
    player = begun(start, game)
    position = player.position
    player.key(*keys.split())
    player.settle()
    assert player.position != position
    player.key("Ctrl+Z")
    for each in (player, start()):
        assert (each.position, each.playthrough.standing.is_clean) == (position, True)
        assert each.playthrough.standing.tries == 1
    assert saving.summary(player.stage.store, game).played == 1
    assert player.stage.store.query("SELECT count(*) FROM saved_games") == [(1,)]


def test_a_hint_taken_after_a_retry_comes_back_with_the_player(start):
    player = begun(start, "puzzle")
    player.key("R", "H")
    player.think()
    player.key("Ctrl+Z")
    assert (player.history.cursor, player.playthrough.standing.helped) == (1, True)


def test_undo_stops_at_the_start_of_the_new_game(start):
    player = begun(start, "open")
    player.key("Ctrl+N")
    player.playthrough.take(player.position.legal_moves()[0])
    for _ in range(4):
        player.send(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert player.playthrough.deal.number != 7


def test_undo_after_a_redo_stays_in_the_game_and_says_what_it_costs(start):
    player = start("open", 1)
    for number in ("2", "1"):
        player.scene.propose(player.position.legal_moves()[0])
        player.key("Ctrl+D")
        player.type(number)
        player.key("Enter")
    player.key("Ctrl+Y")
    assert player.widget("Undo").action.caution
    player.key("Ctrl+Z")
    assert player.playthrough.number == 1
