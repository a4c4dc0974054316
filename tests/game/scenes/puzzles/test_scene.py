import math
from datetime import date, timedelta
from functools import reduce
from itertools import accumulate

import pytest

from engine.deals import Puzzle, PuzzleSet
from engine.deck import distinct_cards
from engine.skip3.puzzles.proofs import prove_lost
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import Position
from game.scenes.puzzles.collection import puzzle
from game.scenes.puzzles.progress import Progress, Solved
from game.scenes.puzzles.stars import Stars
from game.scenes.row.reasoning.board import PuzzleBoard
from game.words import date_name
from tests import saving
from tests.command import skip3
from tests.game.test_seeing import Picture
from tests.reasoning import losing_moves, winnable_rows, wins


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


def test_solving_leads_on_and_the_map_tells_clean_from_hinted(start):
    player = start("puzzle")
    solve(player)
    player.key("Enter", "H")
    player.think()
    solve(player)
    later = start("home")
    later.press("Puzzles")
    later.key("M")
    assert later.scene.heading() == "Lesson 3 of 12"
    names = ("1. Order matters", "2. Jump three places", "3. Keep the only match")
    assert [later.widget(name).action.about for name in names] == [
        "Clean: no undo or hint",
        "Solved",
        "",
    ]


def test_the_last_lesson_leads_to_a_puzzle_that_was_made_during_it(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 12))
    player.think()
    solve(player)
    player.key("Enter")
    assert player.scene.heading() == "Easy, puzzle 1"
    assert player.position.tops == puzzle(PuzzleSet.EASY, 1).cards


def test_the_window_does_not_make_a_puzzle_itself(start):
    player = start("puzzle")
    player.key("M", "4")
    assert (player.scene.heading(), player.status) == ("Lesson 1 of 12", "Thinking…")
    player.think()
    assert player.scene.heading() == "Expert, puzzle 1"


def test_the_end_shows_the_time_from_first_sight_and_the_run_of_clean_solves(start):
    player = start("puzzle", puzzle(PuzzleSet.EASY, 1))
    solve(player)
    player.stage.show("puzzle", puzzle(PuzzleSet.MEDIUM, 1))
    player.wait(7.5)
    solve(player)
    result = player.scene.result()
    assert result.headline == "A clean solve!"
    assert result.detail.split("  ·  ") == ["Medium", "0:07", "1 try", "2 clean solves in a row"]
    player.key("F3")
    assert list(player.dialog.report.figures.values()) == ["2", "2", "2", "2", "0:07"]
    assert ("Medium", "1", "1", "0:07") in player.dialog.report.table


def test_a_run_is_broken_by_a_dead_end_and_not_lengthened_by_a_replay(start):
    player = start("puzzle")
    for number, play in ((1, solve), (1, solve), (2, solve), (3, lose), (4, solve)):
        player.stage.show("puzzle", puzzle(PuzzleSet.EASY, number))
        play(player)
    assert Stars.of(player.stage.store).run == (1, 2)


@pytest.mark.parametrize(
    "way_back", [["Ctrl+Z"] * 9, ["R"], ["Ctrl+Z", "R"], ["M", "2"]], ids=" ".join
)
@pytest.mark.parametrize("is_at_the_end", [False, True])
def test_going_back_is_one_more_try_and_is_not_clean(start, way_back, is_at_the_end):
    player = start("puzzle", puzzle(PuzzleSet.MEDIUM, 1))
    if is_at_the_end:
        lose(player)
    else:
        player.scene.propose(losing_moves(player.position)[0])
    player.key(*way_back)
    player.think()
    player.playthrough.go_to(0)
    solve(player)
    assert (player.playthrough.standing.tries, player.playthrough.standing.helped) == (2, False)
    assert saving.marks(player.stage.store, PuzzleSet.MEDIUM) == {1: False}


def test_one_action_at_a_dead_end_shows_the_move_that_lost_and_takes_it_back(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 3))
    before = player.position
    player.drag("KD", "KH")
    lose(player)
    player.key("Enter")
    player.think()
    assert player.texts[-2:] == [
        "Why K♦ onto K♥ loses",
        "It covers K♥, the only match of Q♥.",
    ]
    player.key("Enter")
    assert player.position == before


def test_each_dead_end_is_played_out_in_turn(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 10))
    move = max(
        losing_moves(player.position), key=lambda m: len(prove_lost(player.position, m).ways)
    )
    lost, ways = player.position.after(move), prove_lost(player.position, move).ways
    player.scene.propose(move)
    lose(player)
    player.key("Enter")
    player.think()
    assert len(ways) > 1
    player.press("Play it out")
    for number, way in enumerate(ways, start=1):
        player.think()
        assert player.texts[-1].startswith(f"Way {number} of {len(ways)}")
        assert player.scene.history.position == reduce(Position.after, way.moves, lost)
        player.key("Space")
    player.key("Enter")
    assert player.history.cursor == 0


def test_a_hint_is_one_argument_and_is_not_lost_by_a_retry(start):
    player, steps = (
        start("puzzle", puzzle(PuzzleSet.LESSONS, 8)._replace(puzzle_set=PuzzleSet.EASY)),
        [],
    )
    player.think()
    for _ in range(3):
        player.key("H")
        steps.append((*player.scene.banner()[:2], str(player.arrow)))
    link = "Q♦ matches only 2♦."
    needs = "2♦ and Q♦ are 3 apart, so they are in reach now. "
    needs += "10♠ onto 2♠ would leave them 2 apart."
    assert steps == [
        ("Look at Q♦", link, "None"),
        ("Look at Q♦", f"{link} {needs}", "None"),
        ("Play 2♦ onto Q♦", f"{link} Play the link while it is in reach.", "2D>QD"),
    ]
    player.key("H")
    assert player.history.cursor == 1
    player.key("R")
    assert (player.history.cursor, player.playthrough.standing.helped) == (0, True)


def test_a_few_pins_follow_the_row_through_a_retry_and_are_not_help(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 9))
    player.settle()
    player.hold("7H")
    player.right_click("AS")
    player.right_click("4C")
    player.move("9C")
    player.key("P")
    player.right_click("4C")
    player.drag("AH", "5H")
    player.move((0, 0))
    player.settle()
    assert [card.code for card in player.scene.board.pins] == ["AS", "9C"]
    assert [args[1] for _, args, _ in Picture(player).tags] == ["3", "A♠", "2", "1", "9♣", "Clean"]
    player.key("R")
    assert (len(player.scene.board.pins), player.playthrough.standing.helped) == (2, False)


def test_a_solved_lesson_states_its_moral(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 7))
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)
    assert player.scene.result().headline == "A clean solve!"
    assert player.scene.result().detail.startswith("A match 4 or 2 apart")


def test_one_undo_is_one_try_even_across_a_launch(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 7))
    player.scene.propose(player.position.pile_moves()[0])
    player.key("Ctrl+Z")
    later = start()
    later.scene.propose(later.position.pile_moves()[0])
    assert later.playthrough.standing.tries == 2


def test_a_focused_card_is_spoken_with_all_its_matches(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 6))
    assert player.scene.spoken_items()[1].name == "6♠, pile 2 of 7, matches A♠ and 3♠"


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_thirteen_piles_lie_on_one_line_in_the_middle(start, size):
    player = start("puzzle", puzzle(PuzzleSet.EXPERT, 1), size=size)
    rects = [player.scene.board.table.home_of(card) for card in player.position.tops]
    row, table = rects[0].unionall(rects), player.stage.theme.table
    assert (len(rects), row.height) == (13, rects[0].height)
    assert table.contains(row) and math.dist(row.center, table.center) < 3


def test_a_puzzle_does_not_give_a_fatal_move_away(start):
    player = start("puzzle", puzzle(PuzzleSet.EXPERT, 1))
    losing = [
        m for m in player.position.legal_moves() if not solve_puzzle(player.position.after(m)).line
    ]
    player.scene.propose(losing[0])
    player.think()
    assert (player.scene.coach.badge(), player.scene.status_actions()) == (None, [])
    assert "out of reach" not in player.status


@pytest.mark.parametrize(
    ("grade", "solved", "after", "following"),
    [
        (1, [], 0, (1, 1)),
        (1, [1, 3], 2, (1, 4)),
        (0, [12], 11, (1, 1)),
        (3, [101, 102], 100, (3, 103)),
    ],
)
def test_the_next_puzzle_is_the_next_unsolved(grade, solved, after, following):
    grade = PuzzleSet(grade)
    progress = Progress({Solved(grade, number, None) for number in solved})
    assert progress.following(grade, after) == following


def test_a_past_day_that_was_played_keeps_its_mark(start):
    yesterday = date.today() - timedelta(1)
    player = start(
        "puzzle",
        Puzzle(distinct_cards("QD TS TC TH QS QC"), PuzzleSet.HUNDRED, daily=yesterday.isoformat()),
    )
    solve(player)
    player.key("F2", "C", "Left")
    assert [cell.key for cell in player.dialog.widgets() if getattr(cell, "icons", 0)] == [
        yesterday
    ]


def test_a_past_deal_is_called_by_its_date_and_taken_up_where_it_was_left(start):
    player, yesterday = start("home"), date.today() - timedelta(1)
    for _ in range(2):
        player.key("C", "Left", "2")
        player.settle()
        player.scene.propose(player.position.legal_moves()[0])
        assert date_name(yesterday) in player.scene.caption()
        player.key("F2")
    [record] = saving.recent(player.stage.store, "classic")
    assert record.daily == yesterday.isoformat()
    player.press("Continue")
    assert player.history.moves_chosen == 2


def test_the_command_refuses_a_deck_for_a_puzzle():
    done = skip3("play", "puzzle", "--deck", "decks/standard.txt")
    assert (done.returncode, "not by a deck" in done.stderr) == (1, True)


def test_a_saved_one_of_the_hundred_is_resumed_and_leads_on_to_the_lessons(start):
    shown = Puzzle(distinct_cards("QD TS TC TH QS QC"), PuzzleSet.HUNDRED, 45)
    first = start("puzzle", shown)
    first.scene.propose(solve_puzzle(first.position).line[0])
    player = start()
    assert (player.playthrough.deal, player.history.cursor) == (shown, 1)
    solve(player)
    player.key("Enter")
    assert player.scene.heading() == "Lesson 1 of 12"


HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (f"{HEARTS} KH AS 2S 3S 4S 5S", "It wins, but there are too many ways to explain"),
        (f"{HEARTS} AS 2S 3S 4S 5S KC", "finds no win"),
    ],
)
@pytest.mark.slow
def test_a_row_with_countless_ways_on_still_gets_a_hint(start, row, words):
    player = start("puzzle", Puzzle(distinct_cards(row), PuzzleSet.PASTED))
    player.key("H")
    player.think()
    assert words in player.status and player.arrow in player.position.legal_moves()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_show_why_skips_no_step_and_draws_no_winning_move(start, monkeypatch, size):
    player = start("puzzle", puzzle(PuzzleSet.MASTER, 2), size=size)
    drawn = []
    monkeypatch.setattr(
        PuzzleBoard, "draw_move", lambda _, canvas, move, *a, **k: drawn.append(move)
    )
    rows = winnable_rows(player.position)
    row, move = next(
        (r, m) for r in rows for m in losing_moves(r) if len(prove_lost(r, m).ways[0].moves) == 3
    )
    for step in next(
        line
        for line in wins(player.position)
        if row in accumulate(line, Position.after, initial=player.position)
    ):
        if player.position != row:
            player.playthrough.take(step)
    player.playthrough.take(move)
    lose(player)
    player.key("Enter")
    player.think()
    way = prove_lost(row, move).ways[0].moves
    piles = [board.position.score for board in player.scene._rows()]
    assert piles == list(range(row.score, row.score - len(piles), -1))
    assert ("Play it out to see how it ends." in player.texts[-1]) == (size[1] == 600)
    assert set(drawn) <= {move, *way}
