"""Classic's row fits on one line, can be read and played, and holds still."""

import random
from itertools import pairwise

import pytest

from engine.cards import ACE_TO_KING, Card, Suit
from engine.deck import CardOrder
from engine.history import History
from engine.skip3.rules import CLASSIC, DEAL
from game.scenes.skip3.boards import ClassicBoard
from game.storage.settings import Settings
from game.ui.theme.measures import Theme
from tests.game.test_seeing import Picture
from tests.tour import play_out

SIZES = [(800, 600), (1280, 800), (1920, 1080), (3840, 2160), (500, 900)]


def frames(cards, size, large_print=False, seed=0):
    """Yield each position of a game of random moves, with the step to it and its piles' places."""
    theme, chance = Theme.for_window(size), random.Random(seed)
    history = History(CLASSIC.start(cards))
    board = ClassicBoard(Settings({"large_print": large_print}, print), history)
    while moves := history.position.legal_moves():
        history.take(step := chance.choice(moves))
        places = {place.card: place.rect for place in board.lay_out(theme, theme.table)}
        yield history.position, step, [places[top] for top in history.position.tops]


def without_a_move():
    """A deck in which no card matches the one before it, or the third before."""
    return [Card(ACE_TO_KING[at % 13], list(Suit)[at % 4]) for at in range(52)]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow
def test_every_pile_can_be_read_and_every_move_played(size, large_print):
    window, longest = Theme.for_window(size).table, 0
    for cards in [without_a_move(), *(CardOrder.shuffled(number).cards for number in (1, 59))]:
        starts = set()
        for position, _, rects in frames(cards, size, large_print):
            width, longest = rects[0].width, max(longest, len(rects))
            shown = [*(b.left - a.left for a, b in pairwise(rects)), width]
            in_play = [position.place_of(card) for move in position.pile_moves() for card in move]
            assert all(map(window.contains, rects)) and len({rect.top for rect in rects}) == 1
            assert min(shown) >= width * (0.27 if large_print else 0.24)
            assert min(shown[-4:]) >= width
            assert all(shown[place] >= width * 0.6 for place in in_play)
            starts.add(rects[0].midleft)
        assert len(starts) == 1
    assert longest == 52


def test_cards_keep_their_size_and_a_row_that_fits_is_whole_and_holds_still():
    whole_moves = 0
    for number in range(1, 21):
        game = list(frames(CardOrder.shuffled(number).cards, (1280, 800), seed=number))
        if max(position.score for position, _, _ in game) <= 25:
            assert {rect.width for _, _, rects in game for rect in rects} == {114}
        edge = max(rects[-1].right for *_, rects in game)
        for (before, _, old), (_, step, new) in pairwise(game):
            is_squeezed = any(a.colliderect(b) for a, b in pairwise(new))
            assert not is_squeezed or new[-1].right == edge
            if step is not DEAL and len(old) <= 9:
                whole_moves += 1
                assert old[: before.place_of(step.card)] == new[: before.place_of(step.card)]
    assert whole_moves > 300


@pytest.mark.parametrize(("size", "piles"), [((1280, 800), 9), ((1920, 1080), 14)])
def test_a_wider_window_holds_more_piles_whole(size, piles):
    rows = (rects for *_, rects in frames(without_a_move(), size))
    assert (
        max(len(row) for row in rows if not any(a.colliderect(b) for a, b in pairwise(row)))
        == piles
    )


def test_among_squeezed_piles_the_reach_is_said_in_words_and_no_figures_run_together(start):
    player = start("classic", 59)
    while player.position.score < 22 or not player.position.pile_moves():
        player.playthrough.take(player.position.legal_moves()[0])
    player.think()
    for card in player.position.tops[3:]:
        player.move(card)
        picture = Picture(player)
        assert {args[1] for _, args, _ in picture.tags} >= {"1 to the left", "3 to the left"}
        assert not picture.spoilt_tags()


def test_the_review_and_the_shown_line_use_the_same_row(start):
    player = start("classic", 59)
    player.settle()
    first = player.scene.board.table.home_of(player.position.tops[0])
    play_out(player)
    for key in "RS":
        player.key(key)
        player.worker.work()
        player.think() if key == "R" else player.wait(3)
        board = player.scene.board
        rects = list(map(board.table.home_of, board.position.tops))
        assert board.history is not player.scene.game.playthrough.history
        assert {rect.top for rect in rects} == {rects[0].top} and rects[0].left == first.left


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
@pytest.mark.parametrize("screen", ["guide", "sweepers", "puzzle", "open-5"])
def test_puzzles_and_guides_hold_still_too(start, screen, size):
    player = start(screen, 3, size=size)
    player.settle()
    if screen == "sweepers":
        player.hold("JH")
    home_of = player.scene.board.table.home_of
    places = list(map(home_of, player.position.tops))
    for _ in range(3):
        before = player.position
        for move in reversed(before.pile_moves()):
            if player.position == before:
                player.scene.propose(move)
        assert player.position != before or before.is_over
        player.settle()
        if not player.position.is_over:
            assert list(map(home_of, player.position.tops)) == places[: player.position.score]


def test_cards_that_had_to_shrink_grow_again_only_with_room_to_spare():
    """Otherwise they would change size with every card, at the length where they just fit."""
    changes = 0
    for number in range(1, 31):
        widths = [
            rects[0].width for *_, rects in frames(CardOrder.shuffled(number).cards, (500, 900))
        ]
        changes += sum(before != after for before, after in pairwise(widths))
    assert 0 < changes <= 45
