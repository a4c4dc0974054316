import errno
import os

import pygame
import pytest

from engine.bridge.boards import deal_boards
from engine.bridge.formats.pbn import read_boards, write_pbn
from game.desktop.errors import RefusalError
from game.desktop.files.cards import load_deck
from game.desktop.files.text import read_text, write_whole
from game.desktop.folders import shipped_decks
from sprites import card_face
from tests.cards import cards
from tests.command import ROOT, link

SAMPLES = ROOT / "tests/engine/deck_text/samples"
NAMED_IN_REFUSAL = {
    "empty": ["holds no cards"],
    "typo": ["Line 3", "“dimond”", "“diamond”"],
    "missing-card": ["Missing: nine club."],
    "duplicate": ["“four diamond” is there twice, on line 3.", "Missing: eight diamond."],
    "rank-without-suit": ["Line 4: “king” has no suit"],
    "two-decks": ["104 cards where 52"],
    "no-court-cards": ["40 cards where 52", "jack club", "king spade"],
}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("accept/*")), ids=lambda path: path.stem)
def test_files_as_people_save_them(path):
    assert load_deck(path).cards == load_deck(shipped_decks() / "standard.txt").cards


@pytest.mark.parametrize("name", NAMED_IN_REFUSAL)
def test_a_refusal_says_how_to_mend_the_file(name):
    with pytest.raises(RefusalError) as refusal:
        load_deck(SAMPLES / f"refuse/{name}.txt")
    assert all(words in str(refusal.value) for words in NAMED_IN_REFUSAL[name])
    assert len(str(refusal.value).splitlines()) <= 3


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.txt", "no file"),
        ("home", "is a folder"),
        ("ace.png", "is a picture"),
        ("ace.txt", "not a text file"),
        ("huge.txt", "over 1 MB"),
        ("x" * 300, "Cannot read|no file"),
    ],
)
def test_things_that_are_not_deck_files(tmp_path, name, message):
    pygame.image.save(card_face("AS", 60), str(tmp_path / "ace.png"))
    (tmp_path / "ace.txt").write_bytes((tmp_path / "ace.png").read_bytes())
    (tmp_path / "huge.txt").write_bytes(b" " * 1_000_001)
    with pytest.raises(RefusalError, match=message):
        load_deck(tmp_path / name)


def test_the_worked_example_ships():
    assert list(load_deck(shipped_decks() / "worked-example.txt").cards[:5]) == cards(
        "3C 5D 9C JH 3H"
    )


def test_a_full_disk_leaves_the_old_file_and_nothing_else(private_folders, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = private_folders / "Documents/deck.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RefusalError, match="no space left"):
        write_whole(path, b"new")
    assert [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, "old")]


def test_a_link_is_written_through(tmp_path):
    link(tmp_path / "link", tmp_path / "real")
    write_whole(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_text() == "new"


@pytest.mark.parametrize(
    ("encoding", "event"),
    [
        ("cp1250", "Mistrzostwa Śląska"),
        ("cp1251", "Парный турнир по вторникам"),
        ("cp1252", "Été à Genève"),
        ("gbk", "全国桥牌锦标赛"),
        ("cp950", "謝謝同伴打得好"),
    ],
)
def test_boards_in_a_windows_code_page_keep_their_event(tmp_path, encoding, event):
    text = write_pbn(deal_boards(2, 1, event, 1))
    (path := tmp_path / "set.pbn").write_bytes(text.replace("UTF-8", "").encode(encoding))
    assert read_boards(read_text(path, 10_000)).boards[1].event == event
