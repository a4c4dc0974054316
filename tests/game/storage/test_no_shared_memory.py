"""Games are saved in a folder whose files cannot be mapped into memory, as on a network home."""

import os
import subprocess
import sys

import pytest

from tests.command import ROOT, require
from tests.saving import script

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs LD_PRELOAD")

_FAILING_MMAP = """
#include <errno.h>
#include <sys/syscall.h>
long syscall(long, ...);
void *mmap(void *at, long size, int access, int flags, int file, long offset) {
    if (file >= 0 && flags & 1 /* MAP_SHARED */) { errno = ENODEV; return (void *)-1; }
    return (void *)syscall(SYS_mmap, at, size, access, flags, file, offset);
}
void *mmap64() __attribute__((alias("mmap")));
"""
_SAVED = """
assert (store.fault, store.notices) == (None, []), store.fault
assert store.query("PRAGMA journal_mode") == [("delete",)]
"""


@pytest.fixture
def launch(folder, tmp_path):
    require("cc")
    library = tmp_path / "failing_mmap.so"
    build = ["cc", "-w", "-shared", "-fPIC", "-xc", "-", "-o", library]
    subprocess.run(build, input=_FAILING_MMAP, text=True, check=True)
    environment = os.environ | {"LD_PRELOAD": str(library)}
    return lambda body: subprocess.Popen(script(body, folder), cwd=ROOT, env=environment)


def test_a_file_left_with_a_log_is_resumed_and_saved_to(folder, opened, launch):
    killed = "new_game(Store(folder), moves=4); os._exit(0)"
    subprocess.run(script(killed, folder), cwd=ROOT, check=True)
    assert launch(f"store = Store(folder); advance(latest(store), 1){_SAVED}").wait() == 0
    store = opened()
    assert store.query("SELECT cursor FROM saved_games") == [(5,)]
    assert store.query("PRAGMA journal_mode") == [("wal",)]


def test_a_deleted_folder_is_written_again(opened, launch):
    body = "import shutil; store = Store(folder); play = new_game(store, moves=1)\n"
    assert launch(f"{body}shutil.rmtree(folder); advance(play, 1){_SAVED}").wait() == 0
    assert opened().query("SELECT cursor FROM saved_games") == [(2,)]


def test_two_windows_at_once_save_everything(opened, launch):
    body = """
store = Store(folder)
for number in range({0}, {0} + 5):
    new_game(store, number, moves=8)
store.retry(10)
"""
    windows = [launch(body.format(first) + _SAVED) for first in (1, 6)]
    assert [window.wait() for window in windows] == [0, 0]
    saved = opened().query("SELECT number, cursor FROM saved_games ORDER BY 1")
    assert saved == [(number, 8) for number in range(1, 11)]
