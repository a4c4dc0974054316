"""The hundred fixed puzzles and the fixed daily rows, and `skip3 puzzle`."""

from argparse import Namespace
from datetime import date, timedelta
from hashlib import sha256

import pytest

from engine.deals import Shelf
from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.rules import OPEN, Move, matches
from game.cli.puzzle import run
from game.desktop.errors import RefusalError
from game.scenes.puzzles.collection import puzzle_of_the_day
from game.scenes.puzzles.hundred import (
    LAST_PUZZLE,
    daily_row,
    of_the_hundred,
)
from tests.cards import cards
from tests.command import ROOT, skip3

MONDAY = date(2027, 1, 4)
LADDER = [of_the_hundred(number).cards for number in range(1, LAST_PUZZLE + 1)]


def shipped(name):
    return (ROOT / "decks" / "puzzles" / name).read_text(encoding="utf-8")


def shape(row):
    return [matches(card, other) for card in row for other in row]


def days_from_monday(count):
    return [daily_row(MONDAY + timedelta(days)) for days in range(count)]


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("ladder.txt", "2575407e2646589e66dc713db08574323e11128d0f5fa47bc0f7e83cfd438ff7"),
        ("daily.txt", "b73f477fd2f587d1bb50a0dc247c8be5290b99ad92b4345e8dc89ceb61cbeca1"),
    ],
)
def test_the_shipped_puzzles_never_change_since_progress_refers_to_them(name, digest):
    assert sha256(shipped(name).encode()).hexdigest() == digest


def test_they_run_from_four_piles_to_eighteen():
    assert (len(LADDER[0]), len(LADDER[-1])) == (4, 18)
    assert sorted(LADDER, key=len) == LADDER
    assert of_the_hundred(37).number == 37


@pytest.mark.parametrize("number", [-1, 0, 101])
def test_a_number_off_the_ladder_is_refused(number):
    with pytest.raises(RefusalError, match=f"no puzzle {number}: they run from 1 to 100"):
        of_the_hundred(number)


@pytest.mark.parametrize(
    ("day", "row"),
    [
        (date.min, "JD 5C JC 9C 9H JH"),
        (date(2026, 12, 26), "2S AS QD 3C 8H TH 3S KH JH 3D TS 4S"),
        (date(2027, 1, 4), "QD TS TC TH QS QC"),
        (date(2028, 2, 29), "6D JC 2H 4S 4D 4C 4H"),
        (date(2030, 6, 2), "2D KS TC 9D JH 2S 4S 8S JS 7C 3C 3D 8H 9H"),
        (date.max, "7S 8S QH TD QC QS AD 4D 4C 6D"),
    ],
)
def test_a_date_always_has_the_same_puzzle(day, row):
    assert daily_row(day) == tuple(cards(row))


def test_later_laps_play_like_the_first_in_other_cards():
    lap = 7 * 104
    rows = days_from_monday(10 * lap)
    assert len(set(rows)) == len(rows)
    assert all(shape(row) == shape(later) for row, later in zip(rows, rows[lap:], strict=False))


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        (Namespace(grade=None, date=None, numbers=(1, 100)), list(map(str, range(1, 101)))),
        (Namespace(grade=None, date=MONDAY, numbers=None), ["2027-01-04"]),
    ],
)
def test_the_command_prints_each_row_and_moves_that_win_it(capsys, arguments, names):
    run(arguments)
    lines = [line.split("\t") for line in capsys.readouterr().out.splitlines()]
    assert [name for name, _, _ in lines] == names
    rows = [daily_row(MONDAY)] if arguments.date else LADDER
    for (_, codes, moves), row in zip(lines, rows, strict=True):
        assert codes == " ".join(card.letters for card in row)
        position = OPEN.start(row)
        for move in moves.split():
            position = position.after(Move.parse(move))
        assert position.is_won


@pytest.mark.parametrize("numbers", [(0, 3), (99, 101)])
def test_the_command_refuses_a_bad_range_before_it_prints(capsys, numbers):
    with pytest.raises(RefusalError):
        run(Namespace(grade=None, date=None, numbers=numbers))
    assert capsys.readouterr().out == ""


def test_with_a_grade_it_prints_any_number_and_the_dailies():
    line = skip3("puzzle", "--grade", 2, 5000).stdout.split("\t")
    assert (line[0], tuple(cards(line[1]))) == ("5000", fair_puzzle(2, 5000))
    line = skip3("puzzle", "--grade", 2, "--date", MONDAY).stdout.split("\t")
    assert (line[0], tuple(cards(line[1]))) == (
        "2027-01-04",
        puzzle_of_the_day(Shelf.MEDIUM, MONDAY).cards,
    )
    assert skip3("puzzle", "--grade", 5, 1).returncode == 2
