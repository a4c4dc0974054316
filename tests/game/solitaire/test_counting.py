"""The manual's table of what counts as help, read from the manual and played out in each game."""

import re

import pytest

from game.storage import statistics
from game.storage.settings import SHOW_VERDICT
from tests.command import ROOT

COLUMNS = (("classic", "open", "skidoo"), ("freecell",), ("puzzle",))


def finish(player):
    while moves := player.position.legal_moves():
        player.playthrough.take(moves[0])


def hint(player):
    player.key("H")
    player.think()


def deal_again(player):
    finish(player)
    player.stage.show(player.scene.screen, player.playthrough.deal)


def hint_yesterday(player):
    hint(player)
    player.stage.store.query("UPDATE games SET day = '2020-01-01', result = 9")
    player.stage.show(player.scene.screen, player.playthrough.deal)


def undo_at_the_end(player):
    finish(player)
    player.playthrough.undo()
    player.playthrough.take(player.position.legal_moves()[0])


ROWS = {
    "a hint, a verdict, a suggested rank or a shown line": hint,
    "an undo": lambda player: player.key("Ctrl+Z"),
    "a restart, after a real choice": lambda player: player.key("Ctrl+R"),
    "playing on from a dead end": undo_at_the_end,
    "a new game of cards in which you have made a real choice": deal_again,
    "a hint for the same cards on an earlier day": hint_yesterday,
}


def manual():
    text = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    lines = re.search(r"\| Counts as help.*?\n\n", text, re.DOTALL)[0].strip().splitlines()[2:]
    cells = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return [
        (what, game, answer)
        for what, *answers in cells
        for games, answer in zip(COLUMNS, answers, strict=True)
        for game in games
    ]


@pytest.mark.parametrize(("what", "game", "answer"), manual())
def test_the_manuals_table(start, what, game, answer):
    player = start(game, {"classic": 288, "puzzle": 45}.get(game, 1))
    player.settle()
    player.playthrough.take(player.position.legal_moves()[0])
    ROWS[what](player)
    assert player.playthrough.helped == (answer == "yes")
    if game == "puzzle":
        assert player.playthrough.tries == 1 + (answer == "another try")


@pytest.mark.parametrize("keys", ["Ctrl+Z Ctrl+R", "U"])
def test_a_verdict_seen_on_the_way_back_from_freecells_dead_end_is_help(start, keys):
    player = start("freecell", 1)
    finish(player)
    player.stage.settings[SHOW_VERDICT] = keys != "U"
    player.key(*keys.split())
    player.think()
    assert not player.position.is_over
    assert [each.helped for each in statistics.recent(player.stage.store, "freecell")] == [True]
