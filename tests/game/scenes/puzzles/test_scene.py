from datetime import date, timedelta

import pytest

from engine.skip3.puzzles.solver import solve_puzzle
from game.desktop import clipboard
from game.scenes.puzzles.ladder import daily_row, puzzle
from game.scenes.puzzles.progress import Progress
from game.storage import statistics
from game.words import date_name
from tests.command import skip3


def solve(player):
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)
    player.tick()


def lose(player):
    while moves := player.position.legal_moves():
        player.scene.propose(
            min(moves, key=lambda move: bool(solve_puzzle(player.position.after(move)).line))
        )
    assert not player.position.is_won


def test_solving_leads_on_and_the_map_tells_hinted_from_unaided(start):
    player = start("puzzle")
    solve(player)
    player.key("Enter", "H")
    player.think()
    solve(player)
    later = start("puzzle")
    later.key("M")
    assert later.scene.heading() == "Puzzle 3"
    assert [later.widget(str(number)).action.about for number in (1, 2, 3)] == [
        "Solved without a hint",
        "Solved",
        "",
    ]
    later.press("97")
    assert later.position.tops == puzzle(97).cards


@pytest.mark.parametrize("way_back", ["Undo", "Retry"])
def test_a_dead_end_offers_ways_back_that_are_not_help(start, way_back):
    player = start("puzzle", puzzle(15))
    lose(player)
    actions = {action.label: action for action in player.scene.result().actions}
    actions[way_back].run()
    assert not player.position.is_over
    player.playthrough.go_to(0)
    solve(player)
    assert Progress.of(player.stage.store).solved == {15: True}


def test_a_hint_shows_the_pile_then_the_move_and_is_not_lost_by_a_retry(start):
    player = start("puzzle", puzzle(15))
    player.think()
    start_position, shown = player.position, []
    for _ in range(2):
        player.key("H")
        shown.append((player.scene.coach.arrow.shows_target, player.position))
    assert shown == [(False, start_position), (True, start_position)]
    player.key("H")
    assert player.history.cursor == 1
    player.key("R")
    assert (player.history.cursor, player.playthrough.helped) == (0, True)


def test_a_puzzle_does_not_give_a_fatal_move_away(start):
    player = start("puzzle", puzzle(45))
    losing = [
        m for m in player.position.legal_moves() if not solve_puzzle(player.position.after(m)).line
    ]
    player.scene.propose(losing[0])
    player.think()
    assert (player.scene.badge(), player.scene.status_actions()) == (None, [])
    assert "out of reach" not in player.status


@pytest.mark.parametrize(
    ("solved", "after", "upcoming"),
    [({}, 0, 1), ({1: True, 3: True}, 2, 4), ({100: True}, 99, 1)],
)
def test_the_next_puzzle_is_the_next_unsolved(solved, after, upcoming):
    assert Progress(solved).upcoming(after) == upcoming


def test_todays_puzzle_is_marked_done_and_its_result_copied(start, monkeypatch):
    copied, today = [], date.today()
    monkeypatch.setattr(clipboard, "copy", copied.append)
    player = start("home")
    player.press("Today's puzzle")
    assert player.position.tops == daily_row(today)
    lose(player)
    player.key("F2")
    assert not player.widget("Today's puzzle").action.checked
    player.key("P")
    solve(player)
    player.press("Copy result")
    assert copied == [f"Skip-3 – Puzzle of {date_name(today)}: solved"]
    player.press("Home")
    assert player.widget("Today's puzzle").action.checked
    assert not player.widget("Today's deal").action.checked
    assert player.widget("Calendar").action.about == "1-day streak"


def test_a_past_deal_is_called_by_its_date_and_taken_up_where_it_was_left(start):
    player, yesterday = start("home"), date.today() - timedelta(1)
    for _ in range(2):
        player.key("C", "Left", "2")
        player.settle()
        player.scene.propose(player.position.legal_moves()[0])
        assert date_name(yesterday) in player.scene.caption()
        player.key("F2")
    [record] = statistics.recent(player.stage.store, "classic")
    assert record.daily == yesterday.isoformat()
    player.press("Continue")
    assert player.history.moves_chosen == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(("--deal", 101), "no puzzle 101"), (("--deck", "decks/standard.txt"), "not by a deck")],
)
def test_the_command_refuses_what_is_no_puzzle(arguments, words):
    done = skip3("play", "puzzle", *arguments)
    assert (done.returncode, words in done.stderr) == (1, True)
