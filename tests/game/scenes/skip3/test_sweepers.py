"""Working from the right: in the guide, the hints and the review."""

import pytest

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import rule_moves, win_by_the_plan
from engine.skip3.rules import OPEN, Move
from engine.skip3.solvers.open_game import solve_open
from game.desktop import clipboard
from game.scenes.skip3.plan_words import clue_for, purpose_in_words
from game.scenes.skip3.sweepers import planned_moves
from game.solitaire.review.chart import Rating
from game.storage.settings import ANIMATION
from tests.cards import cards
from tests.tour import play_out


@pytest.fixture
def begin(start):
    def begin(game, number):
        player = start(game, number)
        player.stage.settings[ANIMATION] = "off"
        player.think()
        return player

    return begin


def hint(player):
    player.key("H")
    player.think()


def test_every_way_that_the_guide_allows_wins(start):
    def wins(position):
        allowed = planned_moves(position)
        return all(wins(position.after(move)) for move in allowed) if allowed else position.is_won

    assert wins(start("sweepers").position)


@pytest.mark.parametrize(
    ("move", "clue", "purpose"),
    [
        ("8S>9S", "Work from the right", "It is the rightmost move that touches no sweeper."),
        ("9S>9D", "landing place for 2♣", "As an exception, it lets 2♣ land on 7♣."),
        ("JS>8S", "Sweep a pile", "As an exception, it sweeps 8♠."),
        ("JD>JS", "Give a sweeper up", "As an exception, it gives up the sweeper J♠."),
    ],
)
def test_a_hint_says_what_its_move_does_on_the_table(move, clue, purpose):
    row, move = OPEN.start(cards("5H 3H 7C 4D 9D 9S 2C KD 8S JS JD")), Move.parse(move)
    assert move in row.pile_moves()
    assert clue in clue_for(row, move, Rank.JACK)
    assert purpose_in_words(row, move, Rank.JACK) == purpose


def test_hints_come_in_steps_keep_to_the_rule_and_keep_the_win(begin):
    player, by_the_rule = begin("open", 751910), []
    while player.position.score > 13:
        before = player.position
        hint(player)
        assert player.arrow is None
        hint(player)
        move, says_so = player.arrow, "rightmost" in player.status
        assert player.position == before and player.widget("Play it")
        by_the_rule.append(move in rule_moves(before, Rank.QUEEN))
        assert says_so == by_the_rule[-1] != ("exception" in player.status)
        hint(player)
        assert player.position == before.after(move)
    assert sum(by_the_rule) >= 26
    assert (player.playthrough.marked, solve_open(player.position).score) == (Rank.QUEEN, 1)


def test_a_poor_rank_gets_a_word_and_a_hint_leaves_its_stars(begin):
    player = begin("open", 270374)
    player.right_click(player.position.tops[0])
    poor = player.playthrough.marked
    assert player.status.startswith("Each J would do better")
    for _ in range(6):
        hint(player)
    assert (player.playthrough.marked, player.position.score) == (poor, 50)
    player.key("K")
    assert player.status.startswith("Keep each J: together they lie furthest right, at places")


def lose_early(player, wanted):
    """Follow the hints until a long row has a losing move that is `wanted`, and then make that."""
    player.key("K")
    rank = player.playthrough.marked
    while (row := player.position).score > 13:
        line = win_by_the_plan(row, rank)
        for move in row.pile_moves() if row.score < 18 else ():
            kept = rule_moves(row, rank)
            if wanted(move in kept, line[0] in kept) and solve_open(row.after(move)).score > 1:
                player.playthrough.take(move)
                play_out(player)
                player.key("R")
                player.think()
                return line[0]
        player.playthrough.take(line[0])
    return None


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        (lambda kept, rule_wins: not kept and rule_wins, "Here you left the rule"),
        (lambda kept, rule_wins: kept, "hard to see"),
    ],
)
def test_the_review_of_a_long_row_speaks_of_the_rule(begin, wanted, words):
    players = (begin("open-5", number) for number in range(1, 60))
    player, better = next((each, move) for each in players if (move := lose_early(each, wanted)))
    note, later = player.scene.note, player.scene.notes.moves[player.scene.chosen :]
    assert words in note.text and note.better == better
    assert f"{better.card.label} onto {better.onto.label} would have won" in note.text
    assert Rating.GOOD not in {each.grade for each in later}


@pytest.mark.usefixtures("own_clipboard")
def test_a_win_is_copied_with_its_time(begin):
    player = begin("open-5", 1)
    for move in solve_open(player.position).line:
        player.scene.propose(move)
        player.tick(1)
    player.press("Copy result")
    assert clipboard.paste() == "Skip-3 Open, 20 cards, deal 1: 1 pile left, 0:18"
