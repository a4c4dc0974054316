import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from engine.deals import PuzzleSet
from engine.deck import CardOrder
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.solvers.open_game import solve_open
from game.scenes.puzzles.collection import puzzle
from game.storage.settings import LANGUAGE, TEXT_SIZE
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.buttons import Button
from game.words import date_name
from tests.tour import play_out


def lead(player):
    player.stage.show("home")
    player.think()
    return player.scene.table_widgets()[0].action.label


def solve(player):
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)


@pytest.mark.slow
def test_home_leads_with_the_one_thing_to_do_next(start):
    player = start("home")
    assert lead(player) == "Learn to play"
    player.stage.show("puzzle")
    solve(player)
    assert lead(player) == "Next lesson"
    player.stage.show("puzzle", puzzle(PuzzleSet.EASY, 1))
    solve(player)
    assert lead(player) == "Today's puzzles"
    player.key("Enter")
    player.scene.propose(solve_puzzle(player.position).line[0])
    assert lead(player) == "Continue"
    player.key("Enter")
    solve(player)
    assert lead(player) == "Next puzzle"
    player.key("Enter")
    player.think()
    assert player.scene.heading() == f"Puzzle of {date_name(date.today())} · Hard"


def test_every_screen_keeps_its_digit(start):
    player, screens = start("home"), []
    for digit in "123456":
        player.key("F2", digit)
        screens.append(player.scene.screen)
    assert screens == ["classic", "sweepers", "puzzle", "deal", "deck", "freecell"]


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
    player = start("home")
    player.stage.show("open")
    with closing(sqlite3.connect(player.stage.store.file.path)) as database, database:
        database.execute("INSERT INTO days VALUES (?)", [str(date.today() - timedelta(1))])
    player.key("F2")
    assert player.status == "Play today to make it 2 days in a row"
    player.stage.show("puzzle")
    play_out(player)
    player.key("F2")
    assert player.status == "Played 2 days in a row"


def test_the_suggestion_follows_what_was_played_last(start):
    player = start("open-10", 1)
    for suggestion in ("On to 52 cards", "Next game"):
        for move in solve_open(player.position).line:
            player.scene.propose(move)
        assert lead(player) == suggestion
        player.key("Enter")
        assert (player.scene.screen, player.position.score) == ("open", 52)
        player.stage.show("open", CardOrder.shuffled(1))


@pytest.mark.parametrize(
    ("daily", "tile", "screen"),
    [("Today's deal", "Skip-3 Classic", "classic"), ("Today's puzzles", "Puzzles", "puzzle")],
)
def test_a_daily_game_lies_on_its_own_tile(start, daily, tile, screen):
    player = start("home")
    assert player.widget(tile).rect.contains(player.widget(daily).rect)
    player.press(daily)
    player.think()
    assert (player.scene.screen, player.playthrough.daily) == (screen, str(date.today()))


def test_the_status_line_follows_a_change_of_language(start):
    player = start("home")
    player.stage.show("puzzle")
    solve(player)
    player.key("F2")
    english = player.status
    player.stage.settings[LANGUAGE] = "de"
    player.move((0, 0))
    assert english != player.status != ""


def test_a_key_moves_no_button_and_each_screen_has_a_way_home(start):
    player = start("freecell", 1)
    before = [widget.rect for widget in player.stage.frame.widgets()]
    player.key("Esc", "Esc")
    assert [widget.rect for widget in player.stage.frame.widgets()] == before
    player.press("Home")
    assert player.scene.screen == "home"


@pytest.mark.parametrize(
    ("size", "text_size"),
    [
        ((1280, 720), 200),
        ((800, 600), 100),
        ((800, 600), 200),
        ((500, 900), 100),
        ((600, 400), 200),
    ],
)
def test_home_fits_whole_with_every_name_in_every_language(start, monkeypatch, size, text_size):
    player, drawn = start("home", size=size), set()
    player.stage.settings[TEXT_SIZE] = text_size
    text = Canvas.text

    def noting(canvas, words, *arguments, **anchor):
        drawn.add(words)
        return text(canvas, words, *arguments, **anchor)

    monkeypatch.setattr(Canvas, "text", noting)
    for language in LANGUAGE.values:
        player.stage.settings[LANGUAGE] = language
        player.key("Tab")
        drawn.clear()
        player.stage.frame.draw(Canvas(player.stage.theme))
        widgets = player.scene.table_widgets()
        rects = [widget.rect for widget in widgets if not isinstance(widget, Button)]
        assert all(map(player.stage.theme.table.contains, rects))
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
        assert not any("…" in words for words in drawn)


def test_the_suggestion_opens_the_lesson_that_it_names(start):
    solve(player := start("puzzle", puzzle(PuzzleSet.LESSONS, 5)))
    player.key("F2")
    assert player.widget("Next lesson").action.about == "6 of 12"
    player.key("Enter")
    assert player.scene.heading() == "Lesson 6 of 12"
