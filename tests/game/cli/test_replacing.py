"""No command replaces a file unless nothing would be lost, or it is forced to."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from engine.deck import CardOrder
from game.cli import main
from game.desktop.folders import data_folder
from game.scenes.deck.decks import Decks
from game.scenes.deck.entries import DECKS
from game.storage.backup import read_backup
from game.storage.settings import THEME
from game.storage.store import Store
from tests.command import ROOT, SKIP3, link
from tests.saving import advance, latest, new_game, posix_only


@pytest.fixture
def file(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "mine"


def run(command, file):
    return main([*command.split(), str(file)])


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


@pytest.mark.parametrize("second", ["deal --boards 24 --format html -o", "deck shuffle -o"])
@pytest.mark.parametrize(
    ("first", "holds"),
    [
        ("deal --boards 24 -o", "mine holds 24 bridge boards"),
        ("deck shuffle -o", "mine holds a deck of cards"),
        ("deal -o", "mine holds text that begins “Card 01: Player 1"),
        ("progress export", "mine is a backup with 0 games"),
    ],
)
def test_a_file_is_replaced_only_by_force(file, capsys, first, holds, second):
    run(first, file)
    before = files_in(file.parent)
    assert run(second, file) == 1
    said = capsys.readouterr().err
    assert holds in said and "--force" in said
    assert files_in(file.parent) == before
    assert run(second.replace("-o", "--force -o"), file) == 0
    assert files_in(file.parent).keys() == before.keys() and files_in(file.parent) != before


def test_an_empty_file_or_the_same_bytes_need_no_force(file):
    file.touch()
    assert [run("deal --deal 7 -o", file) for _ in range(2)] == [0, 0]
    assert file.read_text().startswith("Card 01:")


def test_force_never_replaces_the_boards_that_were_read(file):
    run("deal --boards 2 -o", file)
    before = file.read_bytes()
    assert main(["deal", "--from", str(file), "--format", "html", "--force", "-o", str(file)]) == 1
    assert file.read_bytes() == before


@posix_only
def test_a_private_file_stays_private(file):
    file.write_text("secret")
    file.chmod(0o600)
    assert run("progress export --force", file) == 0
    assert [path.stat().st_mode & 0o777 for path in file.parent.iterdir()] == [0o600]


def test_a_nightly_export_needs_no_flag_but_one_from_elsewhere_does(file, monkeypatch, capsys):
    with closing(Store(data_folder())) as playing:
        for number in (1, 2, 3):
            advance(latest(playing) or new_game(playing, moves=1), 3).undo()
            new_game(playing, number, moves=number - 1)
            playing.settings[THEME] = THEME.values[number]
            assert run("progress export", file) == 0
    before = files_in(file.parent)
    monkeypatch.setenv("SKIP3_DATA_DIR", str(file.parent.parent / "new"))
    assert run("progress export", file) == 1
    said = capsys.readouterr().err
    assert "games that the new one lacks" in said and "progress import" in said
    assert files_in(file.parent) == before


@pytest.mark.parametrize(("number", "status"), [(None, 1), (617, 0)])
def test_a_backup_keeps_a_shuffled_deck_that_has_no_number(file, number, status):
    statuses = []
    for order in (CardOrder.shuffled(number), CardOrder.shuffled()):
        with closing(Store(data_folder())) as store:
            store.settings[DECKS] = Decks.standard()._replace(shuffled=order).to_state()
        statuses.append(run("progress export", file))
    assert statuses == [0, status]


@pytest.mark.parametrize("suffixes", [("", "-wal"), ("-wal",)])
def test_a_killed_games_log_is_respected_and_never_outlives_its_file(file, tmp_path, suffixes):
    with closing(Store(tmp_path / "killed")) as killed:
        new_game(killed, moves=3)
        for suffix in suffixes:
            shutil.copy(f"{killed.file.path}{suffix}", f"{file}{suffix}")
    before = files_in(file.parent)
    assert run("progress export", file) == 1
    assert files_in(file.parent) == before
    assert run("progress export --force", file) == 0
    assert list(file.parent.iterdir()) == [file]
    with read_backup(file) as backup:
        assert backup.games == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
@pytest.mark.parametrize("mode", ["w", "a"])
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "a link"])
def test_an_open_stream_is_written_to_and_never_replaced(file, tmp_path, name, mode):
    name = link(tmp_path / "link", "/dev/stdout") if name == "a link" else name
    with file.open(mode) as log:
        print("before", file=log, flush=True)
        for force in ([], ["--force"]):
            command = [*SKIP3, "deal", "--deal", "1", "--cards", "1", "-o", name, *force]
            subprocess.run(command, cwd=ROOT, stdout=log, check=True)
        print("after", file=log)
    before, *dealt, after = file.read_text().splitlines()
    assert (before, dealt.count("Player 1: JD"), after) == ("before", 2, "after")


@posix_only
def test_a_file_is_replaced_where_its_mode_cannot_be_set_and_stays_private(file, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    file.write_text("secret")
    file.chmod(0o600)
    monkeypatch.setattr(Path, "chmod", refuse)
    assert run("deal --force -o", file) == 0
    assert (file.read_text()[:7], file.stat().st_mode & 0o777) == ("Card 01", 0o600)


@pytest.mark.parametrize(
    ("command", "name", "start"),
    [
        ("deal -o", "night.pbn", "% PBN"),
        ("deal -o", "night.HTML", "<!doctype html"),
        ("deal -o", "night.log", "Card 01:"),
        ("deal --boards 2 -o", "night.htm", "<!doctype html"),
        ("deal --boards 2 -o", "night.txt", "Board 1"),
        ("deal --boards 2 -o", "night", "% PBN"),
        ("deal --format rounds -o", "night.pbn", "Card 01:"),
        ("deck shuffle --deal 1 -o", "one.board", "JD KD 2S"),
        ("deck shuffle --deal 1 -o", "one.txt", "jack diamond"),
    ],
)
def test_a_known_suffix_picks_the_format(tmp_path, command, name, start):
    assert run(command, tmp_path / name) == 0
    assert (tmp_path / name).read_text(encoding="utf-8").lower().startswith(start.lower())
