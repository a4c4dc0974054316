"""No command replaces a file unless nothing would be lost, or it is forced to."""

import shutil
from contextlib import closing

import pytest

from engine.deck import CardOrder
from game.cli import main
from game.desktop.folders import data_folder
from game.scenes.deck.decks import Decks
from game.scenes.deck.entries import DECKS
from game.storage.backup import read_backup
from game.storage.settings import THEME
from game.storage.store import Store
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
    with closing(read_backup(file)) as backup:
        assert backup.execute("SELECT count(*) FROM games").fetchall() == [(0,)]
