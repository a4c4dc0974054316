import random
from contextlib import suppress

import pytest

from engine.deck import CardOrder
from engine.errors import IllegalMoveError, NotationError
from engine.freecell.rules import CELLS, COLUMNS, HOME, Move, Position
from tests.cards import cards, freecell_position

RUN = "KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H"


def test_deal_one_is_laid_out_as_published():
    assert list(Position.dealt(CardOrder.shuffled(1).cards).at("1")) == cards(
        "JD KD 2S 4C 3S 6D 6S"
    )


@pytest.mark.parametrize(
    ("cells", "others", "longest"),
    [
        ("AC 2C 3C 4C", 6, 1),
        ("", 6, 5),
        ("AC 2C", 5, 6),
        ("AC 2C 3C", 4, 8),
        ("AC 2C 3C 4C", 3, 8),
    ],
)
def test_how_long_a_run_may_be(cells, others, longest):
    filler = "/".join(["AD", "2D", "3D", "4D", "5D", "6D"][:others])
    position = freecell_position(f"{RUN} / / {filler}", cells)
    assert len(position.after(Move("1", "2", longest)).at("2")) == longest
    with pytest.raises(IllegalMoveError, match=f"Only {longest} cards? can move there"):
        position.after(Move("1", "2", longest + 1))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("1", "2"), "7♠ does not fit: 9♣ takes 8♦ or 8♥"),
        (Move("1", "3"), "nothing goes on an ace"),
        (Move("1", "2", 3), "K♦ is covered"),
        (Move("1", "a"), "holds one card"),
        (Move("1", "b", 2), "holds one card"),
        (Move("1", HOME), "7♠ cannot go home before A♠"),
        (Move("1", HOME, 2), "one at a time"),
        (Move("5", "1"), "nothing to move"),
        (Move(HOME, "1"), "neither a column nor a free cell"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        freecell_position("KD 8H 7S / 9C / AH", "2C").after(move)


@pytest.mark.parametrize(
    ("card", "home", "is_safe"),
    [
        ("2H", (0, 0, 1, 0), True),
        ("3H", (2, 0, 2, 1), False),
        ("3H", (2, 0, 2, 2), True),
        ("5C", (4, 3, 9, 9), False),
    ],
)
def test_a_card_goes_home_by_itself_only_if_nothing_needs_it(card, home, is_safe):
    position = freecell_position(card, home=home)
    assert position.moves_home() == [Move("1", HOME)]
    assert bool(position.safe_move()) == is_safe


def test_the_ends_of_a_game():
    stuck = freecell_position("2C / 2D / 2H / 2S / 4C / 4D / 4H / 4S", "KC KD KH KS")
    assert (stuck.is_over, stuck.is_won) == (True, False)
    assert freecell_position("KS QS", home=(13, 13, 13, 11)).is_as_good_as_won
    assert not freecell_position("QS KS", home=(13, 13, 13, 11)).is_as_good_as_won


def test_notation():
    position = freecell_position(f"{RUN} / 5C")
    assert position.notation(Move("1", "2", 3)) == "12"
    assert position.notation(Move("1", "3", 11)) == "13vb"
    with pytest.raises(NotationError):
        position.parse_step("h1")


@pytest.mark.parametrize("seed", range(4))
def test_the_listed_moves_are_those_allowed_and_read_back(seed):
    chance, position = random.Random(seed), Position.dealt(CardOrder.shuffled(seed + 1).cards)
    places = COLUMNS + CELLS
    every = [Move(a, b, size) for a in places for b in (*places, HOME) for size in range(1, 5)]
    for _ in range(25):
        allowed = set()
        for move in every:
            with suppress(IllegalMoveError):
                position.after(move)
                allowed.add(move)
        assert allowed == {move for move in position.legal_moves() if move.size < 5}
        for move in allowed:
            assert position.parse_step(position.notation(move)) == move
            assert position.parse_step(str(move)) == move
        if allowed:
            position = position.after(chance.choice(sorted(allowed)))


def test_full_cells_do_not_end_a_game_that_has_a_move():
    position = freecell_position("2C / 3D / 6H / 6S / 8C / 8D / 8H / 8S", "KC KD KH KS")
    assert (position.legal_moves(), position.is_over) == ([Move("1", "2")], False)


@pytest.mark.parametrize(
    ("source", "target", "is_idle"),
    [("a", "b", True), ("1", "4", True), ("2", "4", False), ("1", "3", False), ("a", "4", False)],
)
def test_only_a_move_that_changes_nothing_is_idle(source, target, is_idle):
    assert freecell_position("9H/KS 5D/TS", cells="2C").is_idle(Move(source, target)) == is_idle
