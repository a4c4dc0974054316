import pytest

from game.catalogue import CATALOGUE
from game.dialogs.menu import Submenu
from game.storage.settings import LANGUAGE, TEXT_SIZE
from game.ui.actions import key_name


def levels(lines):
    yield lines
    for line in lines:
        if isinstance(line, Submenu):
            yield from levels(line.lines)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("screen", CATALOGUE)
@pytest.mark.slow
def test_no_level_has_over_eight_lines_and_nothing_is_lost(start, screen, text_size):
    player = start(screen, size=(800, 600))
    player.stage.settings[TEXT_SIZE] = text_size
    player.key("F10")
    own = [*player.scene.menu(), *player.stage.frame.off_the_bar()]
    every = list(levels(player.dialog.lines))
    keys = {getattr(line, "keys", None) for lines in every for line in lines}
    assert max(map(len, every)) <= 8
    assert {action.keys for action in own if not action.is_key_only} <= keys
    if ("Ctrl+E",) in keys:
        assert any(line.label.startswith("Export") for line in every[0])


def test_a_choice_in_a_submenu_closes_the_whole_menu_and_esc_only_the_submenu(start):
    player = start("classic", 1)
    player.choose("More actions")
    player.key("Esc")
    player.press("More actions")
    player.press("Remember this position")
    assert (player.dialog, player.playthrough.bookmark.cursor) == (None, 0)


def test_a_submenu_leads_back_and_a_button_tells_its_key(start):
    player = start("classic", 1)
    assert player.widget("Undo").tip == "Undo (Ctrl+Z)"
    player.choose("Open, copy or paste")
    player.press("Back")
    player.press("Open, copy or paste")
    player.press("Close")
    assert player.dialog is None


def test_keys_have_the_languages_names(start):
    player = start("home")
    player.stage.settings[LANGUAGE] = "de"
    player.move((0, 0))
    assert (key_name("Ctrl+Shift+Z"), key_name("Ctrl++")) == ("Strg+Umschalt+Z", "Strg++")


@pytest.mark.parametrize("screen", CATALOGUE)
def test_a_file_can_be_opened_from_every_screen(start, screen):
    player = start(screen)
    player.key("Ctrl+O")
    assert player.dialog.title == "Open a file"


@pytest.mark.parametrize(
    "screen", ["home", "classic", "open", "puzzle", "deal", "deck", "freecell"]
)
def test_no_tip_is_only_a_key(start, screen):
    with_keys = [each for each in start(screen).stage.top.widgets() if each.action.keys]
    assert with_keys
    for widget in with_keys:
        words, _ = widget.tip.split(f" ({widget.action.shortcut})")
        assert len(words) > 2
