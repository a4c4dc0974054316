"""Par, hints, the verdict, the review and the shown line, in Skip-3."""

from datetime import date, timedelta

import pytest

from engine.skip3.coaching.costs import judge_game
from engine.skip3.coaching.explanations import explained_hint
from engine.skip3.coaching.hints import hint_for
from engine.skip3.rules import DEAL
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.par import solve_classic
from game.scenes.row.entries import SHOW_PAR
from game.solitaire.deals import order_of_the_day
from game.storage import settings
from game.ui.theme.palette import ACCENT
from tests import saving
from tests.cards import order_starting


def quick(player):
    player.stage.settings[settings.ANIMATION] = "off"
    player.think()
    return player


def play_first_moves(player, until=lambda position: position.is_over):
    while not until(player.position):
        player.scene.propose(player.position.legal_moves()[0])
        player.settle()


@pytest.fixture
def at_a_choice(start):
    player = quick(start("classic", 7, size=(800, 600)))
    play_first_moves(player, lambda position: len(position.legal_moves()) > 1)
    return player


@pytest.fixture
def finished(at_a_choice):
    play_first_moves(at_a_choice)
    at_a_choice.think()
    return at_a_choice


@pytest.mark.slow
def test_a_finished_games_cost_and_par_are_saved(finished):
    choices = judge_game(finished.history.start, finished.history.steps)
    assert saving.recent(finished.stage.store, "classic")[0].par == 3
    finished.key("F3")
    assert finished.dialog.costs == [pytest.approx(sum(each.cost for each in choices))]


def test_the_best_possible_score_is_shown_only_if_asked_for_and_is_no_help(at_a_choice):
    assert [badge.text for badge in at_a_choice.scene.badges()] == ["Clean"]
    at_a_choice.stage.settings[SHOW_PAR] = True
    assert [badge.text for badge in at_a_choice.scene.badges()] == ["Clean", "Best possible: 3"]
    assert not at_a_choice.playthrough.standing.helped


def test_a_hint_is_drawn_counts_as_help_and_can_be_played(at_a_choice):
    player, move = at_a_choice, hint_for(at_a_choice.position)
    player.key("H")
    assert (player.status, player.playthrough.standing.helped) == ("Thinking…", False)
    player.think()
    assert (player.arrow, player.playthrough.standing.helped) == (move, True)
    assert explained_hint(player.position).why.as_text() in player.status
    player.key("H")
    assert player.history.steps[-1] == move


def test_an_answer_for_an_earlier_position_is_never_shown(at_a_choice):
    player = at_a_choice
    player.key("H")
    player.worker.work()
    player.scene.propose(player.position.legal_moves()[0])
    player.think()
    assert (player.arrow, player.playthrough.standing.helped) == (None, False)


@pytest.mark.slow
def test_the_review_shows_the_better_move_and_plays_on(finished):
    player, game = finished, finished.scene
    player.press("Review")
    player.think()
    remark = player.scene.note
    assert None is not remark.better != remark.move
    assert "Card 45. Choice 6 of 8 mattered most: about 4.0 piles" in player.texts
    assert "You left 12 piles. Taking every hint would have left 8." in " ".join(player.texts)
    assert remark.text in player.texts
    player.key("Right")
    assert len(player.scene.history.position.legal_moves()) > 1
    assert player.scene.note.cursor > remark.cursor
    player.press("Choice 1")
    assert player.scene.chosen == 0
    for mistake in (5, 4, 5):
        player.key("N")
        assert player.scene.chosen == mistake
    player.key("Esc")
    assert player.scene is game
    player.key("R", "Enter")
    assert player.history.steps == game.playthrough.history.steps[: remark.cursor]
    assert not player.playthrough.standing.is_clean
    assert saving.summary(player.stage.store, "classic").results == {12: 1}


@pytest.mark.slow
def test_show_me_pauses_steps_and_reaches_par(finished):
    player, game = finished, finished.scene
    player.key("S", "Space")
    player.wait(2)
    history = player.scene.history
    paused_at = history.cursor
    player.key("Right", "Right", "Left")
    assert 0 < paused_at < history.cursor
    player.key("Space")
    player.settle()
    assert (history.position.is_over, history.position.score) == (True, 3)
    player.key("Esc")
    assert (player.position.score, game.playthrough.standing.helped) == (12, False)


def test_a_move_pointed_at_by_the_deck_is_not_taken_for_a_hint(at_a_choice):
    before = at_a_choice.position
    at_a_choice.key("Space", "H")
    at_a_choice.think()
    assert (at_a_choice.position, at_a_choice.arrow) == (before, hint_for(before))


def test_dealing_waits_for_what_the_player_asked(start):
    player = start("classic", 7)
    player.key("H", "S")
    player.wait(2)
    player.worker.work()
    player.tick()
    assert player.scene.heading() == "The best play"


@pytest.mark.slow
def test_a_shown_line_closes_to_the_review_that_it_came_from(finished):
    finished.key("R")
    finished.think()
    review = finished.scene
    finished.key("S")
    finished.worker.work()
    finished.tick()
    finished.key("Tab", "Tab", "Tab", "Enter", "Enter")
    assert (finished.scene.heading(), finished.scene.is_playing) == ("The best play", True)
    finished.key("Esc")
    assert finished.scene is review


def test_playing_on_from_a_shown_line_is_the_same_game(start):
    player = quick(start("open", 1))
    play = player.playthrough
    player.key("H", "H", "H", "S", "Right", "Enter")
    assert (player.playthrough, play.history.cursor) == (play, 2)
    assert start().history.steps == play.history.steps
    assert saving.summary(player.stage.store, "open").played == 1


def test_a_deal_that_was_shown_stays_helped_when_dealt_again(start):
    player = quick(start("open", 1))
    player.key("S", "Esc", "Ctrl+N")
    assert not player.playthrough.standing.helped
    assert start("open", 1).playthrough.standing.helped


@pytest.mark.slow
def test_open_says_when_the_win_is_gone_and_goes_back_to_it(start):
    player = quick(start("open", 3, size=(800, 600)))
    player.stage.settings[settings.SHOW_VERDICT] = True
    assert player.scene.coach.badge()[0] == "Winnable"
    for move in solve_open(player.position).line[:38]:
        player.scene.propose(move)
    while player.scene.coach.badge()[0] == "Winnable":
        player.scene.propose(player.position.legal_moves()[0])
        player.think()
    lost_at = player.history.cursor
    play_first_moves(player)
    player.key("R")
    player.think()
    assert player.scene.chosen + 1 == lost_at
    player.key("Esc")
    player.think()
    player.press("Second chance")
    player.think()
    assert (player.history.cursor, player.scene.coach.badge()[0]) == (lost_at - 1, "Winnable")
    while not player.position.is_over:
        player.key("H")
        player.think()
    assert player.position.is_won


def test_new_game_offers_a_winnable_deal_and_the_deal_of_the_day(start, monkeypatch):
    numbers = iter([1, 4, 3] * 1000)
    monkeypatch.setattr("random.randint", lambda *limits: next(numbers))
    player = start("classic", 1)
    player.press("New game…")
    player.press("A deal that allows one pile")
    player.think()
    assert solve_classic(player.history.start).score == 1
    player.key("N", "D")
    assert player.playthrough.deal == order_of_the_day(date.today())


def test_the_deal_of_the_day_depends_on_the_date_alone():
    days = [date(2030, 1, 1) + timedelta(later) for later in range(100)]
    numbers = [order_of_the_day(day).number for day in days]
    assert (numbers[0], len(set(numbers))) == (659575, 100)


def test_h_never_plays_a_move_other_than_the_one_drawn(at_a_choice):
    player = at_a_choice
    while hint_for(player.position) == player.position.legal_moves()[0]:
        player.scene.propose(player.position.legal_moves()[0])
        player.think()
    before = player.position
    for key in ("H", "Space"):
        player.key(key)
        player.think()
    assert (player.position, player.arrow) == (before, hint_for(before))
    player.key("H")
    assert player.position == before.after(hint_for(before))


@pytest.mark.slow
def test_show_me_says_how_far_it_is(finished):
    finished.key("S", "Space")
    # The line starts at the first move that was not the game's.
    shown, played = finished.scene.history, finished.scene.game.playthrough.history
    assert played.steps[: shown.cursor] == shown.steps
    assert played.steps[shown.cursor] != shown.next_step
    left = 49 - sum(step is not DEAL for step in shown.steps)
    assert finished.scene.banner().title.startswith(f"Move 1 of {left}: ")
    assert "This line ends with 3 piles left." in finished.texts


def test_the_unseen_grid_lights_the_cards_that_would_have_a_move(start):
    player = quick(start("classic", order_starting("3C 5D 9C JH 3H")))
    player.key("G")
    # The row comes to 3H 5D 9C: 11 clubs, 11 hearts, two more nines and two more threes.
    assert "After 3♥ onto J♥, 26 of the 47 unseen cards have a move" in player.texts
    assert ("2♣" in player.texts, "3♣" in player.texts) == (True, False)
    assert not player.playthrough.standing.helped


def test_a_restart_is_another_try_only_after_a_real_choice_and_says_so(start):
    player = quick(start("classic", 7))
    player.play_first_move()
    player.key("Ctrl+R")
    assert player.playthrough.standing.is_clean
    play_first_moves(player, lambda _: player.playthrough.standing.has_chosen)
    player.key("Ctrl+R")
    assert not player.playthrough.standing.is_clean
    assert "another try" in player.status


def test_good_news_is_not_a_refusal(start):
    player = quick(start("open", 1))
    player.key("H", "H", "U")
    assert player.stage.frame.notice[:2] == ("Good news: this game can still be won", ACCENT)
