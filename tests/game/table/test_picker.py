import random

import pygame
import pytest

from engine.cards import Rank
from engine.freecell.rules import Move
from game.catalogue import solitaires
from game.storage.settings import ANIMATION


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


def test_the_bars_look_the_same_during_a_drag_and_a_message_still_shows(player):
    def bars():
        theme, surface = player.stage.theme, player.app.window.surface
        return [
            pygame.image.tobytes(surface.subsurface(bar), "RGB")
            for bar in (theme.bar, theme.status)
        ]

    player.stage.status.say("Before")
    player.down("6S")
    toolbar, status = bars()
    for x in (300, 320, 340):
        player.move((x, 300))
    assert bars() == [toolbar, status]
    player.stage.status.say("Meanwhile")
    player.move((360, 300))
    assert bars()[0] == toolbar
    assert bars()[1] != status


def test_a_pile_that_was_clicked_can_still_be_dragged(start):
    player = start("classic", 288)
    player.settle()
    player.click("AS")
    player.drag("AS", "JS")
    assert str(player.history.steps[4]) == "AS>JS"


class Hand:
    """Makes seeded gestures on a solitaire's table."""

    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)

    def on(self, card):
        """Any point of the strip of a card that shows in every game."""
        board = self.player.scene.board
        rect = board.table.home_of(card)
        width = board.face_of(card).width
        return self.inside(pygame.Rect(rect.topleft, (width, rect.height // 7)))

    def inside(self, rect):
        rect = rect.inflate(-2, -2)
        return self.chance.randrange(rect.left, rect.right), self.chance.randrange(
            rect.top, rect.bottom
        )

    def fiddle(self):
        """Leave the picker in any state, and return a legal move with its card."""
        player, chance = self.player, self.chance
        for _ in range(chance.randrange(4)):
            card = chance.choice(player.scene.board.handles())
            chance.choice(
                [
                    lambda card: player.click(card, double=chance.random() < 0.3),
                    lambda card: player.drag(card, (5, 300)),
                    player.hold,
                    player.down,
                    lambda card: player.key("Right"),
                    lambda card: (
                        player.scene.board.useful_drops(card) and player.scene.picker.ask(card)
                    ),
                ]
            )(card)
            player.settle()
            while player.position.is_over:
                player.playthrough.undo()
                player.settle()
        player.tick(0.5)
        move = chance.choice(player.position.legal_moves())
        return move, player.scene.board.moving_card(player.position, move)

    def check_a_second_press(self, card):
        """After a click that moves, a press nearby and at once plays nothing. A later one does."""
        player, chance, (x, y) = self.player, self.chance, self.player.point(card)
        before = player.history.cursor
        player.click((x, y))
        if player.history.cursor == before:
            return
        chosen = sum(is_chosen for _, is_chosen in player.history.taken)
        player.tick(chance.choice([0.05, 0.4]))
        near = (x + chance.choice([-20, 0, 10]), y + chance.choice([0, 10]))
        under = player.scene.board.table.card_at(near)
        drops = (
            player.scene.board.legal_drop_places(under)
            if under in player.scene.board.handles()
            else {}
        )
        if not player.position.is_over:
            player.drag(near, chance.choice([near, *(drop.spot.center for drop in drops.values())]))
        assert sum(is_chosen for _, is_chosen in player.history.taken) == chosen
        player.settle()
        player.playthrough.undo()

    def stroke(self, *points):
        """Press, move and let go, and return the steps that this took."""
        player, before = self.player, self.player.history.cursor
        player.down(points[0])
        for point in points[1:]:
            player.move(point)
        player.up(points[-1])
        taken = player.history.steps[before:][:1]
        if taken:
            player.playthrough.undo()
        player.settle()
        player.tick(0.5)
        return taken


# The guide to sweepers refuses some legal moves on purpose, and one short deck stands for all.
GAMES = [each.id for each in solitaires() if not each.is_short and each.id != "sweepers"]


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAMES, "open-7"])
def test_every_deliberate_gesture_does_what_it_looks_like(start, game):
    player = start(game, 7, size=(800, 600))
    player.stage.settings[ANIMATION] = "off"
    player.settle()
    hand, board, picker = Hand(player, game), player.scene.board, player.scene.picker
    for _ in range(12):
        move, card = hand.fiddle()
        assert hand.stroke(hand.on(card), hand.inside(board.drop_places(card)[move].spot)) == [move]

        move, card = hand.fiddle()
        x, y = hand.on(card)
        assert hand.stroke((x, y), board.drop_places(card)[move].spot.center, (x, y + 1)) == []

        move, card = hand.fiddle()
        picker.cancel()
        x, y = player.point(card)
        steady = hand.stroke((x, y)), picker.asking
        picker.cancel()
        player.tick(0.5)
        slip = board.table.home_of(card).width // 6
        shaky = hand.stroke((x, y), (x + hand.chance.choice([-slip, slip]), y + slip))
        assert (shaky, picker.asking) == steady
        assert any(steady) or not board.useful_drops(card)

        move, card = hand.fiddle()
        before = player.position
        player.hold(card)
        assert player.position == before

        move, card = hand.fiddle()
        picker.cancel()
        hand.check_a_second_press(card)


def test_a_hold_marks_a_rank_in_open_and_shows_a_covered_card_in_freecell(start, player):
    player.down("KD")
    player.wait(0.7)
    assert player.scene.picker.held.code == "KD"
    player = start("open", 1)
    player.settle()
    player.hold("2D")
    assert (player.playthrough.marked, player.history.cursor) == (Rank.TWO, 0)
    assert player.scene.picker.candidate is player.scene.picker.hovered is None


def test_a_swipe_scrolls_a_dialog_and_presses_nothing(start):
    player = start("home", size=(1280, 720))
    player.key(*["Ctrl+="] * 4, "F4")
    before = player.widget("Blue").rect
    player.drag(before.center, before.move(0, -130).center)
    assert player.widget("Blue").rect.top < before.top - 50
    assert player.stage.theme.palette == "green"


@pytest.mark.parametrize("game", ["open", "puzzle", "sweepers"])
def test_a_hold_says_what_letting_go_will_do(start, game):
    player = start(game)
    player.settle()
    player.down(player.position.tops[-1])
    player.wait(0.7)
    assert player.status == "Let go to set or clear the mark"


@pytest.mark.parametrize(("pause", "moves"), [(0.1, 1), (0.4, 1), (1, 2)])
def test_a_second_tap_is_meant_only_after_a_pause(player, pause, moves):
    x, y = player.point("6S")
    player.click((x, y + 5))
    player.tick(pause)
    player.drag((x + 10, y), (x + 10, y))
    assert player.history.moves_chosen == moves


def test_a_click_and_at_once_a_drag_from_there_is_one_move(start):
    player = start("open-5", 585008)
    player.settle()
    spot = player.point("4D")
    player.click(spot)
    assert player.history.cursor == 1
    player.drag(spot, "5D")
    assert player.history.cursor == 1


def test_the_wheel_leaves_the_typing_focus_alone(start):
    player = start("boards")
    player.key("B")
    active, other = player.dialog.fields()[:2]
    player.send(pygame.MOUSEBUTTONDOWN, pos=other.rect.center, button=pygame.BUTTON_WHEELDOWN)
    assert player.dialog.typing_in.name == active.name


def test_a_drag_may_start_at_once_where_the_last_one_did(player):
    spot, cells = player.point("6S"), player.scene.board.layout.places
    for cell in "ab":
        player.drag(spot, cells[cell].center)
        player.wait(0.3)
    assert player.history.moves_chosen == 2
