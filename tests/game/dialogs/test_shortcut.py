import sys

import pytest

from game.desktop.shortcut import manage

ADD = "Add a shortcut"


def offers(player):
    return [widget.action.label for widget in player.stage.top.widgets()]


def general_settings(player):
    player.key("F4")
    player.press("General")
    return offers(player)


def test_the_first_launch_offers_a_shortcut_that_settings_can_remove(start):
    player = start("home")
    player.press(ADD)
    assert manage.exists()
    assert player.status.startswith("Skip-3 is now in")
    assert ADD not in offers(player) + general_settings(player)
    player.press("Remove the shortcut")
    assert not manage.exists()


def test_it_is_offered_once_and_stays_in_settings(start):
    assert ADD in offers(start("home"))
    later = start("home")
    assert ADD not in offers(later)
    assert ADD in general_settings(later)


def test_a_game_that_has_a_shortcut_offers_none(start):
    manage.add()
    assert ADD not in offers(start("home"))


@pytest.mark.parametrize(
    ("files", "is_offered"),
    [
        (["Skip-3/Skip-3.exe"], True),
        (["Skip-3/Skip-3.exe", "Skip-3/Uninstall.exe"], False),
        (["Skip-3.app/Contents/MacOS/Skip-3"], False),
    ],
)
def test_an_installed_game_offers_none(start, tmp_path, monkeypatch, files, is_offered):
    for name in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(manage, "launcher", lambda: tmp_path / files[0])
    player = start("home")
    assert (ADD in offers(player)) == (ADD in general_settings(player)) == is_offered


@pytest.mark.skipif(sys.platform == "darwin", reason="there the folder is the app's own")
def test_a_shortcut_that_cannot_be_written_says_why(start):
    folder = manage.shortcut().path.parent
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.touch()
    player = start("home")
    player.press(ADD)
    assert player.dialog.text.startswith(f"Cannot change {folder}")
