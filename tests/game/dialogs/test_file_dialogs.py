import sys
from pathlib import PureWindowsPath

import pygame
import pytest

from engine import write_deck
from engine.cards import ALL_CARDS
from game.desktop.errors import RefusalError
from game.desktop.files.system import refuse_reserved
from game.dialogs import browser
from game.dialogs.files import Export, Format

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs xdg-open")


@pytest.fixture
def documents(private_folders):
    return private_folders / "Documents"


def export(player, kind="", labels=("Rounds", "Board", "PBN")):
    formats = [
        Format(label, suffix, lambda text=text: text)
        for label, suffix, text in zip(
            labels, (".txt", ".txt", ".pbn"), ("rounds", "board", "pbn"), strict=True
        )
    ]
    player.stage.open_dialog(Export(player.stage, "Export", "hands", formats, kind))
    return player


def checked(player):
    return [widget.action.label for widget in player.dialog.widgets() if widget.action.checked]


@pytest.mark.parametrize(
    ("chosen", "typed", "name", "text"),
    [
        ("Rounds", "night.pbn", "night.pbn", "pbn"),
        ("Rounds", ' "NIGHT.PBN" ', "NIGHT.PBN", "pbn"),
        ("PBN", "night.txt", "night.txt", "rounds"),
        ("Board", "night.txt", "night.txt", "board"),
        ("PBN", "night", "night.pbn", "pbn"),
        ("PBN", "night.", "night.pbn", "pbn"),
        ("PBN", "night 3.10", "night 3.10.pbn", "pbn"),
        ("Rounds", "night.html", "night.html.txt", "rounds"),
    ],
)
def test_the_name_picks_the_format(start, documents, chosen, typed, name, text):
    player = export(start("deck"))
    player.press(chosen)
    player.type(typed)
    assert [label.lower() for label in checked(player)] == [text]
    player.key("Enter")
    assert {path.name: path.read_text() for path in documents.iterdir()} == {name: text}


def test_the_format_changes_the_name_and_outlasts_a_change_of_folder(start, documents):
    (documents / "club").mkdir()
    player = export(start("deck"))
    player.type("night.PBN")
    player.press("Board")
    assert (player.dialog.field.text, checked(player)) == ("night.txt", ["Board"])
    player.press("PBN")
    player.key("Down", "Enter", "Enter")
    assert (documents / "club/hands.pbn").read_text() == "pbn"


def test_each_kind_remembers_its_format_in_any_language(start):
    player = start("deck")
    for kind, label in (("one", "Board"), ("", "PBN")):
        export(player, kind).press(label)
        player.key("Enter")
    export(player, "one").press("PBN")
    player.key("Esc")
    player.close()
    player, german = start("deck"), ("Runden", "Brett", "PBN-Datei")
    for kind, label in (("one", "Brett"), ("", "PBN-Datei"), ("two", "Runden")):
        assert checked(export(player, kind, german)) == [label]


def test_a_drive_is_reached_by_mouse_and_by_keys(start, tmp_path, monkeypatch):
    stick = tmp_path / "My Stick"
    stick.mkdir()
    monkeypatch.setattr(browser, "volumes", lambda: [stick])
    player = export(start("deck"))
    player.press("Drives")
    player.key("Enter")
    assert player.dialog.text.startswith("Choose a drive first")
    player.key("Esc", "Down", "Enter")
    assert player.dialog.folder == stick
    for _ in stick.parts:
        player.press("Up")
    player.press(str(stick))
    player.key("Enter")
    assert (stick / "hands.txt").exists()


def test_a_reserved_name_is_refused_before_anything_is_written(start, documents, monkeypatch):
    monkeypatch.setattr(browser, "refuse_reserved", lambda p: refuse_reserved(PureWindowsPath(p)))
    player = export(start("deck"))
    player.type("nul")
    player.key("Enter")
    assert "“nul” for a device" in player.dialog.text
    assert not list(documents.iterdir())


@pytest.mark.parametrize("spelling", [lambda path: f'"{path}"', lambda path: path.as_uri()])
def test_a_hidden_file_is_opened_by_its_copied_path(start, documents, spelling, monkeypatch):
    path = documents / ".club night.pbn"
    path.touch()
    player, opened = start("deck"), []
    monkeypatch.setattr("game.dialogs.files.open_file", lambda host, path: opened.append(path))
    player.key("Ctrl+O")
    assert {"Open a file", "This folder is empty"} <= set(player.texts)
    player.type(spelling(path))
    player.key("Enter")
    assert (opened, player.dialog) == ([path], None)


def test_a_readers_refusal_leaves_the_dialog_open(start, monkeypatch):
    def read(host, path):
        raise RefusalError("No boards")

    player = start("deck")
    monkeypatch.setattr("game.dialogs.files.open_file", read)
    player.key("Ctrl+O")
    player.type("x")
    player.key("Enter")
    assert player.dialog.text == "No boards"
    player.key("Esc")
    assert player.dialog.title == "Open a file"


def test_an_export_starts_where_the_last_one_went_not_where_a_file_was_read(
    start, documents, tmp_path
):
    (documents / "club").mkdir()
    (tmp_path / "deck.txt").write_text(write_deck(ALL_CARDS))
    player, starts = start("deck"), []
    for name in ("club/first", "second"):
        player.key("Ctrl+O")
        player.type(str(tmp_path / "deck.txt"))
        player.key("Enter")
        starts.append(export(player).dialog.folder)
        assert "Shipped decks" not in [widget.action.label for widget in player.dialog.widgets()]
        player.type(name)
        player.key("Enter")
    assert starts == [documents, documents / "club"]


def test_a_second_export_proposes_a_new_name_in_any_folder(start, documents):
    player = start("deck", 1)
    for _ in range(2):
        player.key("Ctrl+E", "Enter")
    assert sorted(path.name for path in documents.iterdir()) == ["deal-1-2.txt", "deal-1.txt"]
    player.key("Ctrl+E")
    assert player.dialog.typed == "deal-1-3.txt"
    player.press("Home folder")
    assert player.dialog.typed == "deal-1.txt"


def test_the_deck_that_was_read_is_never_replaced_even_after_a_new_launch(start, documents):
    (path := documents / "mine.txt").write_text(text := write_deck(ALL_CARDS))
    start("deck").send(pygame.DROPFILE, file=str(path))
    player = start("deck", 1)
    player.key("Ctrl+E")
    player.type("mine")
    player.key("Enter")
    assert "is the file that was read" in player.dialog.text
    player.key("R")
    assert path.read_text() == text
