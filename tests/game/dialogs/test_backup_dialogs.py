from datetime import date

import pygame
import pytest

from game.dialogs.backup import Restore
from tests.saving import advance


def choose(player, label):
    player.key("F4")
    player.press("General")
    player.press(label)


@pytest.mark.parametrize("screen", ["home", "freecell"])
def test_home_shows_what_was_restored(start, private_folders, tmp_path, monkeypatch, screen):
    player = start("open", 1)
    advance(player.playthrough, 3)
    choose(player, "Back up progress…")
    player.key("Enter")
    [backup] = private_folders.rglob(f"skip3-progress-{date.today()}.sqlite")
    assert str(backup) in player.status

    monkeypatch.setenv("SKIP3_DATA_DIR", str(tmp_path / "new"))
    player = start(screen)
    choose(player, "Restore…")
    player.type(str(backup))
    player.key("Enter")
    assert player.dialog.text.startswith("Added 1 game.")
    player.key("Enter")
    player.press("Continue")
    assert (player.scene.screen, player.history.cursor) == ("open", 3)


def test_a_refused_file_leaves_the_browser_open(start, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    player = start("home")
    choose(player, "Restore…")
    player.type(str(tmp_path / "notes.txt"))
    player.key("Enter")
    assert player.dialog.text == "notes.txt is not a Skip-3 backup."
    player.key("Enter")
    assert isinstance(player.dialog, Restore)


def test_dropping_the_games_own_file_on_it_is_refused(start):
    player = start("open", 1)
    player.send(pygame.DROPFILE, file=str(player.stage.store.file.path))
    assert "is where the game saves" in player.dialog.text
