"""Open's short decks, its guide, and its review."""

import pytest

from engine.skip3.solvers.open_game import solve_open
from game.scenes.skip3.sweepers import planned_moves
from game.storage.settings import ANIMATION
from game.table.celebration import Fanfare
from tests import saving
from tests.command import skip3
from tests.reasoning import losing_moves
from tests.tour import play_out


def win(player):
    for move in solve_open(player.position).line:
        player.scene.propose(move)
    player.tick()


def test_a_short_deck_is_the_deal_without_its_high_cards(start):
    row = " ".join(card.letters for card in start("open-5", 1).position.tops)
    assert row.startswith("2D 5D 5H 5S AD 3H 2S AS AH 3C 4C 5C")
    assert sorted(row.split()) == sorted(rank + suit for rank in "A2345" for suit in "CDHS")


@pytest.mark.parametrize("ranks", [4, 7, 13])
def test_solve_takes_ranks(ranks):
    number, piles, moves = skip3("solve", "open", 1, "--ranks", ranks).stdout.split("\t")
    assert (number, piles, len(moves.split())) == ("1", "1", 4 * ranks - 1)


@pytest.mark.parametrize(("game", "ranks", "status"), [("classic", 5, 1), ("open", 3, 2)])
@pytest.mark.parametrize("command", [("solve", 1), ("play",)])
def test_other_ranks_and_games_are_refused(command, game, ranks, status):
    done = skip3(command[0], game, *command[1:], "--ranks", ranks)
    assert (done.returncode, "--ranks" in done.stderr) == (status, True)


def test_a_first_visit_leads_from_the_guide_up_the_sizes(start):
    player = start("home")
    player.stage.settings[ANIMATION] = "off"
    player.press("Skip-3 Open")
    player.hold("9S")
    player.click("JH")
    assert player.playthrough.marked is None and "hold it" in player.status
    player.hold("JH")
    player.drag("JH", "JC")
    assert player.status == "That would cover J♣. Keep all four while you can"
    player.drag("6S", "6D")
    assert "further right" in player.status
    for _ in range(3):
        player.drag(*planned_moves(player.position)[0])
    assert player.scene.banner().title == "Stragglers first"
    assert player.scene.banner().text.startswith("7♥ lies right of a sweeper")
    while moves := planned_moves(player.position):
        player.drag(*moves[0])
    assert "you may give a sweeper up" in player.scene.result().detail
    player.key("Enter")
    assert (player.position.score, player.scene.heading()[:14]) == (20, "Open, 20 cards")
    player.stage.show("open-5", player.scene.solitaire.numbered(1))
    win(player)
    player.press("On to 28 cards")
    player.scene.propose(player.position.pile_moves()[0])
    player.key("F2", "2")
    assert player.position.score == 27
    won = [saving.summary(player.stage.store, each).finished for each in ("open-5", "open")]
    assert won == [1, 0]
    player.key("N")
    assert [tab.label for tab in player.dialog.tabs()[1]] == [
        f"{n} cards" for n in (20, 28, 40, 52)
    ]


def test_only_the_first_win_of_all_52_gets_the_grand_ending(start):
    for number, is_first in ((1, True), (2, False)):
        win(player := start("open", number))
        assert (player.scene.result().headline == "You folded the whole deck!") == is_first
        assert (player.scene.fanfare is Fanfare.GRAND) == is_first


@pytest.mark.slow
def test_the_review_says_where_the_win_was_lost_and_shows_why(start):
    player = start("open-5", 1)
    for move in solve_open(player.position).line:
        if player.position.score <= 13 and (losing := losing_moves(player.position)):
            break
        player.playthrough.take(move)
    number = player.history.cursor + 1
    player.playthrough.take(losing[0])
    play_out(player)
    player.key("R")
    player.think()
    assert player.scene.note.title == f"Move {number} lost the win"
    assert player.scene.notes.summary.startswith(f"The win was lost at move {number}, ")
    player.press("Show why")
    player.press("Take that move back")
    assert player.history.cursor == number - 1
