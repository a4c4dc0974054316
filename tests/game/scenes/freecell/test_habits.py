"""What a regular expects of FreeCell, and games that start from a position."""

import pygame
import pytest

from engine.cards import Card
from engine.deck import CardOrder
from engine.deck_text.files import write_deck
from engine.deck_text.positions import read_position, write_position
from engine.freecell.coaching import purpose_of
from engine.freecell.rules import Position
from engine.freecell.solver import solve_freecell
from engine.solving import Verdict
from game.desktop import clipboard
from game.scenes.freecell.entries import AUTO_HOME, CLICK_TO_PLACE, SHOW_CLOCK
from game.storage import statistics
from game.storage.settings import ANIMATION
from tests.command import skip3

NEARLY_WON = "Foundations: H-J C-Q D-K S-10\nFreecells: KS\n: QH KH\n: KC QS JS\n"


@pytest.fixture
def player(start):
    """Deal 1, whose columns end in 6S 9C 2H 6H 6C 3D 8C 10C."""
    player = start("freecell", 1, size=(800, 600))
    player.stage.settings[ANIMATION] = "off"
    player.think()
    return player


@pytest.fixture
def board(monkeypatch):
    """Stands in for the clipboard."""
    held = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: held.__setitem__(0, text))
    monkeypatch.setattr(clipboard, "paste", lambda: held[0])
    return held


def play(player, moves):
    for move in moves.split():
        player.scene.propose(player.position.parse_step(move))
    player.settle()


def test_the_clock_runs_only_in_play_and_is_saved(player, start):
    player.wait(2)
    assert "0:00" in player.texts
    play(player, "1a")
    player.wait(3)
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(5)
    player.send(pygame.WINDOWFOCUSGAINED)
    player.key("F1")
    player.wait(5)
    player.key("Esc")
    assert {"0:03", "1", "MOVE"} <= set(player.texts)
    player.wait(1)
    player.key("Ctrl+Q")
    later = start()
    assert "0:04" in later.texts
    later.stage.settings[SHOW_CLOCK] = False
    assert "TIME" not in later.texts


def test_a_win_is_set_beside_the_solvers_and_leads_to_the_next_deal(player):
    line = solve_freecell(player.position).line
    player.stage.settings[AUTO_HOME] = False
    for move in line:
        player.playthrough.take(move)
    player.think()
    assert f"You took {len(line)} moves. The solver takes {len(line)}." in " ".join(player.texts)
    player.press("Next deal")
    assert player.playthrough.deal == CardOrder.shuffled(2)


def test_the_right_button_shows_a_covered_card_and_sends_cards_home(player):
    player.stage.settings[AUTO_HOME] = False
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.point("AS"), button=pygame.BUTTON_RIGHT)
    assert player.scene.input.peeked == Card.parse("AS")
    player.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_RIGHT)
    assert player.scene.input.peeked is None
    play(player, "6a 6b")
    player.right_click((400, 540))
    assert player.position.score == 49
    player.key("Ctrl+Z")
    assert player.position.score == 52


def test_pointing_at_a_foundation_lights_the_card_that_it_needs(player):
    play(player, "6a 6b")
    player.move(player.scene.board.layout.foundations[0].center)
    assert player.scene.input.needed == Card.parse("2S")


def test_a_click_can_pick_a_card_up_and_a_second_put_it_down(player):
    player.stage.settings[CLICK_TO_PLACE] = True
    player.click("6S")
    assert player.history.steps == []
    player.click(player.scene.board.layout.places["c"].center)
    assert list(map(str, player.history.steps)) == ["1c"]


def test_the_review_finds_the_move_that_lost(player):
    play(player, "1a 1b 1c 1d 16")
    player.key("R")
    player.think()
    note, before = player.scene.note, player.scene.history.position
    assert "lost the game" in note.title
    assert solve_freecell(before.after(note.move)).verdict is Verdict.NOT_WINNABLE
    assert solve_freecell(before.after(note.better)).verdict is Verdict.WINNABLE


def test_a_hint_says_what_it_is_for():
    position = Position.dealt(CardOrder.shuffled(1).cards)
    position = position.after(position.parse_step("6a"))
    assert (
        purpose_of(position, [position.parse_step("6b")]).as_text() == "That frees A♣ to go home."
    )


def test_a_position_is_played_saved_and_kept_out_of_the_statistics(start, board):
    player = start("classic", 1)
    player.stage.settings[AUTO_HOME] = False
    board[0] = NEARLY_WON
    player.key("Ctrl+V")
    assert "as a FreeCell position. It is not a whole deck" in player.status
    player.scene.propose(player.position.parse_step("1b"))
    later = start()
    assert later.position == player.position != read_position(NEARLY_WON)
    later.think()
    assert later.position.is_won
    assert statistics.summary(later.stage.store, "freecell", win=0).finished == 0
    assert statistics.recent(later.stage.store, "freecell") == []


def test_the_present_position_is_copied_and_exported(player, board, private_folders):
    play(player, "6a 6b")
    player.key("Ctrl+C", "Ctrl+E")
    player.press("Position")
    player.key("Enter")
    assert read_position(board[0]) == player.position
    assert (private_folders / "Documents/deal-1.board").read_text() == board[0]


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
def test_the_clipboard_is_opened_as_what_it_is(player, board, text, said):
    board[0] = text
    player.key("Ctrl+V")
    assert (player.playthrough.deal.cards, said in player.status) == (
        CardOrder.shuffled(5).cards,
        True,
    )


@pytest.mark.parametrize("text", ["hello", "0", NEARLY_WON.replace("KS", "")])
def test_other_text_on_the_clipboard_changes_nothing(player, board, text):
    board[0] = text
    player.key("Ctrl+V")
    assert (player.dialog.title, player.playthrough.deal.number) == ("Cannot open that", 1)


def test_the_command_solves_a_position_only_as_freecell(tmp_path):
    (path := tmp_path / "stuck.board").write_text(NEARLY_WON)
    assert skip3("solve", "freecell", "--deck", path).stdout.startswith("-\t0\t")
    refused = skip3("solve", "open", "--deck", path)
    assert (refused.returncode, "a whole deck is needed" in refused.stderr) == (1, True)


def test_help_in_one_position_does_not_count_in_another(player, board):
    board[0] = NEARLY_WON
    player.key("Ctrl+V")
    player.playthrough.note_help()
    board[0] = NEARLY_WON.replace("QH KH", "KH QH")
    player.key("Ctrl+V")
    assert not player.playthrough.helped
