import io
from argparse import Namespace

import pytest

from engine.deck import CardOrder
from engine.deck_text.files import write_deck
from engine.skip3.coaching.costs import judge_game
from engine.skip3.rules import CLASSIC, DEAL
from game.cli import review
from game.desktop.errors import RefusalError
from tests.benchmarks.costs import random_steps

ORDER = CardOrder.shuffled(2001)
START = CLASSIC.start(ORDER.cards)
STEPS = random_steps(START, 2001)
WORDS = [str(step) for step in STEPS if step is not DEAL]
PILES, MOVES = 52 - len(WORDS), " ".join(WORDS)
LINE = f"2001\t{PILES}\t{MOVES}\n"


@pytest.fixture
def reviewed(monkeypatch, capsys):
    def run(text, deck=None):
        data = text.encode(errors="surrogateescape")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        review.run(Namespace(deck=deck))
        return capsys.readouterr().out

    return run


def test_a_game_gets_its_number_its_total_and_the_cost_of_each_move(reviewed):
    number, total, costs = reviewed(LINE).split("\t")
    assert number == "2001"
    assert costs.split() == [f"{choice.cost:.2f}" for choice in judge_game(START, STEPS)]
    assert total == f"{sum(map(float, costs.split())):.2f}" != "0.00"


def test_untidy_text_reads_the_same(reviewed):
    untidy = f"\ufeff2001  {PILES} {MOVES.lower()}\r\n\r\n \n{LINE.strip()}"
    assert reviewed(untidy) == reviewed(LINE) * 2
    assert reviewed("") == ""


def test_a_dash_means_the_deck_file(reviewed, tmp_path):
    (deck := tmp_path / "deck.txt").write_text(write_deck(ORDER.cards, "words"))
    assert reviewed(LINE.replace("2001", "-"), deck) == reviewed(LINE).replace("2001", "-")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hello", "a line is a deal number"),
        (f"2001\t{MOVES}", "a line is a deal number"),
        (f"0\t{PILES}\t{MOVES}", "a deal number is a whole number"),
        (f"-\t{PILES}\t{MOVES}", "--deck"),
        ("2001\t5\t3H-JH", "move 1: '3H-JH' is not a move"),
        ("2001\t5\t3H>1X", "move 1: '1X' is not a card"),
        (f"2001\t5\t{WORDS[0]} {WORDS[0]}", f"move 2, {WORDS[0]}, is illegal"),
        (f"2001\t{PILES}\t{MOVES} 3H>JH", "already over"),
        (f"2001\t{PILES}\t{WORDS[0]}", "not over"),
        (f"2001\t{PILES + 1}\t{MOVES}", f"the moves leave {PILES}"),
        ("1 " * 10_000, "too long"),
        ("2001\t5\t\udcff", "not UTF-8"),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_bad_line_is_refused_by_its_number(reviewed, line, message):
    with pytest.raises(RefusalError, match=f"^Line 2: .*{message}"):
        reviewed(f"\n{line}\n")


def test_closed_input_is_refused(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(RefusalError, match="closed"):
        review.run(Namespace(deck=None))
