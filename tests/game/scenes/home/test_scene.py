import sqlite3
from contextlib import closing
from datetime import date, timedelta

from engine.deck import CardOrder
from engine.skip3.puzzles.solver import solve_puzzle
from game.scenes.puzzles.collection import puzzle
from tests.tour import play_out


def lead(player):
    player.stage.show("home")
    player.think()
    return player.scene.table_widgets()[0].action.label


def solve(player):
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)


def test_home_leads_with_the_one_thing_to_do_next(start):
    player = start("home")
    assert lead(player) == "Learn to play"
    player.stage.show("puzzle")
    solve(player)
    assert lead(player) == "Next lesson"
    player.stage.show("puzzle", puzzle(1, 1))
    solve(player)
    assert lead(player) == "Today's puzzle"
    player.key("Enter")
    player.scene.propose(solve_puzzle(player.position).line[0])
    assert lead(player) == "Continue"
    player.key("Enter")
    solve(player)
    assert lead(player) == "Next puzzle"
    player.key("Enter")
    player.think()
    assert player.scene.heading() == "Easy, puzzle 2"


def test_every_screen_keeps_its_digit(start):
    player, screens = start("home"), []
    for digit in "123456":
        player.key("F2", digit)
        screens.append(player.scene.screen)
    assert screens == ["classic", "open", "puzzle", "deal", "deck", "freecell"]


def test_continue_offers_the_unfinished_game_that_was_played_last(start):
    player = start("open", 1)
    for screen in ("open", "freecell"):
        player.stage.show(screen, CardOrder.shuffled(1))
        player.playthrough.take(player.position.legal_moves()[0])
    player.stage.show("puzzle")
    play_out(player)
    player.key("F2")
    assert player.widget("Continue").action.about == "FreeCell"
    player.key("F3")
    assert player.widget("Puzzles").action.checked


def test_a_run_of_days_asks_for_today_and_then_counts_it(start):
    player = start("open", 1)
    with closing(sqlite3.connect(player.stage.store.file.path)) as database, database:
        database.execute("INSERT INTO days VALUES (?)", [str(date.today() - timedelta(1))])
    player.key("F2")
    assert player.status == "Play today to make it 2 days in a row"
    player.stage.show("puzzle")
    play_out(player)
    player.key("F2")
    assert player.status == "Played 2 days in a row"
