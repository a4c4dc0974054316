"""In FreeCell, undoing and restarting are ordinary play."""

from engine.freecell.solver import solve_freecell
from game.storage import statistics
from tests.tour import play_out


def win(player):
    for move in solve_freecell(player.position).line:
        player.playthrough.take(move)


def summary(player):
    return statistics.summary(player.stage.store, "freecell", helped=False, win=0)


def test_a_win_after_an_undo_a_dead_end_and_a_restart_is_one_game_won_unaided(start):
    player = start("freecell", 1)
    play_out(player)
    assert summary(player).wins.total == 0 < summary(player).played
    player.key("Ctrl+Z", "Ctrl+R")
    assert not player.history.can_undo
    win(player)
    assert (summary(player).played, summary(player).wins[:2]) == (1, (1, 1))
    assert len(statistics.recent(player.stage.store, "freecell")) == 1


def test_undoing_a_win_cannot_win_it_twice(start):
    player = start("freecell", 1)
    win(player)
    player.key("Ctrl+Z")
    win(player)
    assert summary(player).wins.total == 1


def test_a_right_click_that_can_do_nothing_says_so(start):
    player = start("freecell", 1)
    player.settle()
    player.right_click(player.position.at("1")[-1])
    assert player.status == "No card can go home"


def test_going_back_from_a_dead_end_reopens_the_game_and_its_clock(start):
    player = start("freecell", 1)
    play_out(player)
    game, lost = player.playthrough, player.playthrough.result
    player.key("Ctrl+Z")
    before = game.seconds
    player.wait(2)
    assert (game.result, game.seconds > before + 1) == (None, True)
    player.key("Ctrl+Y")
    assert game.result == lost > 0


def test_help_at_a_dead_end_is_remembered_after_a_relaunch(start):
    player = start("freecell", 1)
    play_out(player)
    player.playthrough.note_help()
    later = start()
    later.key("Ctrl+R")
    win(later)
    assert summary(later).wins.total == 0
