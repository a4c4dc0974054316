"""The end of a day's three puzzles, and Master."""

from datetime import date

import pytest

from engine.deals import PuzzleSet
from engine.deck import CardOrder
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.puzzles.solver import solve_puzzle
from game.desktop import clipboard
from game.ui.drawing.glyphs import Glyph

pytestmark = pytest.mark.usefixtures("own_clipboard")


def solve(player, seconds=0):
    player.think()
    player.playthrough.pass_time(seconds - player.playthrough.seconds)
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)
    player.think()


def play_the_day(player):
    player.key("P")
    for seconds in (42, 70, 125):
        player.think()
        if seconds == 70:
            player.key("H")
        solve(player, seconds)
        player.key("Enter" if seconds < 125 else "C")


@pytest.mark.slow
def test_the_third_puzzle_ends_in_the_day_and_a_done_day_opens_on_it(start):
    play_the_day(player := start("home"))
    marks = {"Medium 0:42": True, "Hard 1:10": False, "Expert 2:05": True}
    assert player.scene.result().marks == marks
    assert clipboard.paste().splitlines()[1:] == [
        "★ Medium 0:42",
        "✓ Hard 1:10",
        "★ Expert 2:05",
        "Day 1. Play tomorrow to make it 2 in a row",
        f"#skip3-day-{date.today()}",
    ]
    player.key("F2", "C")
    assert player.widget(str(date.today().day)).icons == [Glyph.STAR, Glyph.TICK, Glyph.STAR]
    player.key("Esc")
    player.stage.show("freecell", CardOrder.shuffled(1))
    player.play_first_move()
    player.key("F2")
    player.press("Today's puzzles: done")
    assert set(marks) <= {widget.action.label for widget in player.dialog.widgets()}
    assert start("home").widget("Continue").action.about == "FreeCell"
    player.press("Hard 1:10")
    assert (player.scene.puzzle.puzzle_set, player.history.cursor) == (PuzzleSet.HARD, 0)
    solve(player, 100)
    player.key("F2", "P")
    assert player.dialog.day.marks() == marks


@pytest.mark.slow
def test_a_pasted_day_opens_its_first_unsolved_puzzle(start):
    player = start("home")
    clipboard.copy(f"Look!\n★ Medium 0:42\n#skip3-day-{date.today()}")
    for grade in (PuzzleSet.MEDIUM, PuzzleSet.HARD):
        player.key("Ctrl+V")
        player.think()
        assert player.scene.puzzle[1:] == (grade, None, str(date.today()))
        solve(player)
    clipboard.copy("#skip3-day-2999-01-01")
    player.key("Ctrl+V")
    player.think()
    assert player.status == "There is no such puzzle"


@pytest.mark.slow
def test_master_is_on_the_map_by_number_in_the_statistics_and_in_a_tag(start):
    player = start("puzzle")
    player.press("Map")
    player.press("Master")
    solve(player)
    player.key("C", "F3")
    assert ("Master", "1", "1") in [line[:3] for line in player.dialog.report.table]
    assert clipboard.paste().endswith("#skip3-7-1")
    player.key("Esc", "Ctrl+D")
    for label in ("Master", "1", "7", "Erase", "2", "Open the puzzle"):
        player.press(label)
    player.think()
    assert player.position.tops == fair_puzzle(5, 12)
    player.key("Ctrl+V")
    player.think()
    assert player.scene.heading() == "Master, puzzle 1"


def test_next_goes_round_all_three_of_a_day(start):
    player, seen = start("home"), []
    for key in "PNNN":
        player.key(key)
        player.think()
        seen.append(player.scene.puzzle.puzzle_set.grade)
    assert seen == [2, 3, 4, 2]
