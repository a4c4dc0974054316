"""A healthy file is never set aside, a bad row costs that row, and saving comes back by itself."""

import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from game.desktop.folders import FILE_NAME, data_folder
from game.storage import settings
from game.storage.database import DatabaseFile
from game.storage.store import Store
from tests import saving
from tests.command import ROOT
from tests.saving import advance, latest, new_game, posix_only, script


def games_in(folder):
    with closing(Store(folder)) as store:
        return store.query("SELECT number, cursor FROM saved_games ORDER BY id")


def test_a_mistyped_query_is_no_damage(folder, opened):
    store = opened()
    new_game(store, moves=2)
    assert store.query("SELECT nonsense FROM saved_games") == []
    assert (store.notices, store.fault, games_in(folder)) == ([], None, [(1, 2)])


def test_a_missing_table_is_made_again(folder, opened):
    store = opened()
    play = new_game(store, moves=2)
    store.query("DROP TABLE days")
    advance(play, 1)
    assert (store.notices, store.fault, games_in(folder)) == ([], None, [(1, 3)])


@posix_only
def test_a_path_that_looks_like_a_network_path_is_read(folder):
    with closing(Store(folder)) as store:
        new_game(store, moves=2)
    assert games_in(Path(f"/{folder}")) == [(1, 2)]
    assert (
        DatabaseFile(Path(f"/{folder}"))
        .read_into_memory()
        .execute("SELECT 1 FROM saved_games")
        .fetchone()
    )


@pytest.mark.parametrize(
    "spoiling",
    [
        "result = 999",
        "result = 'x'",
        "opened_at = 'a'",
        "opened_at = 9223372036854775807",
        "cursor = 1.5",
        "cursor = 99",
        "deck = 5",
        "deck = x'00'",
        "steps = CAST(x'ff' AS TEXT)",
        "day = CAST(x'ff' AS TEXT)",
        "number = 'one'",
        "par = -1",
        "moves = 'x'",
    ],
)
def test_a_bad_row_costs_that_row(start, spoiling):
    with closing(Store(data_folder())) as store:
        result = new_game(store, 1).result
        new_game(store, 2, moves=3)
        store.query(f"UPDATE saved_games SET {spoiling} WHERE id = 2")
    player = start("open")
    while player.dialog:
        player.key("Esc")
    player.key("Ctrl+N")
    player.scene.propose(player.position.legal_moves()[0])
    player.key("F3")
    assert player.dialog.summary.results == {result: 1}
    assert start().position == player.position
    assert not list(data_folder().glob("damaged*"))


@pytest.mark.parametrize("spoiling", ["at = 'x'", "kind = 5", "seconds = -1", "result = 'x'"])
def test_a_bad_fact_costs_that_fact(start, spoiling):
    with closing(Store(data_folder())) as store:
        result = new_game(store, 1).result
        store.query(f"UPDATE facts SET {spoiling} WHERE kind = 'moved'")
    player = start("open")
    player.key("F3")
    assert player.dialog.summary.clean == {result: 1}


@pytest.mark.parametrize(("screen", "name"), [("deck", "deck_screen"), ("deal", "deal_screen")])
@pytest.mark.parametrize("bad", [5, -1, 1.5, "x", None, [1], {}, True, 10**30])
def test_a_bad_value_in_a_screens_state_costs_that_state(start, screen, name, bad):
    player = start(screen, 1, size=(320, 240))
    player.key("Right")
    setting = settings.Setting(name, {})
    good = player.stage.settings[setting]
    assert good
    for key in good:
        player.stage.settings[setting] = good | {key: bad}
        player.stage.show(screen)
        player.tick()
        assert player.scene.screen == screen


def test_a_launch_on_a_locked_file_saves_once_it_is_free(start, monkeypatch):
    monkeypatch.setattr("game.storage.store._PATIENCE_AT_THE_ENDS", 0)
    with closing(Store(data_folder())) as store:
        new_game(store, 1, moves=2)
    with closing(sqlite3.connect(data_folder() / FILE_NAME)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        player = start("open", 2)
        advance(player.playthrough, 3)
        assert "Not saving: another program has locked the saved games" in player.texts
    player.wait(3)
    assert not any("Not saving" in text for text in player.texts)
    assert games_in(data_folder()) == [(1, 2), (2, 3)]


@posix_only
def test_after_a_kill_a_full_disk_shows_the_last_move_and_is_made_up_for(folder):
    killed = "new_game(Store(folder), moves=4); os._exit(0)"
    full = """
import resource
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
store = Store(folder)
assert "full" in store.fault.one, store.fault
assert advance(latest(store), 1).history.cursor == 5
new_game(store, 2, moves=1)
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
store.retry()
assert not store.fault
"""
    for body in (killed, full):
        subprocess.run(script(body, folder), cwd=ROOT, check=True)
    assert games_in(folder) == [(1, 5), (2, 1)]


@posix_only
def test_a_file_that_was_read_only_is_saved_to_again():
    body = """
if os.geteuid() == 0:
    os.setuid(65534)  # permissions do not bind root
with closing(Store(folder)) as store:
    new_game(store, moves=1)
path = folder / "skip3.sqlite"
path.chmod(0o444)
Path(f"{path}-shm").touch(0o444)
store = Store(folder)
advance(latest(store), 1)
assert "read-only" in store.fault.one
path.chmod(0o644)
store.retry()
assert not store.fault
assert latest(Store(folder)).history.cursor == 2
"""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        subprocess.run(script(body, name), cwd=ROOT, check=True)


@posix_only
def test_a_deleted_folder_is_written_again_with_all_that_it_held(folder, opened):
    store = opened()
    new_game(store, 1, moves=1)
    play = new_game(store, 2, moves=1)
    shutil.rmtree(folder)
    advance(play, 1)
    assert games_in(folder) == [(1, 1), (2, 2)]
    advance(play, 1)
    assert games_in(folder) == [(1, 1), (2, 3)]


def test_a_move_in_one_window_keeps_the_help_taken_in_the_other(opened):
    first, second = opened(), opened()
    play = new_game(first, moves=1)
    latest(second).note_help()
    advance(play)
    assert saving.summary(opened(), "open").finished == 1
    assert not saving.summary(opened(), "open").clean


def test_the_game_played_last_is_resumed_whatever_another_window_works_out(opened):
    first, second = opened(), opened()
    idle = new_game(first, 1, moves=1)
    new_game(second, 2, moves=1)
    idle.note_par(3)
    assert latest(opened()).deal.number == 2


def test_a_move_in_a_window_that_is_behind_still_makes_its_game_the_last(opened):
    first, second = opened(), opened()
    ahead = new_game(first, 1, moves=1)
    behind = latest(second)
    advance(ahead, 3)
    new_game(first, 2, moves=1)
    advance(behind, 1)
    assert latest(opened()).history.steps == ahead.history.steps


def test_another_windows_lock_is_waited_for_before_the_file_is_given_up_on(opened):
    [(milliseconds,)] = opened().query("PRAGMA busy_timeout")
    assert milliseconds > 0
