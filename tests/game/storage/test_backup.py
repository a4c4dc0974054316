"""A backup is whole, a restore loses and repeats nothing, and a bad file changes nothing."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from game.catalogue import solitaires
from game.desktop.errors import RefusalError
from game.desktop.folders import FILE_NAME
from game.scenes.puzzles.stars import Stars
from game.storage import settings
from game.storage.backup import back_up
from game.storage.replacing import loss_from_backing_up
from game.storage.store import Store
from tests import saving
from tests.command import ROOT
from tests.saving import advance, carry, latest, new_game, script, take

FIXTURES = Path(__file__).parent


@pytest.fixture
def here(opened):
    return opened()


@pytest.fixture
def there(tmp_path):
    with closing(Store(tmp_path / "there")) as store:
        yield store


def dump(store):
    return [
        store.query(f"SELECT * FROM {table}")
        for table in ("saved_games", "facts", "days", "settings")
    ]


@pytest.mark.parametrize(("version", "games"), [(1, 4), (2, 4), (3, 5), (4, 6), (5, 4), (6, 5)])
def test_each_released_format_imports_once_and_is_not_written(here, tmp_path, version, games):
    (tmp_path / "old").mkdir()
    path = Path(shutil.copy(FIXTURES / f"version-{version}.sqlite", tmp_path / "old" / FILE_NAME))
    before = path.read_bytes()
    assert take(here, path)[:3] == (games, 0, 1)
    once = dump(here)
    assert not any(take(here, path)) and dump(here) == once
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]
    with closing(Store(path.parent)) as migrated:
        assert not any(carry(here, migrated))
        for game in ("classic", "open", "freecell", "puzzle"):
            assert saving.summary(here, game) == saving.summary(migrated, game)
            assert Stars.of(here).run == Stars.of(migrated).run
            assert here.is_under_way(game) == migrated.is_under_way(game)


def test_a_backup_made_during_play_is_one_file_with_the_last_move(here, there, tmp_path):
    new_game(there, moves=3)
    carry(there, here)
    assert latest(here).history.cursor == 3
    with closing(sqlite3.connect(tmp_path / "there" / "backup.sqlite")) as backup:
        assert backup.execute("PRAGMA journal_mode").fetchall() == [("delete",)]


def test_a_data_file_is_read_with_its_log(here, there):
    new_game(there, moves=3)
    take(here, there.file.path)
    assert latest(here).history.cursor == 3


def test_a_locked_file_is_not_called_damaged(here, there):
    there.query("PRAGMA locking_mode = EXCLUSIVE")
    new_game(there, moves=1)
    with pytest.raises(RefusalError, match="locked"):
        take(here, there.file.path)


def test_both_games_in_play_are_kept_and_the_later_is_resumed(here, there, monkeypatch):
    for second, (store, number) in enumerate([(there, 2), (here, 1), (there, 3)], start=1):
        monkeypatch.setattr("time.time", lambda second=second: second)
        new_game(store, number, moves=2)
    assert carry(there, here).games == 2
    assert [each.number for each in saving.recent(here, "open")] == [3, 1, 2]
    assert latest(here).number == 3


def test_their_game_in_play_is_resumed_if_ours_was_only_dealt(here, there):
    new_game(there, 2, moves=3)
    new_game(here, 1, moves=0)
    carry(there, here)
    assert latest(here).deal.number == 2


@pytest.mark.parametrize("more", [2, 52])
def test_a_game_played_on_is_the_same_game(here, there, more):
    new_game(here, moves=2)
    carry(here, there)
    play = advance(latest(there), more)
    assert not any(carry(here, there))
    assert carry(there, here) == (0, 1, 0, 0)
    assert (latest(here).history.steps, latest(here).result) == (play.history.steps, play.result)


def test_the_same_game_played_twice_is_two_games(here, there):
    for store in (here, there, there):
        new_game(store)
    assert carry(there, here).games == 2


def test_days_are_joined_and_settings_chosen_here_stay(here, there):
    here.settings[settings.THEME], there.settings[settings.THEME] = "blue", "wine"
    there.settings[settings.BACK], there.settings[settings.WINDOW_WIDTH] = "navy", 4000
    here.query("INSERT INTO days VALUES ('2030-01-01'), ('2030-01-02')")
    there.query("INSERT INTO days VALUES ('2030-01-02'), ('2030-01-03')")
    assert carry(there, here) == (0, 0, 1, 1)
    chosen = [here.settings[s] for s in (settings.THEME, settings.BACK, settings.WINDOW_WIDTH)]
    assert chosen == ["blue", "navy", 0]


def _run(sql, fresh=False):
    def spoil(path):
        if fresh:
            path.unlink()
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(sql)

    return spoil


_LOOKALIKE = "CREATE TABLE games(a); CREATE TABLE days(a); CREATE TABLE settings(a);"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_bytes(b""), "not a Skip-3 backup"),
        (lambda path: path.write_text("ace spade\n" * 99), "not a Skip-3 backup"),
        (_run("CREATE TABLE notes(a); PRAGMA user_version = 9", True), "not a Skip-3 backup"),
        (_run(f"{_LOOKALIKE} PRAGMA user_version = 1", True), "not a Skip-3 backup"),
        (_run("PRAGMA user_version = 7"), "newer version"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + bytes(4096)), "damaged"),
        (Path.unlink, "There is no file"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(here, tmp_path, spoil, reason):
    new_game(here, moves=2)
    path, before = Path(shutil.copy(FIXTURES / "version-3.sqlite", tmp_path)), dump(here)
    spoil(path)
    with pytest.raises(RefusalError, match=reason):
        take(here, path)
    assert dump(here) == before


def test_saved_games_of_a_newer_version_are_neither_backed_up_nor_added_to(folder, opened):
    opened().query("PRAGMA user_version = 7")
    with pytest.raises(RefusalError, match="newer version"):
        back_up(opened(), folder / "backup")
    with pytest.raises(RefusalError, match="newer version"):
        take(opened(), FIXTURES / "version-3.sqlite")


@pytest.mark.parametrize("statement", ["INTO main.facts", "INTO main.settings", "COMMIT"])
def test_a_kill_half_way_changes_nothing(folder, here, statement):
    new_game(here, moves=2)
    before, path = dump(here), FIXTURES / "version-1.sqlite"
    body = f"""
store = Store(folder)
store._connection.set_trace_callback(lambda sql: {statement!r} in sql and os._exit(9))
take(store, Path({str(path)!r}))
"""
    assert subprocess.run(script(body, folder), cwd=ROOT).returncode == 9
    assert dump(here) == before
    assert take(here, path).games == 4


def test_a_backup_names_no_folder_of_this_computer(here, tmp_path):
    here.settings[settings.LAST_FOLDER] = here.settings[settings.EXPORT_FOLDER] = "/home/zoe/x"
    here.settings[settings.FILES_READ] = {"deck": "/home/zoe/deck.txt"}
    here.settings[settings.THEME] = "wine"
    back_up(here, path := tmp_path / "backup")
    assert b"wine" in path.read_bytes() and b"zoe" not in path.read_bytes()


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_backup_from_before_an_upgrade_can_be_written_over(folder, opened, tmp_path, version):
    folder.mkdir()
    old = Path(shutil.copy(FIXTURES / f"version-{version}.sqlite", tmp_path))
    shutil.copy(old, folder / FILE_NAME)
    store = opened()
    for solitaire in solitaires():
        if store.is_under_way(solitaire.id):
            advance(latest(store, solitaire), 2).note_help()
    assert loss_from_backing_up(old, store, []) == ""


def test_a_backup_that_knows_of_help_which_the_new_one_lacks_is_not_written_over(here, there):
    new_game(here, moves=1)
    carry(here, there)
    latest(there).note_help()
    back_up(there, path := there.file.path.with_name("theirs"))
    assert "1 game that the new one lacks" in loss_from_backing_up(path, here, [])
