"""What pointing, clicking and the right button do in FreeCell."""

import pygame
import pytest

from engine.cards import Card
from engine.deals import SetPosition
from game.scenes.freecell.entries import AUTO_HOME, CLICK_TO_PLACE
from tests.game.scenes.freecell.playing import play


def test_the_right_button_shows_a_covered_card_and_sends_cards_home(player):
    player.stage.settings[AUTO_HOME] = False
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.point("AS"), button=pygame.BUTTON_RIGHT)
    assert player.scene.input.peeked == Card.parse("AS")
    player.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_RIGHT)
    assert player.scene.input.peeked is None
    play(player, "6a 6b")
    player.right_click((400, 540))
    assert player.position.score == 49
    player.key("Ctrl+Z")
    assert player.position.score == 52


def test_pointing_at_a_foundation_lights_the_card_that_it_needs(player):
    play(player, "6a 6b")
    player.move(player.scene.board.layout.foundations[0].center)
    assert player.scene.input.needed == Card.parse("2S")


def test_a_click_can_pick_a_card_up_and_a_second_put_it_down(player):
    player.stage.settings[CLICK_TO_PLACE] = True
    player.click("6S")
    assert player.history.steps == []
    player.click(player.scene.board.layout.places["c"].center)
    assert list(map(str, player.history.steps)) == ["1c"]


@pytest.mark.parametrize("aside", [-0.4, 0.4])
def test_a_card_that_a_column_refuses_springs_back_past_an_empty_one(start, aside):
    text = "Foundations: H-9 C-9 D-9 S-9\n: TH JH QH KH\n:\n: TC JC KC QC\n:\n"
    player = start("freecell", SetPosition(text + ": TD JD KD QD\n: TS JS KS QS"))
    player.settle()
    refusing, (_, y) = player.scene.board.table.rect_of(Card.parse("QC")), player.point("QC")
    player.drag("KH", (refusing.centerx + round(aside * refusing.width), y))
    assert player.history.steps == [] and "K♥" in player.status
    player.settle()
    player.drag("KH", player.scene.board.layout.places["2"].center)
    assert str(player.history.steps[0]) == "12"
