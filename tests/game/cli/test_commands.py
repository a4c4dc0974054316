import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from tests.command import ROOT, SKIP3, link, require, skip3


def test_version():
    assert skip3("--version").stdout == f"skip3 {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    done = skip3(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert done.returncode == 1
    assert "skip3: cannot open a window" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "play",
        "play chess",
        "play classic --deal 0",
        "solve open",
        "deck show --deal 1",
        "deal --f pbn",
    ],
)
def test_usage_errors(arguments):
    done = skip3(*arguments.split())
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


def test_deck_show_prints_the_standard_deck():
    assert skip3("deck", "show").stdout == (ROOT / "decks/standard.txt").read_text()


def test_a_deal_number_fixes_the_order_whichever_file_was_read():
    done = skip3("deck", "shuffle", "decks/worked-example.txt", "--deal", 1)
    assert done.stdout.splitlines()[:2] == ["jack diamond", "two diamond"]


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.slow
def test_the_deck_that_was_read_is_never_overwritten(tmp_path, is_linked):
    path = tmp_path / "deck.txt"
    path.write_text(text := skip3("deck", "show").stdout)
    output = link(tmp_path / "link.txt", path) if is_linked else path
    done = skip3("deck", "shuffle", path, "-o", output, "--force")
    assert (done.returncode, path.read_text()) == (1, text)


@pytest.mark.parametrize(
    "arguments",
    [
        "deck show absent.txt",
        "play open --deck decks",
        "deck shuffle -o absent/out.txt",
        "deal --players 5",
        "deal --cards 0",
        "deal --cards 12 --format pbn",
    ],
)
def test_a_refusal_is_one_plain_line(arguments):
    done = skip3(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)


@pytest.mark.parametrize("arguments", ["deck show", "deck shuffle", "deal", "solve open 1"])
def test_text_commands_never_import_pygame(arguments):
    done = skip3(*arguments.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "engine.cards" in done.stderr
    assert "pygame" not in done.stderr


def test_freecell_solver_solves_an_exported_board(tmp_path):
    require("fc-solve")
    skip3("deck", "shuffle", "--deal", 617, "--format", "board", "-o", tmp_path / "board.txt")
    solved = subprocess.run(["fc-solve", "-l", "lg", tmp_path / "board.txt"], capture_output=True)
    assert b"This game is solveable" in solved.stdout


def test_deal_prints_every_round():
    rounds = skip3("deal", "--deal", 1).stdout.split("\n\n")
    assert len(rounds) == 13
    assert (
        rounds[1] == "Card 02:\nPlayer 1: JD 5D\nPlayer 2: 2D 7H\nPlayer 3: 9H 7C\nPlayer 4: JC 5H"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("redirect", [">/dev/full", ">&-"])
@pytest.mark.parametrize("arguments", ["deal", "deck show", "solve open 1-2", "shortcut"])
@pytest.mark.slow
def test_output_that_cannot_be_written_is_a_refusal(arguments, redirect):
    command = ["sh", "-c", f'"$@" {redirect}', "sh", *SKIP3, *arguments.split()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "output" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdin")
@pytest.mark.slow
def test_a_command_still_reads_a_pipe():
    text = skip3("deck", "show").stdout
    assert skip3("deck", "show", "/dev/stdin", input=text).stdout == text


def test_a_reader_that_has_had_enough_is_no_error():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SKIP3, "solve", "open", "1-500"], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().startswith(b"1\t1\t")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_deal_screen_takes_a_file_of_boards_as_its_deck(tmp_path, monkeypatch):
    path, launched = tmp_path / "set.pbn", []
    skip3("deal", "--boards", 2, "-o", path)
    monkeypatch.setattr("game.cli.play.launch", lambda *arguments: launched.append(arguments))
    assert main(["play", "deal", "--deck", str(path)]) == 0
    assert launched == [("deal", None, path)]


@pytest.mark.parametrize(
    "orders",
    [
        ("solve open 3 --ranks 5", "solve open --ranks 5 3", "solve --ranks 5 open 3"),
        (
            "deck shuffle decks/standard.txt --deal 1",
            "deck shuffle --deal 1 decks/standard.txt",
            "deck --deal 1 shuffle decks/standard.txt",
        ),
        ("puzzle 3 --grade 2", "puzzle --grade 2 3"),
    ],
)
def test_options_may_stand_anywhere(capsys, monkeypatch, orders):
    monkeypatch.chdir(ROOT)
    outputs = {(main(order.split()), capsys.readouterr()) for order in orders}
    [(status, (printed, _))] = outputs
    assert status == 0 and printed
