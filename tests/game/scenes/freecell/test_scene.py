import pytest
from pygame import Rect

from engine.cards import Card
from engine.deck import CardOrder
from engine.freecell.rules import Move
from game.scenes.freecell.entries import AUTO_HOME, FREECELL
from game.scenes.freecell.layout import lay_out
from game.storage import settings
from game.ui.theme.measures import Theme
from sprites.faces import INDEX_HEIGHT
from tests.cards import cards, freecell_position, order_starting


@pytest.fixture
def player(start):
    """Deal 1, whose columns end in 6S 9C 2H 6H 6C 3D 8C 10C."""
    player = start("freecell", 1, size=(800, 600))
    player.settle()
    return player


def set_up(player, *position, **options):
    kind = FREECELL._replace(start=lambda cards: freecell_position(*position, **options))
    player.stage.show("home")
    player.stage.show("freecell", kind.begin(player.stage.store, CardOrder.shuffled(1)))
    player.settle()


def place(player, code):
    return player.position.place_of(Card.parse(code))


def test_a_card_and_then_a_run_are_dragged(player):
    player.click("6C")
    player.wait(1)
    player.drag("8H", "9C")
    player.settle()
    assert place(player, "8H") == "2"
    player.drag("9C", "10C")
    assert player.status == "9♣ does not fit: 10♣ takes 9♦ or 9♥"
    set_up(player, "KD 9C 8H / 10D")
    player.drag("9C", "10D")
    assert list(player.position.at("2")) == cards("10D 9C 8H")


def test_a_covered_card_stays_and_says_why(player):
    player.drag("JD", "9C")
    assert "J♦ is covered" in player.status
    assert player.history.cursor == 0


@pytest.mark.parametrize("act", [lambda p: p.click("9C"), lambda p: p.drag("9C", "10D")])
def test_a_run_too_long_says_how_many_could_move(player, act):
    set_up(player, "9C 8H 7S / 10D / 2C / 2D / 2H / 2S / 4C / 4D", "KC KD KH")
    act(player)
    assert player.status == ("Only 2 cards can move there, not 3. Free cells: 1. Spare columns: 0")


@pytest.mark.parametrize(("card", "goes"), [("3H", "h"), ("8H", "3"), ("9C", "b"), ("KD", "5")])
def test_a_click_or_a_double_click_sends_a_card_to_its_best_place(player, card, goes):
    set_up(player, "JC 3H / JD 8H / JH 9C / 4S KD", "QC", home=(0, 0, 2, 0))
    player.click(card, double=True)
    assert (place(player, card), player.history.cursor) == (goes, 1)


def test_an_undo_takes_back_the_cards_that_went_home(player):
    for card in ("3D", "2C"):
        player.click(card)
        player.settle()
    assert [place(player, code) for code in ("AC", "2C", "AS")] == ["h"] * 3
    player.key("Ctrl+Z")
    player.settle()
    assert player.history.steps == [Move("6", "a")]


@pytest.mark.slow
def test_with_the_setting_off_only_a_game_as_good_as_won_plays_itself(player):
    player.stage.settings[AUTO_HOME] = False
    set_up(player, "QS KS / JS", home=(13, 13, 13, 10))
    assert player.position.score == 3
    player.click("KS")
    player.settle()
    assert player.scene.result().headline == "You won!"


def test_a_game_with_no_move_left_says_so(player):
    set_up(player, "2C / 2D / 2H / 2S / 4C / 4D / 4H / 4S KS", "KC KD KH")
    player.click("KS")
    assert player.scene.result().headline == "No move is left"


def test_the_keyboard_reaches_every_card_and_place(player):
    player.key("5", "Enter", "B", "5", "Enter", "2")
    assert place(player, "8H") == "2"
    player.key("Up")
    assert player.scene.picker.focus == Card.parse("9C")
    player.key("Left", "Enter", "C", "8", "Space")
    assert (place(player, "6S"), place(player, "10C")) == ("c", "a")


@pytest.mark.parametrize("auto_home", [True, False])
@pytest.mark.slow
def test_following_the_hints_wins_on_one_answer_from_the_solver(player, auto_home):
    player.stage.settings[settings.ANIMATION] = "off"
    player.stage.settings[AUTO_HOME] = auto_home
    player.think()
    for _ in range(120):
        player.key("H", "H")
        player.settle()
    assert player.position.is_won


def test_it_resumes_with_its_undo_history(player, start):
    player.click("6C")
    player.click("6S")
    player.key("Ctrl+Z")
    again = start()
    assert (again.position, again.history.can_redo) == (player.position, True)


def test_it_is_reached_from_the_deck_screen(start):
    player = start("deck", 617)
    player.press("Play FreeCell")
    assert (player.scene.screen, player.playthrough.deal.number) == ("freecell", 617)


@pytest.mark.slow
def test_cards_that_start_free_go_home_after_the_deal(start):
    player = start("freecell", CardOrder(order_starting("AS 2S").cards[::-1]))
    player.settle()
    assert place(player, "2S") == "h"


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (3840, 2160), (700, 1100)])
@pytest.mark.parametrize("length", range(1, 20))
def test_every_column_fits_and_stays_readable(size, length):
    theme = Theme.for_window(size)
    area = theme.table
    layout = lay_out(theme, area, length)
    column = layout.cards("8", length)
    rects = [*column, *layout.foundations, *layout.places.values()]
    assert area.contains(Rect.unionall(rects[0], rects))
    assert column[0].width >= 42
    assert column[-1].top - column[0].top >= (length - 1) * column[0].height * INDEX_HEIGHT * 0.97


def test_enter_never_offers_a_card_in_a_cell_another_cell(player):
    set_up(player, "2C / 2D / 2H / 2S / 4C / 4D", "KC")
    player.key("A", "Enter", "Enter")
    assert place(player, "KC") == "7"


def test_a_hint_asked_while_cards_go_home_is_not_lost(player):
    for card in ("3D", "2C"):
        player.think()
        player.click(card)
    assert player.position.safe_move()
    player.key("H")
    player.think()
    assert place(player, "AS") == "h"
    assert player.arrow in player.position.legal_moves()
