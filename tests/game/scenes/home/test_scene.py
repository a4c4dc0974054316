import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from engine.deals import Shelf
from engine.deck import CardOrder
from engine.skip3.puzzles.solver import solve_puzzle
from game.scenes.puzzles.collection import puzzle
from game.storage.settings import LANGUAGE, TEXT_SIZE
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.buttons import ButtonLook
from game.words import date_name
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
    player.stage.show("puzzle", puzzle(Shelf.EASY, 1))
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
    player = start("open", 1)
    with closing(sqlite3.connect(player.stage.store.file.path)) as database, database:
        database.execute("INSERT INTO days VALUES (?)", [str(date.today() - timedelta(1))])
    player.key("F2")
    assert player.status == "Play today to make it 2 days in a row"
    player.stage.show("puzzle")
    play_out(player)
    player.key("F2")
    assert player.status == "Played 2 days in a row"


def test_the_deal_the_deck_and_freecell_are_plain_buttons(start):
    player = start("home")
    labels = ("Four-player deal", "Shuffle a deck", "FreeCell")
    assert {player.widget(label).look for label in labels} == {ButtonLook.RAISED}
    player.press("Shuffle a deck")
    assert player.scene.screen == "deck"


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
        rects = [widget.rect for widget in widgets]
        assert all(map(player.stage.theme.table.contains, rects))
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
        assert {widget.action.label for widget in widgets} <= drawn
