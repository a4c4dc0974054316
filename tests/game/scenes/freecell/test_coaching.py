"""FreeCell's hints and its review."""

from engine.deck import CardOrder
from engine.freecell.coaching import purpose_of
from engine.freecell.rules import Position
from engine.freecell.solver import solve_freecell
from engine.solving import Verdict
from tests.game.scenes.freecell.playing import play


def test_the_review_finds_the_move_that_lost(player):
    play(player, "1a 1b 1c 1d 16")
    player.key("R")
    player.think()
    note, before = player.scene.note, player.scene.history.position
    assert "lost the game" in note.title
    assert solve_freecell(before.after(note.move)).verdict is Verdict.NOT_WINNABLE
    assert solve_freecell(before.after(note.better)).verdict is Verdict.WINNABLE


def test_a_hint_says_what_it_is_for():
    position = Position.dealt(CardOrder.shuffled(1).cards)
    position = position.after(position.parse_step("6a"))
    assert (
        purpose_of(position, [position.parse_step("6b")]).as_text() == "That frees A♣ to go home."
    )
