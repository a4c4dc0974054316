from contextlib import closing

import pytest

from game.cli import main
from game.desktop.folders import FILE_NAME, data_folder
from game.scenes.bridge.entries import BOARD_SET
from game.storage.store import Store
from tests.saving import latest, new_game


def test_progress_goes_to_another_computer(tmp_path, monkeypatch, capsys):
    backup = str(tmp_path / "mine")
    with closing(Store(data_folder())) as playing:
        new_game(playing, moves=3)
        assert main(["progress", "export", backup]) == 0
    monkeypatch.setenv("SKIP3_DATA_DIR", str(tmp_path / "new"))
    assert [main(["progress", "import", backup]) for _ in range(2)] == [0, 0]
    assert capsys.readouterr().out.splitlines() == [
        f"Backed up to {backup}",
        "Added 1 game.",
        "Added 1 day played.",
        "Nothing was added: everything in the backup is already here.",
    ]


@pytest.mark.parametrize("verb", ["export", "import"])
@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-journal"])
def test_the_file_in_use_is_refused(verb, name, monkeypatch, capsys):
    with closing(Store(data_folder())) as playing:
        new_game(playing, moves=3)
        monkeypatch.chdir(data_folder())
        assert main(["progress", verb, name]) == 1
        assert "is where the game saves" in capsys.readouterr().err
        assert latest(playing).history.cursor == 3


def test_a_refused_file_does_not_even_make_the_data_folder(tmp_path):
    (tmp_path / "empty").touch()
    assert main(["progress", "import", str(tmp_path / "empty")]) == 1
    assert not (data_folder() / FILE_NAME).exists()


def test_a_restore_says_that_it_left_a_set_of_boards_out(tmp_path, capsys):
    backup = str(tmp_path / "mine")
    for boards, verb in (("first", "export"), ("second", "import")):
        with closing(Store(data_folder())) as store:
            store.settings[BOARD_SET] = boards
        assert main(["progress", verb, backup]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "The backup's set of boards was left out, because there is another here."
    ]


@pytest.mark.parametrize("command", ["deck show", "deal --from", "deck shuffle -o"])
def test_no_command_opens_the_file_in_use(command, capsys):
    with closing(Store(data_folder())) as playing:
        assert main([*command.split(), str(playing.file.path)]) == 1
    assert "is where the game saves" in capsys.readouterr().err
