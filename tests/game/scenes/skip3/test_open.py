"""Open's aids, and the other rules of its family."""

import pytest

from engine.cards import Card, Rank
from engine.skip3.rules import Move
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.sweepers import suggested_rank
from game.solitaire.review.replay import show_line
from game.storage.settings import ANIMATION, SHOW_VERDICT
from tests import saving
from tests.cards import order_starting


@pytest.fixture
def begin(start):
    def begin(*arguments):
        player = start(*arguments, size=(800, 600))
        player.stage.settings[ANIMATION] = "off"
        player.think()
        return player

    return begin


def play(player, count, pick=0):
    for _ in range(count):
        for move in player.position.legal_moves()[pick:][:1]:
            player.scene.propose(move)
    player.settle()


def test_a_mark_is_set_by_mouse_or_key_is_saved_and_is_no_help(begin):
    player = begin("open", order_starting("7H 2H 9S"))
    player.right_click("7H")
    assert (begin().scene.board.marked, player.playthrough.standing.helped) == (Rank.SEVEN, False)
    player.move("9S")
    player.key("M")
    assert player.playthrough.marked is Rank.NINE
    player.key("M")
    assert begin().playthrough.marked is None


def test_covering_a_marked_card_is_warned_of_before_the_move(begin):
    player = begin("open", order_starting("7H 2H 9S 9C"))
    player.right_click("7H")
    player.stage.status.hush()
    player.move("9C")
    assert "Careful" not in player.status
    player.move("2H")
    assert player.status == "Careful: that would cover 7♥, which is marked"


def test_a_suggested_rank_is_marked_and_is_no_help(begin):
    player = begin("open", 1)
    player.key("K")
    player.think()
    assert player.playthrough.marked is suggested_rank(player.position)
    assert player.playthrough.standing.is_clean
    player.key("H")
    player.think()
    assert player.status.startswith("Stragglers first: find a way to move or sweep 2♥")


def test_the_places_stay_where_they_were_for_the_whole_game(begin):
    player = begin("open", 1)
    places = [player.scene.board.table.home_of(top) for top in player.position.tops]
    while not player.position.is_over:
        tops = player.position.tops
        assert [player.scene.board.table.home_of(top) for top in tops] == places[: len(tops)]
        play(player, 1)


@pytest.mark.parametrize("game", ["open", "freecell"])
def test_the_verdict_is_kept_back_and_is_help_however_it_is_given(begin, game):
    player = begin(game, 1)
    assert (player.scene.coach.badge(), player.playthrough.standing.helped) == (None, False)
    player.key("U")
    assert (player.playthrough.standing.helped, "can still be won" in player.status) == (True, True)
    player = begin(game, 2)
    player.stage.settings[SHOW_VERDICT] = True
    player.move((0, 0))
    assert (player.scene.coach.badge().text, player.playthrough.standing.helped) == (
        "Winnable",
        True,
    )


@pytest.mark.parametrize("game", ["open", "classic", "freecell"])
def test_the_bookmark_outlasts_a_launch_and_another_line(begin, game):
    player = begin(game, 1)
    play(player, 3)
    player.key("Ctrl+B")
    marked = player.position
    player.key(*["Ctrl+Z"] * 6)
    play(player, 9, pick=-1)
    later = begin()
    assert later.position != marked
    later.key("Ctrl+G")
    assert later.position == marked


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "piles"), [("Revenge", 1), ("Relaxed", 1), ("Skidoo", 2)])
def test_a_rule_is_chosen_in_new_game_and_its_hints_win_it(begin, rule, piles):
    player = begin("open", 1)
    play(player, 3)
    player.key("N")
    player.press(rule)
    player.press("Deal number…")
    player.type("5")
    player.key("Enter")
    player.think()
    while not player.position.is_over:
        player.key("H")
        player.think()
    assert (player.position.is_won, player.position.score) == (True, piles)
    store = player.stage.store
    assert saving.summary(store, rule.lower()).results == {piles: 1}
    player.key("N", "1", "C")
    assert (player.scene.screen, player.position.score) == ("open", 49)


def test_the_goal_card_refuses_to_be_covered(begin):
    player = begin("revenge", order_starting("AC 5D 9C 9H"))
    player.drag("9H", "9C")
    assert player.status == "9♣ is the goal card, and may not be covered"


def test_in_relaxed_a_pile_is_dragged_to_the_right(begin):
    player = begin("relaxed", order_starting("5D AC 9S KD"))
    player.drag("5D", "KD")
    assert player.history.steps == [Move(Card.parse("5D"), Card.parse("KD"))]


def test_the_title_speaks_of_no_deck_since_the_table_has_none(begin):
    assert begin("open", order_starting("7H 2H 9S")).scene.caption().endswith(": 52 piles")


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
@pytest.mark.parametrize("game", ["open-5", "open-7", "open"])
def test_no_pile_covers_the_count_in_play_or_in_the_best_play(start, game, size):
    def labels_clear_of_the_piles():
        board = player.scene.board
        piles = list(map(board.table.home_of, board.position.tops))
        labels = board.labels(player.stage.theme)
        assert [label.text for label in labels if label.rect.collidelist(piles) >= 0] == []
        return labels

    player = start(game, 1, size=size)
    assert labels_clear_of_the_piles()
    show_line(player.scene, 0, solve_open(player.position))
    assert player.scene.heading() == "The best play"
    labels_clear_of_the_piles()
