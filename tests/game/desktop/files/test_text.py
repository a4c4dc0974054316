import errno
import os
import re

import pygame
import pytest

from engine.bridge.boards import deal_boards
from engine.bridge.formats.pbn import read_boards, write_pbn
from game.cli import main
from game.desktop.errors import RefusalError
from game.desktop.files.cards import load_deck
from game.desktop.files.text import read_text
from game.desktop.files.writing import write_whole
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


WESTERN = [
    *("Torneo de otoño, La Coruña", "España", "Été à Genève", "Coppa Città di Forlì", "Università"),
    *("Campeonato de São João", "Seleção", "Großer Preis von Köln", "Tromsø påske", "Þórshöfn"),
    *("Coupe de Noël, Besançon", "Île-de-France", "Malmö Höstträff", "Cefalù", "Château d'Oléron"),
    *("ÉQUIPES MIXTES À ORLÉANS", "1º Torneio", "¡Olé!", "é", "Jyväskylä", "Ærø"),
    *("Järvenpää", "Hämeenlinnan kevätkisa", "Åländska öppna"),
]


def saved(tmp_path, event, encoding, declared="", boards=2):
    header = f"%Content-type: text/x-pbn; charset={declared}\r\n" if declared else ""
    text = re.sub("%Content-type.*\n", header, write_pbn(deal_boards(boards, 1, event, 1)))
    (path := tmp_path / "set.pbn").write_bytes(text.encode(encoding))
    return path


def event_in(path):
    return read_boards(read_text(path, 100_000).text).boards[-1].event


@pytest.mark.parametrize("boards", [1, 2, 24])
@pytest.mark.parametrize("declared", ["", "ISO-8859-1", "UTF-8"])
def test_latin_1_is_read_rightly(tmp_path, declared, boards):
    read = [event_in(saved(tmp_path, event, "latin-1", declared, boards)) for event in WESTERN]
    assert read == WESTERN


@pytest.mark.parametrize(
    ("event", "encoding", "declared"),
    [
        ("Mistrzostwa Łodzi, środa", "cp1250", "windows-1250"),
        ("Mistrzostwa Śląska", "iso-8859-2", "ISO-8859-2"),
        ("Πρωτάθλημα", "cp1253", "windows-1253"),
        ("Città di Forlì", "utf-8", "ISO-8859-1"),
        ("Città di Forlì", "utf-16", "ISO-8859-1"),
        ("Club’s night", "cp1252", "ISO-8859-1"),
        ("Парный турнир по вторникам", "cp1251", ""),
        ("全国桥牌锦标赛", "gbk", ""),
        ("謝謝同伴打得好", "cp950", ""),
    ],
)
def test_boards_in_other_encodings_keep_their_event(tmp_path, event, encoding, declared):
    assert event_in(saved(tmp_path, event, encoding, declared)) == event


@pytest.mark.parametrize(
    ("event", "encoding", "declared", "is_noted"),
    [
        ("La Coruña", "latin-1", "", True),
        ("Mistrzostwa Śląska", "cp1250", "", True),
        ("La Coruña", "latin-1", "ISO-8859-1", False),
        ("La Coruña", "utf-8", "", False),
        ("Tuesday", "latin-1", "", False),
    ],
)
def test_a_guessed_encoding_is_noted(start, tmp_path, capsys, event, encoding, declared, is_noted):
    path, player = saved(tmp_path, event, encoding, declared), start("home")
    player.send(pygame.DROPFILE, file=str(path))
    assert main(["deal", "--from", str(path)]) == 0
    for said in (player.status, capsys.readouterr().err):
        assert ("It was read as" in said) == is_noted


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("declared", ["", "UTF-8", "windows-1251", "ANSI", "OEM"])
def test_unicode_is_never_misread(tmp_path, encoding, declared):
    events = ["Łódź", "Plzeň", "Győr", "Тверь", "東京", "é", "♠ night", *WESTERN[:4]]
    assert [event_in(saved(tmp_path, each, encoding, declared)) for each in events] == events


def test_a_name_at_the_end_of_a_long_file_is_read_rightly(tmp_path):
    (path := tmp_path / "long.pbn").write_bytes(b"% \n" * 100_000 + "Genève".encode("latin-1"))
    assert read_text(path, 400_000).text.endswith("Genève")


def test_the_line_that_the_note_suggests_declares_the_character_set(tmp_path, capsys):
    path = saved(tmp_path, "Mistrzostwa Śląska", "cp1250")
    main(["deal", "--from", str(path)])
    line = capsys.readouterr().err.strip().rpartition("such as ")[2]
    path.write_bytes(f"{line}\r\n".encode() + path.read_bytes())
    assert event_in(path) == "Mistrzostwa Śląska"


def test_a_declared_character_set_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(RefusalError, match="character set palmos"):
        event_in(saved(tmp_path, "Genève", "latin-1", "palmos"))
