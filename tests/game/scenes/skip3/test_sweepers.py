"""Working from the right: in the guide, the hints and the review."""

from datetime import date

import pygame
import pytest

from engine.cards import Rank
from engine.skip3.coaching.sweeper_plan import win_by_the_plan
from engine.skip3.coaching.sweeper_rule import rule_moves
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


@pytest.mark.parametrize("keys", [["H"], ["Right"], ["Right", "Left"]], ids=" ".join)
def test_no_ring_cuts_through_a_stars_badge(begin, keys):
    def badges():
        """The middle of each badge's left side, where a card's rings pass."""
        board, surface = player.scene.board, player.app.window.surface
        faces = [board.face_of(top) for top in player.position.tops if top.rank is board.marked]
        areas = [(face.left - 4, face.bottom - face.width // 5, 8, 8) for face in faces]
        return [pygame.image.tobytes(surface.subsurface(area), "RGB") for area in areas]

    player = begin("open-7", 3)
    hint(player)
    plain = badges()
    assert len(plain) == 4
    player.key(*keys)
    player.think()
    assert badges() == plain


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


@pytest.mark.slow
def test_hints_come_in_steps_keep_to_the_rule_and_keep_the_win(begin):
    player, by_the_rule = begin("open", 751910), []
    while player.position.score > 13:
        before = player.position
        hint(player)
        assert player.arrow is None
        hint(player)
        move = player.arrow
        assert player.position == before and player.widget("Play it")
        by_the_rule.append(move in rule_moves(before, Rank.QUEEN))
        assert by_the_rule[-1] != ("exception" in player.status)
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
        (lambda kept, rule_wins: kept, "would have won"),
    ],
)
@pytest.mark.slow
def test_the_review_of_a_long_row_speaks_of_the_rule(begin, wanted, words):
    players = (begin("open-5", number) for number in range(1, 60))
    player, better = next((each, move) for each in players if (move := lose_early(each, wanted)))
    note, later = player.scene.note, player.scene.notes.moves[player.scene.chosen :]
    assert words in note.text and note.better == better
    assert f"{better.card.label} onto {better.onto.label} would have won" in note.text
    is_blamed = "left the rule" in words
    assert (note.grade, "exception" in note.title) == (
        Rating.MISTAKE if is_blamed else Rating.EXCEPTION,
        not is_blamed,
    )
    assert Rating.GOOD not in {each.grade for each in later}


@pytest.mark.usefixtures("own_clipboard")
def test_a_win_is_copied_with_its_time(begin):
    player = begin("open-5", 1)
    for move in solve_open(player.position).line:
        player.scene.propose(move)
        player.tick(1)
    player.press("Copy result")
    assert clipboard.paste() == "Skip-3 Open, 20 cards, deal 1: 1 pile left, 0:18"


def test_only_the_moves_that_keep_the_rule_have_the_gold_ring(begin, monkeypatch):
    player, ringed = begin("open", 139330), {"movable_ring": [], "quiet_ring": []}
    player.key("K")
    for name, rects in ringed.items():
        monkeypatch.setattr(f"game.table.marks.{name}", lambda _, rect, to=rects: to.append(rect))
    player.move((0, 0))
    gold, quiet = (
        {player.scene.board.table.card_at(r.center) for r in each} for each in ringed.values()
    )
    assert gold == {move.card for move in rule_moves(player.position, Rank.JACK)}
    assert gold | quiet == {move.card for move in player.position.pile_moves()} != gold
    assert player.playthrough.standing.is_clean


def test_a_second_chance_goes_back_to_the_last_row_that_could_be_won(begin):
    play_out(player := begin("open-5", 1))
    positions = player.history.positions
    last = max(at for at, each in enumerate(positions) if solve_open(each).score == 1)
    player.press("Second chance")
    player.think()
    assert player.position == positions[last] and player.playthrough.standing.helped
    assert player.status.startswith(f"Back {len(positions) - 1 - last} moves.")


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
@pytest.mark.parametrize("game", ["open-5", "open-7", "open"])
@pytest.mark.slow
def test_a_hint_and_the_end_move_no_card_and_the_review_wraps_at_the_same_column(start, game, size):
    def places():
        board = player.scene.board
        return list(map(board.table.home_of, board.position.tops))

    def columns():
        return sum(rect.top == places()[0].top for rect in places())

    player = start(game, 1, size=size)
    player.think()
    at_first, across = places(), columns()
    for move in solve_open(player.position).line:
        player.playthrough.take(move)
        hint(player)
        if player.scene.reasoning.advice:
            break
    assert player.scene.banner() and places() == at_first[: player.position.score]
    play_out(player)
    assert not player.position.is_won and places() == at_first[: player.position.score]
    player.key("R")
    player.think()
    player.scene.choose(0)
    assert columns() == across


def test_opens_tile_offers_the_days_deal_of_the_size_last_played(start):
    player = start("open-7", 1)
    player.play_first_move()
    player.key("F2", "O")
    assert (player.scene.screen, player.playthrough.daily) == ("open-7", str(date.today()))
    play_out(player)
    player.key("F2")
    assert player.widget("Today's deal: done")
