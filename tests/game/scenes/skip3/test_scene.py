import pygame
import pytest

from engine.cards import Card
from engine.skip3.rules import Move
from game.scenes.row.entries import AUTO_DEAL, AUTO_FORCED, GROWING
from game.storage import settings
from tests.cards import order_starting


@pytest.fixture
def player(start):
    """At the worked example, with 3H to go onto JH."""
    player = start("classic", order_starting("3C 5D 9C JH 3H 7D 7S"))
    player.settle()
    return player


@pytest.fixture
def two_ways(start):
    player = start("classic", order_starting("3C 5D JH 3H"))
    player.settle()
    return player


def tops(player):
    return " ".join(card.code for card in player.position.tops)


def is_home(player, code):
    table, card = player.scene.board.table, Card.parse(code)
    return table.rect_of(card) == table.home_of(card)


def test_deals_until_a_move_exists(player):
    assert tops(player) == "3C 5D 9C JH 3H"


def test_a_drag_moves_the_engine_at_once(player):
    player.drag("3H", "JH")
    assert tops(player) == "3C 5D 9C 3H"
    assert not is_home(player, "3H")


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [("JH", "9C", "J♥ and 9♣ share neither rank nor suit"), ("3H", "3C", "only 1 or 3 places")],
)
def test_a_wrong_drop_springs_back_and_says_why(player, source, target, reason):
    player.drag(source, target)
    player.settle()
    assert reason in player.status
    assert tops(player) == "3C 5D 9C JH 3H"
    assert is_home(player, source)


def test_a_drop_prefers_the_legal_target_that_it_touches(player):
    x, y = player.point("9C")
    player.drag("3H", (x + 40, y))
    assert tops(player) == "3C 5D 9C 3H"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.key("Esc"),
        lambda player: player.send(pygame.WINDOWFOCUSLOST),
        lambda player: player.up((-300, 5000)),
        lambda player: player.send(pygame.MOUSEMOTION, pos=(9, 200), rel=(0, 0), buttons=(0, 0, 0)),
        lambda player: player.resize((900, 700)),
    ],
)
def test_no_card_is_left_stuck(player, interrupt):
    player.down("3H")
    player.move((300, 120))
    interrupt(player)
    player.settle()
    assert is_home(player, "3H")
    assert player.dialog is None
    assert tops(player) == "3C 5D 9C JH 3H"


def test_a_double_click_plays_one_move(player):
    player.click("3H", double=True)
    assert tops(player) == "3C 5D 9C 3H"


@pytest.mark.parametrize(
    ("answer", "move"),
    [
        (lambda player: player.click("3C"), "3H>3C"),
        (lambda player: player.key("1"), "3H>JH"),
        (lambda player: player.key("3"), "3H>3C"),
        (lambda player: player.key("Left", "Enter"), "3H>3C"),
    ],
)
def test_a_pile_with_two_moves_asks_which(two_ways, answer, move):
    two_ways.click("3H", double=True)
    assert "more than one match" in two_ways.status
    answer(two_ways)
    assert Move.parse(move) in two_ways.history.steps


@pytest.mark.slow
def test_a_whole_game_by_keyboard(start):
    player = start("classic", 5, size=(800, 600))
    player.stage.settings[settings.ANIMATION] = "off"
    player.settle()
    player.key("Right")
    while not player.position.is_over:
        while player.scene.picker.focus != player.position.legal_moves()[0].card:
            player.key("Right")
        player.key("Enter")
        if player.scene.picker.asking:
            player.key("Enter")
        player.settle()
    assert player.position.stock == ()
    assert str(player.position.score) in player.scene.result().headline


def test_forced_moves_play_themselves_and_undo_returns_to_the_choice(two_ways):
    two_ways.stage.settings[AUTO_FORCED] = True
    two_ways.click("3H")
    two_ways.key("1")
    two_ways.settle()
    assert len(two_ways.position.legal_moves()) != 1
    two_ways.key("Ctrl+Z")
    two_ways.settle()
    assert tops(two_ways) == "3C 5D JH 3H"


def test_dealing_by_hand(start):
    player = start("classic", order_starting("3C 5C"))
    player.stage.settings[AUTO_DEAL] = False
    player.settle()
    assert tops(player) == ""
    player.key("Space")
    player.press("Deal a card")
    player.key("Space")
    assert tops(player) == "3C 5C"
    assert player.status == "Move first: 5♣ can go onto 3♣"


def test_undo_redo_and_restart(player):
    player.play_first_move()
    player.play_first_move()
    player.settle()
    played = player.position
    player.key("Ctrl+Z")
    assert tops(player) == "3C 5D 9C 3H"
    player.key("Ctrl+Shift+Z")
    assert player.position == played
    player.choose("Restart")
    player.settle()
    assert tops(player) == "3C 5D 9C JH 3H"


def test_a_deal_by_number_and_the_other_variant(player):
    player.key("Ctrl+D")
    player.type("0")
    player.key("Enter", "Backspace")
    player.type("617")
    player.key("Enter")
    assert player.playthrough.deal.number == 617


@pytest.mark.slow
def test_one_pile_is_celebrated(start):
    snake = [
        rank + suit
        for suit, way in zip("CDHS", (1, -1, 1, -1), strict=True)
        for rank in "A23456789TJQK"[::way]
    ]
    player = start("classic", order_starting(" ".join(snake)), size=(800, 600))
    player.stage.settings[AUTO_FORCED] = True
    while not player.position.is_over:
        player.tick(0.1)
    assert player.position.is_won
    assert player.scene.celebration
    player.settle()
    assert player.scene.celebration is None


def test_with_the_setting_open_takes_larger_cards_as_soon_as_they_fit(start):
    player, widths = start("open", 1, size=(800, 600)), {}
    player.stage.settings[GROWING] = True
    while moves := player.position.legal_moves():
        widths[player.position.score] = player.scene.board.table.home_of(moves[0].card).width
        player.scene.propose(moves[0])
    assert widths[52] == widths[31] < widths[30]
    assert len(set(widths.values())) <= 5


@pytest.mark.slow
def test_enter_alone_plays_a_classic_game_to_its_end(start):
    player = start("classic", 1, size=(800, 600))
    player.stage.settings[settings.ANIMATION] = "off"
    for _ in range(120):
        player.settle()
        if not player.position.is_over:
            player.key("Enter")
    assert player.position.is_over


def test_a_key_that_cannot_act_says_why(start):
    player = start("open", 1)
    player.think()
    for key, reason in [("R", "game is over"), ("U", "still be won"), ("Ctrl+Z", "no move")]:
        player.key(key)
        assert reason in player.status


def test_a_game_that_is_left_is_said_to_be_kept(start):
    player = start("open", 1)
    player.scene.propose(player.position.legal_moves()[0])
    assert player.stage.store.is_under_way("open")
    player.key("Ctrl+R")
    assert "Undo takes the restart back" in player.status
    assert player.stage.store.is_under_way("open")
