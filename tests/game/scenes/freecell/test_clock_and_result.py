"""FreeCell's clock, and what a win says."""

import pygame

from engine.deck import CardOrder
from engine.freecell.solver import solve_freecell
from game.scenes.freecell.entries import AUTO_HOME, SHOW_CLOCK
from tests.game.scenes.freecell.playing import play


def test_the_clock_runs_only_in_play_and_is_saved(player, start):
    player.wait(2)
    assert "0:00" in player.texts
    play(player, "1a")
    player.wait(3)
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(5)
    player.send(pygame.WINDOWFOCUSGAINED)
    player.key("F1")
    player.wait(5)
    player.key("Esc")
    assert {"0:03", "1", "MOVE"} <= set(player.texts)
    player.wait(1)
    player.key("Ctrl+Q")
    later = start()
    assert "0:04" in later.texts
    later.stage.settings[SHOW_CLOCK] = False
    assert "TIME" not in later.texts


def test_a_win_is_set_beside_the_solvers_and_leads_to_the_next_deal(player):
    line = solve_freecell(player.position).line
    player.stage.settings[AUTO_HOME] = False
    for move in line:
        player.playthrough.take(move)
    player.think()
    assert f"You took {len(line)} moves. The solver takes {len(line)}." in " ".join(player.texts)
    player.press("Next deal")
    assert player.playthrough.deal == CardOrder.shuffled(2)
