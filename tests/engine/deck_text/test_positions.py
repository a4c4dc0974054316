import random
import subprocess
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DeckError
from engine.cards import ALL_CARDS, Suit
from engine.deck import CardOrder
from engine.deck_text.positions import is_position, read_position, write_position
from engine.freecell.rules import Position, height
from engine.freecell.solver import solve_freecell
from tests.command import require

START = Position.dealt(CardOrder.shuffled(617).cards)


def along_the_win():
    position = START
    for move in solve_freecell(START).line:
        yield (position := position.after(move))


MIDGAME = next(p for p in along_the_win() if () in p.places[1:6] and any(p.places[8:]))
TEXT = write_position(MIDGAME)
HOME, CELLS, *COLUMNS = TEXT.splitlines()


@st.composite
def positions(draw):
    chance = random.Random(draw(st.integers()))
    home = tuple(draw(st.integers(0, 13)) for _ in range(4))
    position = Position((), home)
    cards = [card for card in ALL_CARDS if height(card) > position.cards_home(card.suit)]
    chance.shuffle(cards)
    cells = [(cards.pop(),) if cards and draw(st.booleans()) else () for _ in range(4)]
    columns, used = [[] for _ in range(8)], chance.sample(range(8), draw(st.integers(1, 8)))
    for card in cards:
        columns[chance.choice(used)].append(card)
    return Position((*map(tuple, columns), *cells), home)


@given(positions())
def test_any_position_survives(position):
    assert read_position(write_position(position)) == position


@pytest.mark.parametrize(
    "text",
    [
        "\n".join([CELLS, HOME, *COLUMNS]),
        "\r\n".join(["My game", HOME, CELLS, "", *COLUMNS, "", ""]),
        "\n".join([HOME, CELLS, *(column[2:] for column in COLUMNS)]),
        TEXT.replace("Foundations", "Founds").replace("Freecells", "FC"),
        TEXT.replace("T", "10"),
        TEXT.lower(),
        "FreeCell: stuck\n"
        + TEXT.replace("Foundations", "Foundation").replace("Freecells", "Cells"),
        "\n".join([HOME, CELLS, *(f"Column {n}{each}" for n, each in enumerate(COLUMNS, 1))]),
    ],
    ids=["order", "title", "no colons", "short names", "tens", "case", "other names", "labels"],
)
def test_each_spelling_is_the_same_position(text):
    assert is_position(text)
    assert read_position(text) == MIDGAME


def test_a_game_that_has_not_begun_is_a_board():
    assert not is_position(write_position(START))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("H-0", "H-A", "“ace heart” is both home and in play"),
        ("Freecells: -", "Freecells: 7D", "“seven diamond” is there twice, on line 2 and line 3"),
        (": 7D", ":", "Missing: seven diamond"),
        (": 7D", ": 7D\n:", "9 columns"),
        (": 7D", "Reserve: 7D", "“reserve” is not"),
        ("H-0", "H-X", "Line 1: “x” is not"),
        ("H-0", "H-A H-2", "same suit"),
        ("Freecells:", "FC:\nFreecells:", "second position"),
    ],
)
def test_a_fault_is_named(old, new, said):
    with pytest.raises(DeckError, match=said):
        read_position(write_position(START).replace(old, new))


@given(st.text() | st.text("AHT10 :-\n"), st.integers(0, len(TEXT)), st.integers(0, 9))
def test_any_text_gives_a_position_or_a_clear_error(text, place, cut):
    try:
        position = read_position(TEXT[:place] + text + TEXT[place + cut :])
    except DeckError as error:
        assert 0 < len(str(error).splitlines()) <= 8
    else:
        assert (len(position.places), position.score + sum(position.home)) == (12, 52)


@pytest.mark.slow
def test_freecell_solver_solves_what_is_written():
    """With single moves, since its default search can miss a win."""
    require("fc-solve")
    for position in list(along_the_win())[:-1:9]:
        done = subprocess.run(
            ["fc-solve", "-to", "01ABCDE"],
            input=write_position(position),
            capture_output=True,
            text=True,
        )
        assert "This game is solveable" in done.stdout


@given(positions())
def test_what_is_written_is_recognised(position):
    assert is_position(write_position(position))


def test_a_game_with_nothing_home_or_in_a_cell_is_still_a_position():
    moved = START.after(next(m for m in START.legal_moves() if m.target.isdigit()))
    text = write_position(moved)
    assert is_position(text)
    assert is_position(text.replace("\n: ", "\n"))
    assert is_position(text.split("\n", 2)[2])


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ([11, 11, 10, 10, 10], True),
        ([8, 6, 7, 7, 6, 6, 6, 6], True),
        ([13] * 4, False),
        ([4] * 13, False),
        ([7, 7, 7, 7, 6, 6, 6, 6], False),
        ([6] * 8, True),
        ([5] * 9, True),
        ([4] * 12, False),
    ],
    ids=str,
)
def test_under_a_heading_without_cards_the_shape_tells_a_position_from_a_deck(shape, expected):
    codes = (card.letters for card in CardOrder.shuffled(617).cards)
    lines = [" ".join(islice(codes, count)) for count in shape]
    assert is_position("\n".join(["Freecells:", *lines])) == expected


def test_a_flood_of_text_under_a_heading_is_no_position():
    assert not is_position("Freecells:\n" + " " * 5_000_000)


@pytest.mark.parametrize(("within", "between"), [(" ", "\n"), ("\n", "\n\n"), (" ", " / ")])
def test_a_board_with_its_short_columns_first_is_the_board_as_written(within, between):
    columns = [CardOrder.shuffled(617).cards[column::8] for column in reversed(range(8))]
    text = between.join(within.join(card.letters for card in column) for column in columns)
    assert is_position(text)
    assert [read_position(text).at(column) for column in "12345678"] == columns


def test_a_deck_with_each_suit_on_two_lines_is_no_position():
    suits = [[card.letters for card in ALL_CARDS if card.suit is suit] for suit in Suit]
    assert not is_position(
        "".join(f"{' '.join(each[:6])}\n{' '.join(each[6:])}\n" for each in suits)
    )
