"""FreeCell positions: played, copied, pasted and solved."""

import pytest

from engine.deck import CardOrder
from engine.deck_text.files import write_deck
from engine.deck_text.positions import read_position, write_position
from engine.freecell.rules import Position
from game.scenes.freecell.entries import AUTO_HOME
from tests import saving
from tests.command import skip3
from tests.game.scenes.freecell.playing import play

NEARLY_WON = "Foundations: H-J C-Q D-K S-10\nFreecells: KS\n: QH KH\n: KC QS JS\n"


@pytest.mark.slow
def test_a_position_is_played_saved_and_kept_out_of_the_statistics(start, own_clipboard):
    player = start("classic", 1)
    player.stage.settings[AUTO_HOME] = False
    own_clipboard[0] = NEARLY_WON
    player.key("Ctrl+V")
    assert "as a FreeCell position. It is not a whole deck" in player.status
    player.scene.propose(player.position.parse_step("1b"))
    later = start()
    assert later.position == player.position != read_position(NEARLY_WON)
    later.think()
    assert later.position.is_won
    assert saving.summary(later.stage.store, "freecell").finished == 0
    assert saving.recent(later.stage.store, "freecell") == []


def test_the_present_position_is_copied_and_exported(player, own_clipboard, private_folders):
    play(player, "6a 6b")
    player.key("Ctrl+C", "Ctrl+E")
    player.press("Position")
    player.key("Enter")
    assert read_position(own_clipboard[0]) == player.position
    assert (private_folders / "Documents/deal-1.board").read_text() == own_clipboard[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (write_deck(CardOrder.shuffled(5).cards), "as a deck"),
        (write_deck(CardOrder.shuffled(5).cards, "board"), "as a FreeCell board"),
        (write_position(Position.dealt(CardOrder.shuffled(5).cards)), "as a FreeCell board"),
        (" Game #5\n", "Drag"),
    ],
    ids=["deck", "board", "fresh position", "number"],
)
def test_the_clipboard_is_opened_as_what_it_is(player, own_clipboard, text, said):
    own_clipboard[0] = text
    player.key("Ctrl+V")
    assert (player.playthrough.deal.cards, said in player.status) == (
        CardOrder.shuffled(5).cards,
        True,
    )


@pytest.mark.parametrize("text", ["hello", "0", NEARLY_WON.replace("KS", "")])
def test_other_text_on_the_clipboard_changes_nothing(player, own_clipboard, text):
    own_clipboard[0] = text
    player.key("Ctrl+V")
    assert (player.dialog.title, player.playthrough.deal.number) == ("Cannot open that", 1)


@pytest.mark.slow
def test_the_command_solves_a_position_only_as_freecell(tmp_path):
    (path := tmp_path / "stuck.board").write_text(NEARLY_WON)
    assert skip3("solve", "freecell", "--deck", path).stdout.startswith("-\t0\t")
    refused = skip3("solve", "open", "--deck", path)
    assert (refused.returncode, "a whole deck is needed" in refused.stderr) == (1, True)


def test_help_in_one_position_does_not_count_in_another(player, own_clipboard):
    own_clipboard[0] = NEARLY_WON
    player.key("Ctrl+V")
    player.playthrough.note_help()
    own_clipboard[0] = NEARLY_WON.replace("QH KH", "KH QH")
    player.key("Ctrl+V")
    assert not player.playthrough.standing.helped
