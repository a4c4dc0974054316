"""Classic's switch for forced moves, and what it says when a game ends."""

import random
import re

import pytest

from engine.deck import CardOrder
from engine.skip3.coaching.explanations import explained_hint
from engine.skip3.rules import CLASSIC, DEAL, Move
from game.scenes.skip3.entries import AUTO_FORCED
from game.storage.rows import SavedGame
from game.storage.settings import TEXT_SIZE
from tests.cards import cards

SWITCH = "Play forced moves for me"
BY_CHANCE = "Random play of this deal leaves about 9 piles."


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


def test_the_yardstick_is_what_random_play_by_the_rules_leaves(start):
    player, chance, piles = start("classic", 288), random.Random(1), []
    for _ in range(150):
        position = player.history.start
        while moves := position.legal_moves():
            position = position.after(chance.choice(moves))
        piles.append(position.score)
    play_out(player)
    [said] = re.findall(r"Random play of this deal leaves about (\d+) piles", player.texts[-1])
    assert abs(int(said) - sum(piles) / len(piles)) < 1.2


def test_the_last_cards_are_named_with_the_chain_that_the_better_move_allows():
    chains = 0
    for number in range(1, 16):
        position, chance = CLASSIC.start(CardOrder.shuffled(number).cards), random.Random(number)
        while moves := position.legal_moves():
            if 0 < len(position.stock) <= 3 and len(moves) > 1:
                text = explained_hint(position).why.as_text()
                named = re.findall(r"\w+[♣♦♥♠]", text.partition(" ends on")[0])
                order, chain = (
                    cards(" ".join(named[: len(position.stock)])),
                    named[len(position.stock) :],
                )
                assert sorted(order) == sorted(position.stock)
                if piles := re.search(r"ends on (\d+) pile", text):
                    end, chains = position._replace(stock=tuple(order)), chains + 1
                    for card, onto in zip(chain[::2], chain[1::2], strict=True):
                        while end.can_deal:
                            end = end.after(DEAL)
                        end = end.after(Move.parse(f"{card}>{onto}"))
                    assert end.score + len(end.stock) == int(piles[1])
            position = position.after(chance.choice(moves))
    assert chains > 2


def test_the_end_gives_two_figures_and_waits_for_no_solver(start):
    player = start("classic", 7)
    play_out(player)
    assert player.scene.result()[:2] == ("Down to 12 piles", BY_CHANCE)
    assert player.scene.counters(player.position) == []
    player.think()
    assert player.scene.result()[:2] == ("Down to 12 piles", BY_CHANCE)


@pytest.mark.parametrize(
    ("earlier", "is_helped", "words"),
    [
        (13, False, f"A new personal best! {BY_CHANCE}"),
        (12, False, BY_CHANCE),
        (11, False, BY_CHANCE),
        (13, True, BY_CHANCE),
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
