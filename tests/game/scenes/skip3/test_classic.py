"""Classic's switch for forced moves, and what it says when a game ends."""

import pytest

from engine.deck import CardOrder
from engine.skip3.rules import DEAL, Move
from game.scenes.skip3.classic import longest_chain
from game.scenes.skip3.entries import AUTO_FORCED
from game.storage.rows import SavedGame
from game.storage.settings import TEXT_SIZE

SWITCH = "Play forced moves for me"
CHAIN = "Your best chain folded 4 piles in one go."


def play_out(player):
    while not player.position.is_over:
        player.playthrough.take(player.position.legal_moves()[0])


def test_the_switch_plays_up_to_the_first_choice_and_leaves_the_keys_to_the_cards(start):
    player = start("classic", 7)
    player.settle()
    assert len(player.position.pile_moves()) == 1
    player.press(SWITCH)
    player.settle()
    assert len(player.position.pile_moves()) > 1
    player.key("Right", "Enter")
    assert player.widget(SWITCH).action.checked
    player.press(SWITCH)
    assert not player.stage.settings[AUTO_FORCED]


@pytest.mark.parametrize("text_size", [100, 125, 150, 200])
def test_the_switch_is_on_the_table_and_clear_of_the_deck(start, text_size):
    player = start("classic", 7, size=(1280, 720))
    player.stage.settings[TEXT_SIZE] = text_size
    player.resize((1280, 721))
    switch = player.widget(SWITCH).rect
    assert player.stage.theme.table.contains(switch)
    assert not switch.colliderect(player.scene.board.deck)


def test_a_chain_ends_when_a_card_is_dealt():
    move = Move.parse("3H>JH")
    assert longest_chain([DEAL] * 5 + [move, DEAL, move, move, move, DEAL, move]) == 3
    assert longest_chain([DEAL]) == 0


def test_the_end_gives_two_figures_and_waits_for_no_solver(start):
    player = start("classic", 7)
    play_out(player)
    assert player.scene.result()[:2] == ("Down to 12 piles", CHAIN)
    assert player.scene.counters(player.position) == []
    player.think()
    assert player.scene.result()[:2] == ("Down to 12 piles", CHAIN)


@pytest.mark.parametrize(
    ("earlier", "is_helped", "words"),
    [
        (13, False, "A new personal best!"),
        (12, False, CHAIN),
        (11, False, CHAIN),
        (13, True, CHAIN),
    ],
)
def test_a_record_beats_every_earlier_game_without_help(start, earlier, is_helped, words):
    player = start("classic", 7)
    for number, result in enumerate((earlier, 20), start=1):
        saved = SavedGame.new("classic", CardOrder.shuffled(number))
        saved.moves, saved.result = 1, result
        player.stage.store.save(saved)
    if is_helped:
        player.playthrough.note_help()
    play_out(player)
    assert player.scene.result().detail == words
