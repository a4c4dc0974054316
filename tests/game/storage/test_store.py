import random
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from engine.cards import Rank
from engine.deals import PuzzleSet
from engine.deck import CardOrder
from game.catalogue import CATALOGUE
from game.desktop.folders import FILE_NAME
from game.scenes.bridge.boards.stored import BoardSet
from game.scenes.puzzles.progress import Progress
from game.scenes.row.entries import KNOWS_THE_RULE
from game.scenes.skip3.entries import CLASSIC, OPEN
from game.solitaire.deals import order_of_the_day
from game.storage import settings, statistics
from game.storage.store import Store
from tests.command import ROOT
from tests.saving import advance, latest, new_game, posix_only, script

VERSION_1 = Path(__file__).with_name("version-1.sqlite")


def test_a_game_returns_with_its_undo_history(opened):
    store = opened()
    play = new_game(store, moves=5)
    play.undo()
    back = latest(opened())
    assert (back.deal, back.is_clean, back.history.cursor) == (play.deal, False, 4)
    assert back.history.to_text() == play.history.to_text()


def test_playing_on_after_the_end_keeps_the_finished_game(opened):
    store = opened()
    play = new_game(store)
    honest = play.result
    play.go_to(3)
    advance(play, pick=-1)
    summary = statistics.summary(store, "open")
    assert (summary.clean, summary.results) == ({honest: 1}, Counter([honest, play.result]))


def test_only_a_game_left_after_a_move_is_abandoned(opened):
    store = opened()
    for number, moves in enumerate((0, 2, 0, 52, 1), start=1):
        new_game(store, number, moves)
    summary = statistics.summary(store, "open")
    assert (summary.finished, summary.unfinished) == (1, 1)
    assert store.query("SELECT count(*) FROM games") == [(3,)]


@pytest.mark.parametrize(("today", "days"), [(3, 2), (4, 2), (5, 0), (1, 0)])
def test_the_streak(opened, today, days):
    store = opened()
    store.query("INSERT INTO days VALUES ('2030-02-27'), ('2030-03-02'), ('2030-03-03')")
    assert statistics.streak(store, date(2030, 3, today)) == days


def test_a_killed_process_loses_at_most_the_move_in_flight(folder):
    body = """
store = Store(folder)
for number in range(1, 10**6):
    play = new_game(store, number, moves=0)
    while not play.history.position.is_over:
        print(number, advance(play, 1).history.cursor, flush=True)
"""
    chance = random.Random(1)
    for _ in range(6):
        with subprocess.Popen(script(body, folder), cwd=ROOT, stdout=subprocess.PIPE) as process:
            printed = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
            process.kill()
            printed += process.stdout.read()
        number, cursor = map(int, printed.split(b"\n")[-2].split())
        with closing(Store(folder)) as store:
            play = latest(store)
            assert (number, cursor) <= (play.deal.number, play.history.cursor)
            assert store.query("PRAGMA integrity_check") == [("ok",)]


def test_two_processes_at_once_save_everything(folder, opened):
    body = """
store = Store(folder)
for number in range(1, 16):
    play = new_game(store, number, moves=1)
    while not play.history.position.is_over:
        time.sleep(0.001)
        advance(play, 1)
store.close()
sys.exit(bool(store.fault))
"""
    processes = [subprocess.Popen(script(body, folder), cwd=ROOT) for _ in range(2)]
    assert [process.wait(60) for process in processes] == [0, 0]
    assert statistics.summary(opened(), "open").finished == 30


def test_two_windows_on_one_game_keep_both_and_the_last_is_resumed(opened):
    first, second = opened(), opened()
    one = new_game(first, moves=2)
    other = advance(latest(second), 3, pick=-1)
    advance(one, 1)
    store = opened()
    kept = [
        OPEN.resume(store, store.load(record.id)).history.steps
        for record in statistics.recent(store, "open")
    ]
    assert kept == [one.history.steps, other.history.steps]
    assert latest(store).history.steps == one.history.steps


def test_a_window_that_only_looks_neither_doubles_a_game_nor_turns_it_back(opened):
    first, second = opened(), opened()
    played = new_game(first, moves=2)
    watched = latest(second)
    advance(played)
    watched.undo()
    assert second.query("SELECT count(*) FROM games") == [(1,)]
    for store in (second, opened()):
        assert latest(store).history.steps == played.history.steps


def test_a_game_that_could_not_be_saved_is_not_loaded_from_its_older_row(folder, opened):
    store = opened()
    play = new_game(store, moves=1)
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        advance(play, 1)
        assert store.fault
        assert store.load(1).cursor == 2


def test_looking_at_an_old_game_is_not_a_day_played(opened):
    store = opened()
    play = new_game(store)
    for table in ("games", "days"):
        store.query(f"UPDATE {table} SET day = '2020-01-01'")
    play.undo()
    assert store.query("SELECT day FROM days UNION SELECT day FROM games") == [("2020-01-01",)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_file_is_set_aside(folder, opened, damage):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(damaged := damage(VERSION_1.read_bytes()))
    store = opened()
    new_game(store, 9, moves=1)
    [aside] = folder.glob("damaged-*.sqlite")
    assert aside.read_bytes() == damaged
    assert str(aside) in store.notices[0]
    assert latest(opened()).deal.number == 9


def test_a_game_that_does_not_replay_is_reported_and_kept(opened):
    store = opened()
    new_game(store, moves=1)
    store.query("UPDATE games SET steps = 'AS>2H'")
    later = opened()
    assert latest(later) is None
    assert "damaged" in later.notices[0]
    assert later.query("SELECT steps FROM games") == [("AS>2H",)]


def test_a_newer_file_is_left_untouched(folder):
    Store(folder).close()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (folder / FILE_NAME).read_bytes()
    with closing(Store(folder)) as store:
        new_game(store)
        assert "newer version" in store.fault.one
    assert (folder / FILE_NAME).read_bytes() == before


@posix_only
def test_a_full_disk_is_reported_and_made_up_for_later(folder, opened):
    body = """
import resource
store = Store(folder)
play = new_game(store, moves=1)
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
advance(play, 5)
assert store.fault
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
advance(play, 1)
assert not store.fault
"""
    subprocess.run(script(body, folder), cwd=ROOT, check=True)
    assert latest(opened()).history.cursor == 7


@posix_only
def test_a_read_only_folder_still_resumes_and_says_that_it_is_not_saving():
    body = """
if os.geteuid() == 0:
    os.seteuid(65534)  # permissions do not bind root
store = Store(folder)
assert advance(latest(store), 1).history.cursor == 4
assert store.fault and not store.notices
"""
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / FILE_NAME
        with closing(Store(path.parent)) as store:
            new_game(store, moves=3)
        path.chmod(0o444)
        path.parent.chmod(0o555)
        subprocess.run(script(body, name), cwd=ROOT, check=True)
        assert list(path.parent.iterdir()) == [path]


def test_version_1_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.read_bytes())
    store = opened()
    play = latest(store, CLASSIC)
    assert (play.deal.number, play.helped, play.history.can_redo) == (617, True, True)
    assert statistics.summary(store, "open").finished == 1
    assert (store.settings[settings.BACK], store.settings[settings.FOUR_COLOUR]) == ("navy", True)
    assert not store.notices


def test_version_2_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-2.sqlite").read_bytes())
    store = opened()
    revenge, position = latest(store, CATALOGUE["revenge"]), latest(store, CATALOGUE["freecell"])
    assert (revenge.deal.number, revenge.marked, revenge.bookmark.cursor) == (5, Rank.SEVEN, 2)
    assert (position.position.score, position.history.cursor, int(position.seconds)) == (5, 1, 65)
    assert Progress.of(store).marks(PuzzleSet.HUNDRED) == {1: True}
    assert statistics.daily_results(store, "classic").keys() == {date(2026, 12, 1)}
    assert len(statistics.costs(store, "classic")) == 1
    assert [board.number for board in BoardSet.stored(store.settings).boards] == [7, 8]
    assert (store.settings[settings.THEME], store.settings[settings.TEXT_SIZE]) == ("blue", 125)
    assert not store.notices


def test_version_3_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-3.sqlite").read_bytes())
    store = opened()
    progress, play = Progress.of(store), latest(store, CATALOGUE["puzzle"])
    assert [progress.marks(grade) for grade in map(PuzzleSet, (0, 2, 5))] == [
        {1: True},
        {7: False},
        {3: True},
    ]
    assert list(statistics.daily_results(store, "puzzle", win=1)) == [date(2026, 12, 1)]
    assert (play.deal.puzzle_set, play.deal.number, play.tries, play.history.cursor) == (4, 9, 2, 1)
    assert not store.notices


def test_version_4_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-4.sqlite").read_bytes())
    store = opened()
    short, pasted = latest(store, CATALOGUE["open-5"]), latest(store, CATALOGUE["puzzle"])
    assert (short.number, short.position.score, short.marked) == (3, 18, Rank.FIVE)
    assert (pasted.deal.puzzle_set, pasted.par, pasted.position.score) == (PuzzleSet.PASTED, 3, 4)
    assert store.query("SELECT grade FROM valid_games WHERE daily = '2026-12-29'") == [(2,), (3,)]
    assert Progress.of(store).marks(PuzzleSet.HUNDRED) == {1: True}
    assert latest(store, CATALOGUE["freecell"]).layout and not store.notices


def test_version_5_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-5.sqlite").read_bytes())
    store = opened()
    wins, short = statistics.summary(store, "freecell", 0), latest(store, CATALOGUE["open-5"])
    assert (wins.results, wins.clean, short.tries, short.helped) == ({0: 2}, {0: 1}, 2, False)
    assert Progress.of(store).marks(PuzzleSet.MASTER) == {1: True}
    assert store.query("SELECT DISTINCT tried_on FROM games") == [("2026-12-29",)]
    assert not store.notices


@pytest.mark.parametrize("version", [3, 4])
def test_an_upgrade_keeps_each_games_verdict(folder, opened, version):
    """Going back in FreeCell used to add a try that counted for nothing. In a puzzle it counted."""
    folder.mkdir()
    shutil.copy(VERSION_1.with_name(f"version-{version}.sqlite"), folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        old.execute("UPDATE games SET game = 'freecell', result = 0, layout = NULL WHERE id < 3")
        old.execute("UPDATE games SET tries = 3, helped = 0")
    store = opened()
    wins = statistics.summary(store, "freecell", 0).wins
    assert wins.best_streak >= 2
    assert not any(each.is_clean for each in statistics.solved_puzzles(store, "puzzle"))


def test_a_game_of_version_1_has_no_time(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.read_bytes())
    play = latest(opened(), CLASSIC)
    play.pass_time(5)
    assert play.seconds is None


def test_the_migration_keeps_every_value_and_names_a_deal_of_the_day(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.read_bytes())
    day = date(2030, 1, 1)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        daily = (order_of_the_day(day).number, day.isoformat())
        old.execute("UPDATE games SET number = ?, day = ? WHERE game = 'classic'", daily)
        before = old.execute("SELECT * FROM games").fetchall()
    store = opened()
    assert [row[:11] for row in store.query("SELECT * FROM games")] == [row[:11] for row in before]
    assert store.query("PRAGMA user_version") == [(5,)]
    assert store.query("SELECT DISTINCT game, daily FROM games WHERE daily NOT NULL") == [
        ("classic", "2030-01-01")
    ]
    assert store.settings[KNOWS_THE_RULE]


@posix_only
def test_a_backup_put_back_during_play_is_kept_whole(folder, opened, tmp_path):
    with closing(Store(tmp_path / "backup")) as backup:
        for number in range(1, 41):
            new_game(backup, number)
    play = new_game(opened(), 99, moves=3)
    (tmp_path / "backup" / FILE_NAME).replace(folder / FILE_NAME)
    advance(play, 1)
    assert opened().query("SELECT count(*) FROM games") == [(41,)]


@posix_only
def test_a_deleted_folder_that_another_launch_made_anew_gets_the_history_back(folder, opened):
    store = opened()
    play = [new_game(store, number, moves=2) for number in range(1, 5)][-1]
    shutil.rmtree(folder)
    Store(folder).close()
    advance(play, 1)
    assert opened().query("SELECT count(*) FROM games") == [(4,)]


@pytest.mark.parametrize(
    ("good", "bad"), [(b"TABLE games", b"T\xffBLE games"), (b"cursor INTEGER", b"xursor INTEGER")]
)
def test_a_damaged_schema_does_not_stop_saving(folder, opened, good, bad):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.read_bytes().replace(good, bad))
    store = opened()
    new_game(store, 9, moves=1)
    assert not store.fault
    assert latest(opened()).deal.number == 9


def test_the_rows_on_each_side_of_the_damage_are_saved(folder, opened):
    with closing(Store(folder)) as store:
        for number in range(1, 61):
            new_game(store, number)
    data = bytearray((folder / FILE_NAME).read_bytes())
    page = data.rindex(CardOrder.shuffled(30).to_text().encode()) // 4096 * 4096
    data[page : page + 8] = b"\xff" * 8
    (folder / FILE_NAME).write_bytes(data)
    store = opened()
    statistics.summary(store, "open")
    assert "damaged" in store.notices[0]
    assert 40 < statistics.summary(opened(), "open").finished < 60


def test_a_late_par_does_not_bring_back_a_game_that_was_only_looked_at(opened):
    looked_at = new_game(opened(), 1, moves=0)
    new_game(opened(), 2, moves=1)
    looked_at.note_par(3)
    assert latest(opened()).deal.number == 2


@posix_only
@pytest.mark.parametrize("zone", ["EAST-14", "WEST+12"])
def test_today_is_the_players_own_date(opened, zone):
    """At any hour, one of these zones has another date than Greenwich."""
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            store = opened()
            play = new_game(store, moves=1)
            play.note_help()
            assert not OPEN.begin(store, play.deal).is_clean
            assert statistics.streak(store, date.today()) == 1
    finally:
        time.tzset()


def test_a_move_in_an_old_game_makes_it_todays(opened):
    store = opened()
    play = new_game(store, moves=1)
    store.query("UPDATE games SET day = '2020-01-01'")
    advance(play, 1)
    assert [record.day for record in statistics.recent(store, "open")] == [str(date.today())]


def test_a_game_begun_by_its_number_goes_on_as_the_deal_of_the_day_until_it_ends(opened):
    store, order = opened(), order_of_the_day(date(2030, 1, 1))
    new_game(store, order.number, moves=2)
    new_game(store, 2, moves=1)
    play = OPEN.playthrough(store, order)
    assert (play.deal, play.history.cursor) == (order, 2)
    advance(play)
    assert store.unfinished("open", order) is None
    assert statistics.daily_results(store, "open").keys() == {date(2030, 1, 1)}


def test_returning_to_an_older_game_makes_it_the_one_to_resume(opened):
    store = opened()
    older = new_game(store, 1, moves=1)
    new_game(store, 2, moves=1)
    older.make_latest()
    assert latest(opened()).deal.number == 1


def test_returning_to_the_newest_game_writes_nothing(opened):
    store = opened()
    play = new_game(store, moves=1)
    before = store.query("SELECT total_changes()")
    play.make_latest()
    assert store.query("SELECT total_changes()") == before
