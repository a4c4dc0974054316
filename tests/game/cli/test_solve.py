import functools
import os
import subprocess

import pytest

from engine.deck import CardOrder
from engine.deck_text.files import write_deck
from engine.freecell import rules as freecell
from engine.skip3.rules import CLASSIC, DEAL, OPEN, Move
from tests.command import ROOT, SKIP3, skip3


def solved(*arguments):
    done = skip3("solve", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return [line.split("\t") for line in done.stdout.splitlines()]


@pytest.mark.parametrize("game", ["classic", "open", "hints"])
def test_skip3_lines_replay_to_their_result(game):
    lines = solved(game, "1-2")
    assert [number for number, _, _ in lines] == ["1", "2"]
    for number, result, moves in lines:
        start = OPEN.start if game == "open" else CLASSIC.start
        position, words = start(CardOrder.shuffled(int(number)).cards), moves.split()
        while not position.is_over:
            position = position.after(DEAL if position.can_deal else Move.parse(words.pop(0)))
        assert (position.score, words) == (int(result), [])


@pytest.mark.slow
def test_a_freecell_board_file_is_solved(tmp_path):
    deal = CardOrder.shuffled(617)
    (tmp_path / "board.txt").write_text(write_deck(deal.cards, "board"))
    [(number, result, moves)] = solved("freecell", "--deck", tmp_path / "board.txt")
    start = freecell.Position.dealt(deal.cards)
    end = functools.reduce(lambda at, word: at.after(at.parse_step(word)), moves.split(), start)
    assert (number, result, end.is_won) == ("-", "0", True)


@pytest.mark.parametrize("deals", [[], ["0"], ["9-3"], ["1-"], ["1-2-3"], ["1", "--deck", "x"]])
def test_bad_ranges_are_usage_errors(deals):
    done = skip3("solve", "open", *deals)
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_is_shown_the_progress():
    ours, theirs = os.openpty()
    command = [*SKIP3, "solve", "open", "1-3"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=theirs)
    assert b"2 of 3 solved" in os.read(ours, 4096)
    assert b"solved" not in done.stdout
    os.close(ours)
    os.close(theirs)
