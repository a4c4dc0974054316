"""A game is clean if it is the first try at those cards, with no hint and no undo."""

import time
from contextlib import closing
from datetime import date
from functools import cache

import pygame
import pytest

from engine.deck import CardOrder
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.solvers.open_game import solve_open
from engine.solving import carry_on
from game.scenes.freecell.entries import FREECELL
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.puzzles.lessons import lesson_puzzle
from game.scenes.skip3.entries import CLASSIC
from game.storage import statistics
from game.storage.counting import Counting, judge
from game.storage.facts import Fact, Kind
from game.storage.settings import SHOW_VERDICT
from game.storage.store import Store
from tests import saving
from tests.tour import play_out


@cache
def line_from(solve, position):
    return solve(position, carry_on).line


def win(player, until=0):
    for move in line_from(player.scene.solitaire.solve, player.position):
        if not (until and player.playthrough.result is not None):
            player.playthrough.take(move)


def totals(player, game="freecell"):
    summary = saving.summary(player.stage.store, game)
    return summary.played, summary.clean.total(), summary.clean_run.now


def standing(player):
    return player.scene.badges()[0].text


def test_a_game_that_is_finishing_itself_is_won_and_its_clock_has_stopped(start):
    win(player := start("freecell", 1))
    player.key("Ctrl+Right")
    win(player, until=True)
    game, seconds = player.playthrough, player.playthrough.seconds
    player.wait(0.3)
    assert not player.position.is_over and game.seconds == seconds
    assert totals(start("home")) == (2, 2, 2)
    player.key("Ctrl+Right")
    assert totals(player) == (2, 2, 2)


def test_undo_stays_in_a_game_once_it_has_been_played(start):
    win(player := start("freecell", 1))
    player.key("Ctrl+Right")
    for move in line_from(FREECELL.solve, player.position)[:2]:
        player.playthrough.take(move)
    player.key(*["Ctrl+Z"] * 3)
    assert player.playthrough.number == 2 and player.history.can_redo
    win(player)
    assert totals(player) == (2, 2, 2)


def test_the_cards_of_an_unfinished_game_are_never_counted_twice(start):
    player = start("freecell", 1)
    for elsewhere in ((), ("Ctrl+N",)):
        player.playthrough.take(player.position.legal_moves()[0])
        player.key(*elsewhere, "Ctrl+D")
        player.type("1")
        player.key("Enter")
        assert (player.playthrough.number, player.history.cursor) == (1, 0)
    win(player)
    player.key("Ctrl+Z")
    assert player.position.is_won and totals(player) == (1, 1, 1)


def test_a_blank_deal_on_a_new_computer_displaces_nothing(start, tmp_path, monkeypatch):
    win(old := start("freecell", 1))
    old.key("Ctrl+Right")
    old.playthrough.take(old.position.legal_moves()[0])
    monkeypatch.setenv("SKIP3_DATA_DIR", str(tmp_path / "new"))
    new = start("freecell")
    new.key("Ctrl+N")
    saving.carry(old.stage.store, new.stage.store)
    assert new.stage.store.latest("freecell").number == 2 and totals(new) == (2, 1, 1)


def test_a_game_that_was_left_ends_the_streak_only_while_it_stays_so(start):
    win(player := start("freecell", 1))
    for number in (2, 3):
        player.stage.show("freecell", CardOrder.shuffled(number))
        player.playthrough.take(line_from(FREECELL.solve, player.position)[0])
    win(player)
    assert totals(player) == (3, 2, 1)
    player.stage.show("freecell", CardOrder.shuffled(2))
    win(player)
    assert totals(player) == (3, 3, 3)


def test_help_survives_a_restore_of_the_same_game_played_further(start, tmp_path):
    here = start("freecell", 1)
    here.playthrough.take(here.position.legal_moves()[0])
    with closing(Store(tmp_path / "there")) as there:
        saving.carry(here.stage.store, there)
        theirs = FREECELL.playthrough(there, None)
        theirs.take(theirs.position.legal_moves()[0])
        here.playthrough.note_help()
        saving.carry(there, here.stage.store)
    later = start("freecell")
    assert (later.history.moves_chosen, standing(later)) == (2, "With help")


def test_help_in_a_second_window_counts_in_the_first(start):
    first = start("open-5", 3)
    first.playthrough.take(line_from(solve_open, first.position)[0])
    start("open-5").playthrough.note_help()
    win(first)
    assert standing(first) == "With help" and totals(first, "open-5") == (1, 0, 0)


def test_a_solution_seen_before_midnight_still_counts_after_it(start, monkeypatch):
    player = start("puzzle", 1)
    player.key("S")
    player.think()
    later = time.time() + 2 * 86_400
    monkeypatch.setattr("time.time", lambda: later)
    win(again := start("puzzle", 1))
    assert again.scene.result().headline == "Solved!"


@pytest.mark.parametrize("way", ["undo", "retry", "launch"])
def test_help_after_a_lost_puzzle_counts_however_it_is_taken_up_again(start, way):
    play_out(player := start("puzzle", 1))
    player.key("Enter")
    player.think()
    player.key("Esc")
    player = start() if way == "launch" else player
    player.key(*["Ctrl+Z"] * player.history.cursor if way == "undo" else "R")
    win(player)
    assert (player.position.is_won, standing(player)) == (True, "With help")


def test_a_lesson_can_be_tried_afresh(start):
    player = start("puzzle", lesson_puzzle(3))
    player.key("H")
    play_out(player)
    player.key("R")
    win(player)
    assert player.scene.result().headline == "A clean solve!"


def test_opening_a_game_does_not_move_it_in_the_streak(start):
    player = start("freecell", 1)
    for number in (1, 2, 3, 4, 5, 6, 7, -4, -2, 8):
        if number < 0:
            player.key("F3")
            rows = [
                each for each in player.dialog.body_widgets() if f"deal {-number}" in each.spoken
            ]
            player.click(rows[0].rect.center)
            continue
        player.stage.show("freecell", CardOrder.shuffled(number))
        player.play_first_move() if number == 4 else win(player)
    assert saving.summary(player.stage.store, "freecell").clean_run == (4, 4)


def test_a_game_that_is_left_stands_in_the_streak_where_its_last_move_was_made(start):
    player = start("freecell", 1)
    for number in (1, 2, 3, 1, 4):
        player.stage.show(
            "freecell", FREECELL.playthrough(player.stage.store, CardOrder.shuffled(number))
        )
        player.play_first_move() if number == 1 else win(player)
    assert saving.summary(player.stage.store, "freecell").clean_run == (1, 2)


def test_a_puzzles_clock_goes_on_after_another_puzzle_and_after_a_kill(start):
    player = start("puzzle", 1, size=(400, 300))
    for _ in range(50):
        player.tick(1)
    assert round(start("puzzle").playthrough.seconds) == 50
    player.send(pygame.WINDOWFOCUSGAINED)
    for _ in range(4):
        player.tick(1)
    for number in (2, 1):
        player.stage.show("puzzle", PUZZLE.numbered(number))
    assert round(player.playthrough.seconds) == 54


def test_a_kill_while_freecell_finishes_itself_leaves_all_its_moves_counted(start):
    win(player := start("freecell", 1), until=True)
    moves = saving.summary(start("home").stage.store, "freecell").fewest_moves
    assert moves > player.history.cursor
    player.settle()
    assert (player.position.is_won, player.history.cursor) == (True, moves)


@pytest.mark.parametrize(("times", "words"), [(2, "Clean"), (1, "With help")])
def test_the_verdict_is_help_only_once_it_has_been_shown(start, times, words):
    player = start("open-5", 3)
    player.think()
    player.key("F4")
    for _ in range(times):
        player.stage.settings.toggle(SHOW_VERDICT)
        player.move((0, 0))
    player.key("Esc")
    assert standing(player) == words


def test_a_hint_that_is_asked_for_and_played_within_one_frame_is_help(start):
    player = start("freecell", 1)
    player.think()
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_h, mod=0))
    player.tick()
    assert (player.history.can_undo, standing(player)) == (True, "With help")


def test_a_deal_won_on_two_computers_is_one_clean_win(start, tmp_path, monkeypatch):
    win(here := start("freecell", 1))
    monkeypatch.setenv("SKIP3_DATA_DIR", str(tmp_path / "there"))
    win(there := start("freecell", 1))
    saving.carry(there.stage.store, here.stage.store)
    assert totals(here)[:2] == (2, 1)


def test_a_stray_move_in_a_second_window_costs_nothing(start):
    first = start("freecell", 1)
    first.playthrough.take(line_from(FREECELL.solve, first.position)[0])
    second = start("freecell")
    second.tick(1)
    win(first)
    best_time = saving.summary(first.stage.store, "freecell").best_time
    second.tick(1)
    second.playthrough.take(second.position.legal_moves()[-1])
    first.key("Ctrl+Right")
    win(first)
    assert totals(first) == (2, 2, 2)
    assert saving.summary(first.stage.store, "freecell").best_time == best_time


def test_two_windows_that_end_one_game_differently_both_count_and_only_one_is_clean(start):
    first = start("classic", 1)
    first.settle()
    first.play_first_move()
    second = start("classic")
    ends = [saving.advance(first.playthrough, 104), saving.advance(second.playthrough, 104, -1)]
    games = saving.summary(first.stage.store, "classic")
    assert (games.finished, games.clean) == (2, {ends[0].result: 1})
    assert (standing(first), standing(second)) == ("Clean", "Another try")


def test_two_windows_that_make_the_same_moves_to_the_end_are_one_game(start):
    first = start("freecell", 1)
    first.playthrough.take(line_from(FREECELL.solve, first.position)[0])
    second = start("freecell")
    win(first)
    win(second)
    assert (totals(first), standing(second)) == ((1, 1, 1), "Clean")


def test_a_lost_game_that_is_undone_and_won_is_one_game(start):
    play_out(player := start("open-5", 1))
    assert not player.position.is_won
    player.key("U")
    player.think()
    win(player)
    games = saving.summary(player.stage.store, "open-5")
    assert (games.results, games.played, standing(player)) == ({1: 1}, 1, "With help")


@pytest.mark.parametrize("elsewhere", [(), ("Ctrl+N",)])
def test_the_days_deal_goes_on_where_it_was_left(start, elsewhere):
    player = start("open", 1)
    player.key("N", "D")
    player.play_first_move()
    position = player.position
    player.key(*elsewhere, "N", "D")
    assert (player.position, standing(player)) == (position, "Clean")


def test_help_stays_with_its_own_game_and_a_blank_deal_hides_none(start):
    relaxed = start("relaxed", 5)
    relaxed.playthrough.take(relaxed.position.legal_moves()[0])
    player = start("open", 5)
    player.playthrough.note_help()
    player.key("N", "3", "Enter")
    assert player.scene.screen == "relaxed"
    player.key("Ctrl+Z")
    assert (player.scene.screen, standing(player)) == ("open", "With help")
    player.key("N", "3", "C")
    assert (player.playthrough.number, player.history.cursor, standing(player)) == (5, 1, "Clean")


@pytest.mark.parametrize(
    ("game", "costly"), [("open", {"Hint", "Undo", "Restart"}), ("freecell", {"Hint"})]
)
def test_a_control_that_would_end_a_clean_game_says_so_first(start, game, costly):
    player = start(game, 1)
    player.key("K")
    player.playthrough.take(player.position.legal_moves()[0])
    actions = player.scene.toolbar() + player.scene.menu()
    warned = {action.label for action in actions if action.caution}
    assert standing(player) == "Clean" and warned & {"Hint", "Undo", "Restart"} == costly
    assert "Loses the star for a clean game" in player.widget("Hint").tip
    player.key("H")
    player.think()
    assert standing(player) == "With help" and not player.scene.controls.hint()[0].caution


def test_a_puzzle_stops_speaking_of_a_clean_solve_once_that_is_out_of_reach(start):
    player = start("puzzle", 1)
    assert "clean" in player.scene.banner().text
    player.playthrough.take(line_from(solve_puzzle, player.position)[0])
    player.key("Ctrl+Z")
    assert (player.scene.banner().text, standing(player)) == ("", "Another try")


def test_an_undo_that_cost_nothing_excuses_no_later_one(start):
    player = start("classic", 1)
    player.settle()
    player.play_first_move()
    player.key("Ctrl+Z", "Ctrl+Y")
    assert standing(player) == "Clean"
    saving.advance(player.playthrough, 50)
    player.key("Ctrl+Z")
    assert standing(player) == "Another try"


def test_a_lost_end_outlives_what_another_window_does_on_another_line(start):
    first = start("open", 1)
    saving.advance(first.playthrough, 2)
    second = start("open")
    best = saving.advance(first.playthrough, 52, -1).result
    second.key("Ctrl+Z")
    assert saving.summary(first.stage.store, "open").clean == {best: 1}
    saving.advance(second.playthrough, 52)
    games = saving.summary(first.stage.store, "open")
    assert (games.finished, games.clean) == (2, {best: 1})


def test_going_back_from_a_lost_end_says_first_that_it_costs_the_star(start):
    play_out(player := start("open-5", 1))
    player.think()
    assert player.widget("Undo").action.caution and player.widget("Second chance").action.caution


def test_the_same_last_move_again_is_not_another_game(start):
    player = start("classic", 2)
    play_out(player)
    player.think()
    for _ in range(2):
        player.key("Ctrl+Z")
        play_out(player)
    assert saving.summary(player.stage.store, "classic").finished == 1
    assert sum(statistics.tally(player.stage.store, CLASSIC, 1)) == 1


def test_one_end_that_two_windows_reach_counts_once_against_the_house(start):
    first = start("classic", 1)
    first.think()
    saving.advance(first.playthrough, 30)
    second = start("classic")
    saving.advance(first.playthrough, 104)
    saving.advance(second.playthrough, 30, -1)
    second.playthrough.follow(first.history)
    assert saving.summary(first.stage.store, "classic").finished == 1
    assert sum(statistics.tally(first.stage.store, CLASSIC, 1)) == 1


def test_the_days_deal_is_against_medium_though_its_number_was_begun_against_easy(start):
    player = start("classic", CLASSIC.deal_of_the_day(date.today()).number)
    saving.advance(player.playthrough, 30)
    assert player.playthrough.house == 1
    player.key("N", "D")
    assert (player.playthrough.house, player.playthrough.daily) == (2, str(date.today()))


def test_the_game_in_play_is_no_loss_in_the_win_rate(start):
    win(player := start("freecell", 1))
    player.key("Ctrl+Right")
    player.play_first_move()
    assert saving.summary(player.stage.store, "freecell").win_rate == 1
    player.key("Ctrl+Right")
    player.play_first_move()
    assert saving.summary(player.stage.store, "freecell").win_rate == 1 / 2


@pytest.mark.parametrize(
    ("second_try", "total"), [((2, 130), 130), ((2, 100), 100), ((1, 130), 230), ((2, 7), 107)]
)
def test_a_clock_that_an_earlier_release_copied_is_time_played_once(second_try, total):
    facts = [
        Fact(f"game {at}", at, Kind.INHERITED, at, seconds, result=3, tries=tries, line=at)
        for at, (tries, seconds) in enumerate([(1, 100), second_try])
    ]
    assert judge(facts, Counting()).seconds == total


def test_a_solves_time_stays_as_another_window_plays_on(start):
    idle = start("puzzle", 1)
    idle.tick(1)
    idle.playthrough.save_time()
    win(solver := start("puzzle"))
    time_taken = solver.playthrough.seconds
    idle.tick(1)
    idle.playthrough.save_time()
    assert saving.summary(solver.stage.store, "puzzle").best_time == time_taken >= 1


def test_a_restart_shows_as_another_try_before_its_first_move(start):
    player = start("open", 1)
    player.play_first_move()
    player.key("Ctrl+R")
    assert standing(player) == "Another try"


def test_what_one_window_learnt_about_a_game_outlives_a_move_in_the_other(start):
    first = start("classic", 1)
    saving.advance(first.playthrough, 5)
    second = start("classic")
    first.playthrough.note_par(3)
    saving.advance(second.playthrough, 5)
    assert start("classic").playthrough.par == 3


def test_each_restart_is_another_try(start):
    player = start("open", 1)
    for _ in range(2):
        player.play_first_move()
        player.key("Ctrl+R")
    player.play_first_move()
    assert player.playthrough.standing.tries == 3


def test_two_windows_that_win_one_game_by_different_lines_each_show_their_own_verdict(start):
    first = start("open", 1)
    first.playthrough.take(line_from(solve_open, first.position)[0])
    second = start("open")
    moves = set(second.position.pile_moves()) - {line_from(solve_open, first.position)[0]}
    win(first)
    second.playthrough.take(min(moves))
    win(second)
    assert first.position.is_won and second.position.is_won
    assert (standing(first), standing(second)) == ("Clean", "Another try")
