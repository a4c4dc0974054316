"""Classic's switch for forced moves, and what it says when a game ends."""

import random
import re
from datetime import date

import pytest

from engine.deck import CardOrder
from engine.skip3.coaching.explanations import explained_hint
from engine.skip3.coaching.hints import follow_hints
from engine.skip3.rules import CLASSIC, DEAL, Move
from game.catalogue import solitaires
from game.scenes.row.entries import AUTO_FORCED
from game.scenes.skip3.entries import CLASSIC as CLASSIC_GAME
from game.scenes.skip3.entries import HOUSE
from game.solitaire.review.chart import Rating
from tests.cards import cards
from tests.saving import keep
from tests.tour import play_out

SWITCH = "Play forced moves for me"


def test_the_switch_plays_up_to_the_first_choice(start):
    player = start("classic", 7)
    player.settle()
    assert len(player.position.pile_moves()) == 1
    player.press(SWITCH)
    player.settle()
    assert len(player.position.pile_moves()) > 1
    player.press(SWITCH)
    assert not player.stage.settings[AUTO_FORCED]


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


@pytest.mark.parametrize(
    ("earlier", "is_helped", "words"),
    [
        (13, False, ("12 piles: a new best!", "Your best was 13.")),
        (12, False, ("Down to 12 piles", "That equals your best.")),
        (11, False, ("Down to 12 piles", "Your best is 11.")),
        (13, True, ("Down to 12 piles", "Your best clean game is 13.")),
    ],
)
def test_a_record_beats_every_earlier_game_without_help(start, earlier, is_helped, words):
    start("home").stage.settings[HOUSE.level] = 0
    player = start("classic", 7)
    for result in (earlier, 20):
        keep(player.stage.store, "classic", result)
    if is_helped:
        player.playthrough.note_help()
    while moves := player.position.legal_moves():
        player.playthrough.take(moves[0])
    headline, detail, *_ = player.scene.result()
    assert (headline, detail.splitlines()[-1]) == words
    assert bool(player.scene.celebration) == ("new best" in words[0])


@pytest.mark.slow
def test_the_main_button_deals_the_next_game_and_the_review_opens_on_a_mistake(start):
    player = start("classic", 59)
    for step in follow_hints(player.position).line:
        player.playthrough.take(step)
    player.think()
    assert player.scene.result().actions[0].label == "Next game"
    assert "Undo" not in player.status
    player.press("Next game")
    assert player.dialog is None and not player.position.is_over
    play_out(player := start("classic", 59))
    player.press("Review")
    player.think()
    assert player.scene.note.grade is Rating.MISTAKE


def test_a_first_game_is_shuffled_like_any_other():
    assert len({CLASSIC_GAME.source.first() for _ in range(5)}) > 1


def test_each_game_has_its_own_deal_of_the_day_and_classic_keeps_its_own():
    day, games = date(2026, 12, 29), [each for each in solitaires() if each.source.takes_a_deck]
    assert len({game.deal_of_the_day(day).cards for game in games}) == len(games)
    assert CLASSIC_GAME.deal_of_the_day(day).number == day.toordinal() * 618_033 % 10**6 + 1


def test_the_undealt_cards_are_neither_copied_nor_previewed_and_an_export_is_a_hint(
    start, own_clipboard
):
    player = start("classic", 1)
    player.settle()
    player.key("Ctrl+C")
    assert own_clipboard[0].split() == [card.letters for card in player.position.tops]
    player.key("Ctrl+E")
    shown = [widget.action.about for widget in player.dialog.widgets()]
    assert shown.count("Counts as a hint") == 2 and "KD" not in " ".join(shown + player.texts)
    player.key("Esc")
    assert player.playthrough.standing.is_clean
    player.key("Ctrl+E", "Enter")
    assert "Exported to" in player.status and not player.playthrough.standing.is_clean
