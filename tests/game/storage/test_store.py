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
from game.scenes.puzzles.stars import Stars
from game.scenes.row.entries import KNOWS_THE_RULE
from game.scenes.skip3.entries import CLASSIC, OPEN
from game.solitaire.deals import order_of_the_day
from game.storage import settings, statistics
from game.storage.store import Store
from tests import saving
from tests.command import ROOT
from tests.saving import advance, latest, new_game, posix_only, script

VERSION_1 = Path(__file__).with_name("version-1.sqlite")


def test_a_game_returns_with_its_undo_history(opened):
    store = opened()
    play = new_game(store, moves=5)
    play.undo()
    back = latest(opened())
    assert (back.deal, back.standing.is_clean, back.history.cursor) == (play.deal, False, 4)
    assert back.history.to_text() == play.history.to_text()


def test_playing_on_after_the_end_of_classic_keeps_the_finished_game(opened):
    store = opened()
    play = advance(CLASSIC.begin(store, CardOrder.shuffled(1)), 104)
    honest = play.result
    play.go_to(3)
    advance(play, 104, pick=-1)
    summary = saving.summary(store, "classic")
    assert (summary.clean, summary.results) == ({honest: 1}, Counter([honest, play.result]))


def test_a_game_is_unfinished_only_after_a_move(opened):
    store = opened()
    for number, moves in enumerate((0, 2, 0, 52, 1), start=1):
        new_game(store, number, moves)
    summary = saving.summary(store, "open")
    assert (summary.finished, summary.unfinished) == (1, 2)
    assert store.query("SELECT count(*) FROM saved_games") == [(3,)]


@pytest.mark.parametrize(("today", "days"), [(3, 2), (4, 2), (5, 0), (1, 0)])
def test_the_streak(opened, today, days):
    store = opened()
    store.query("INSERT INTO days VALUES ('2030-02-27'), ('2030-03-02'), ('2030-03-03')")
    assert statistics.streak(store, date(2030, 3, today)) == days


@pytest.mark.slow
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


@pytest.mark.slow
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
    assert saving.summary(opened(), "open").finished == 30


def test_two_windows_on_one_game_keep_both_and_the_last_is_resumed(opened):
    first, second = opened(), opened()
    one = new_game(first, moves=2)
    other = advance(latest(second), 3, pick=-1)
    advance(one, 1)
    store = opened()
    kept = {steps for [steps] in store.query("SELECT steps FROM saved_games")}
    assert kept == {one.history.to_text(), other.history.to_text()}
    assert latest(store).history.steps == one.history.steps


def test_a_window_that_only_looks_neither_doubles_a_game_nor_turns_it_back(opened):
    first, second = opened(), opened()
    played = new_game(first, moves=2)
    watched = latest(second)
    advance(played)
    watched.undo()
    assert second.query("SELECT count(*) FROM saved_games") == [(1,)]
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
    for table in ("saved_games", "days"):
        store.query(f"UPDATE {table} SET day = '2020-01-01'")
    play = latest(opened())
    play.undo()
    assert store.query("SELECT day FROM days UNION SELECT day FROM saved_games") == [
        ("2020-01-01",)
    ]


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
    store.query("UPDATE saved_games SET steps = 'AS>2H'")
    later = opened()
    assert latest(later) is None
    assert "damaged" in later.notices[0]
    assert later.query("SELECT steps FROM saved_games") == [("AS>2H",)]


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
    assert (play.deal.number, play.standing.helped, play.history.can_redo) == (617, True, True)
    assert saving.summary(store, "open").finished == 1
    assert (store.settings[settings.BACK], store.settings[settings.FOUR_COLOUR]) == ("navy", True)
    assert not store.notices


def test_version_2_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-2.sqlite").read_bytes())
    store = opened()
    revenge, position = latest(store, CATALOGUE["revenge"]), latest(store, CATALOGUE["freecell"])
    assert (revenge.deal.number, revenge.marked, revenge.bookmark.cursor) == (5, Rank.SEVEN, 2)
    assert (position.position.score, position.history.cursor, int(position.seconds)) == (5, 1, 65)
    assert saving.marks(store, PuzzleSet.HUNDRED) == {1: True}
    assert saving.daily_results(store, "classic").keys() == {date(2026, 12, 1)}
    assert len(saving.costs(store, "classic")) == 1
    assert [board.number for board in BoardSet.stored(store.settings).boards] == [7, 8]
    assert (store.settings[settings.THEME], store.settings[settings.TEXT_SIZE]) == ("blue", 125)
    assert not store.notices


def test_version_3_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-3.sqlite").read_bytes())
    store = opened()
    play = latest(store, CATALOGUE["puzzle"])
    assert [saving.marks(store, grade) for grade in map(PuzzleSet, (0, 2, 5))] == [
        {1: True},
        {7: False},
        {3: True},
    ]
    assert list(saving.daily_results(store, "puzzle")) == [date(2026, 12, 1)]
    assert (play.deal.puzzle_set, play.deal.number, play.standing.tries, play.history.cursor) == (
        4,
        9,
        2,
        1,
    )
    assert not store.notices


def test_version_4_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-4.sqlite").read_bytes())
    store = opened()
    short, pasted = latest(store, CATALOGUE["open-5"]), latest(store, CATALOGUE["puzzle"])
    assert (short.number, short.position.score, short.marked) == (3, 18, Rank.FIVE)
    assert (pasted.deal.puzzle_set, pasted.par, pasted.position.score) == (PuzzleSet.PASTED, 3, 4)
    assert store.query("SELECT grade FROM valid_games WHERE daily = '2026-12-29'") == [(2,), (3,)]
    assert saving.marks(store, PuzzleSet.HUNDRED) == {1: True}
    assert latest(store, CATALOGUE["freecell"]).layout and not store.notices


def test_version_5_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-5.sqlite").read_bytes())
    store = opened()
    wins, short = saving.summary(store, "freecell"), latest(store, CATALOGUE["open-5"])
    assert (wins.results, wins.clean, short.standing.tries, short.standing.helped) == (
        {0: 2},
        {0: 1},
        2,
        False,
    )
    assert saving.marks(store, PuzzleSet.MASTER) == {1: True}
    assert (wins.fewest_moves, wins.run.longest, wins.clean_run.longest) == (100, 2, 1)
    assert not store.notices


def test_version_6_opens_whole(folder, opened):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(VERSION_1.with_name("version-6.sqlite").read_bytes())
    store = opened()
    wins, short = saving.summary(store, "freecell"), latest(store, CATALOGUE["open-5"])
    assert (wins.results, wins.clean, wins.best_time) == ({0: 2}, {0: 1}, 50)
    assert (short.standing.tries, short.standing.helped, short.history.cursor) == (2, False, 1)
    assert saving.marks(store, PuzzleSet.MASTER) == {1: True}
    [game] = saving.recent(store, "classic")
    assert (game.result, game.house, game.house_score) == (8, 2, 5)
    assert not store.notices


def old_file(folder, version, *statements):
    folder.mkdir()
    shutil.copy(VERSION_1.with_name(f"version-{version}.sqlite"), folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        for statement in statements:
            old.execute(statement)


@pytest.mark.parametrize("version", [1, 5])
def test_an_old_freecell_game_at_a_dead_end_is_unfinished(folder, opened, version):
    old_file(folder, version, "UPDATE games SET result = 40 WHERE game = 'freecell'")
    games = saving.summary(store := opened(), "freecell")
    assert (games.finished, games.unfinished > 0, store.is_under_way("freecell")) == (0, True, True)


def test_an_old_win_that_was_closed_while_it_finished_itself_has_all_its_moves(folder, opened):
    old_file(
        folder, 5, "UPDATE games SET steps = substr(steps, 1, 3 * 90 - 1), cursor = 90 WHERE id = 1"
    )
    assert saving.summary(opened(), "freecell").fewest_moves == 100


def test_old_games_of_the_same_cards_keep_their_own_verdicts(folder, opened):
    """Before format 6 each day's first try was clean."""
    same = "UPDATE games SET deck = (SELECT deck FROM games WHERE id = 1), helped = (id = 1)"
    old_file(folder, 5, f"{same} WHERE game = 'freecell'")
    assert saving.summary(opened(), "freecell").clean_run == (1, 1)


def test_an_old_game_that_was_clean_can_still_end_so_and_the_next_try_cannot(folder, opened):
    old_file(folder, 4)
    play = advance(latest(store := opened(), CATALOGUE["open-5"]))
    assert play.standing.is_clean and not play.again().standing.is_clean
    assert saving.summary(store, "open-5").clean.total() == 1


@pytest.mark.parametrize("version", [3, 4])
def test_an_upgrade_keeps_each_games_verdict(folder, opened, version):
    """Going back in FreeCell used to add a try that counted for nothing. In a puzzle it counted."""
    folder.mkdir()
    shutil.copy(VERSION_1.with_name(f"version-{version}.sqlite"), folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        old.execute("UPDATE games SET game = 'freecell', result = 0, layout = NULL WHERE id < 3")
        old.execute("UPDATE games SET tries = 3, helped = 0")
    store = opened()
    assert saving.summary(store, "freecell").clean_run.longest >= 2
    assert Progress.of(store).solved and not Stars.of(store).times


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
        columns = "id, game, deck, number, steps, cursor, moves, result, par, day"
        before = old.execute(f"SELECT {columns} FROM games").fetchall()
    store = opened()
    assert store.query(f"SELECT {columns} FROM saved_games") == before
    assert store.query("PRAGMA user_version") == [(6,)]
    assert store.query("SELECT DISTINCT game, daily FROM saved_games WHERE daily NOT NULL") == [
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
    assert opened().query("SELECT count(*) FROM saved_games") == [(41,)]


@posix_only
def test_a_deleted_folder_that_another_launch_made_anew_gets_the_history_back(folder, opened):
    store = opened()
    play = [new_game(store, number, moves=2) for number in range(1, 5)][-1]
    shutil.rmtree(folder)
    Store(folder).close()
    advance(play, 1)
    assert opened().query("SELECT count(*) FROM saved_games") == [(4,)]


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
    saving.summary(store, "open")
    assert "damaged" in store.notices[0]
    assert 40 < saving.summary(opened(), "open").finished < 60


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
            assert not OPEN.begin(store, play.deal).standing.is_clean
            assert statistics.streak(store, date.today()) == 1
    finally:
        time.tzset()


def test_a_move_in_an_old_game_makes_it_todays(opened):
    store = opened()
    play = new_game(store, moves=1)
    store.query("UPDATE saved_games SET day = '2020-01-01'")
    advance(play, 1)
    assert [record.day for record in saving.recent(store, "open")] == [str(date.today())]


def test_a_game_begun_by_its_number_goes_on_as_the_deal_of_the_day_until_it_ends(opened):
    store, order = opened(), order_of_the_day(date(2030, 1, 1))
    new_game(store, order.number, moves=2)
    new_game(store, 2, moves=1)
    play = OPEN.playthrough(store, order)
    assert (play.deal, play.history.cursor) == (order, 2)
    advance(play)
    assert store.unfinished("open", order) is None
    assert saving.daily_results(store, "open").keys() == {date(2030, 1, 1)}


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


def test_an_old_unfinished_game_stays_clean_though_its_cards_had_help_on_another_day(
    folder, opened
):
    same = "UPDATE games SET deck = (SELECT deck FROM games WHERE id = 1), helped = (id = 1)"
    unfinished = "UPDATE games SET result = NULL, steps = '5a', cursor = 1 WHERE id = 2"
    old_file(folder, 5, f"{same} WHERE game = 'freecell'", unfinished)
    assert latest(opened(), CATALOGUE["freecell"]).standing.is_clean
