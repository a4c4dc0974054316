"""A window writes only what it changed, and sees what another has stored."""

import sqlite3
from contextlib import closing

import pygame

from engine.bridge.boards import deal_boards
from engine.bridge.formats.pbn import write_pbn
from engine.cards import ALL_CARDS
from game.desktop.folders import FILE_NAME, data_folder
from game.scenes.bridge.boards.stored import BoardSet
from game.scenes.bridge.entries import BOARDS_ARE_UNSAVED
from game.storage.settings import SHOW_VERDICT, THEME


def deal_a_set(player):
    player.key("B", "Enter")
    return BoardSet.stored(player.stage.settings)


def test_boards_dealt_in_one_window_are_not_replaced_unasked_in_another(start, tmp_path):
    other, dealing = start("deal"), start("deal")
    dealt = deal_a_set(dealing)
    (path := tmp_path / "old.pbn").write_text(write_pbn(deal_boards(2, 1, "", 1)))
    other.send(pygame.DROPFILE, file=str(path))
    assert any("replaces the last set" in text for text in other.texts)
    assert BoardSet.stored(start().stage.settings) == dealt


def test_a_window_that_shows_an_older_set_leaves_the_newer_one_alone(start):
    deal_a_set(other := start("deal"))
    dealt = deal_a_set(start("deal"))
    other.key("Right", "Ctrl+E", "Enter")
    assert "Exported to" in other.status
    settings = start().stage.settings
    assert (BoardSet.stored(settings), settings[BOARDS_ARE_UNSAVED]) == (dealt, True)


def test_a_window_that_found_the_file_locked_does_not_write_over_it(start, monkeypatch):
    monkeypatch.setattr("game.storage.store._PATIENCE_AT_THE_ENDS", 0)
    dealing = start("deal")
    with closing(sqlite3.connect(data_folder() / FILE_NAME)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        other = start("home")
        assert other.stage.store.fault
    dealt = deal_a_set(dealing)
    other.stage.settings[THEME] = "blue"
    assert not other.stage.store.fault
    assert BoardSet.stored(start().stage.settings) == dealt


def test_a_shuffle_keeps_the_deck_that_another_window_opened(start, tmp_path):
    other, opening = start("deck"), start("deck")
    (path := tmp_path / "mine.txt").write_text(" ".join(map(str, ALL_CARDS)))
    opening.send(pygame.DROPFILE, file=str(path))
    other.key("S")
    decks = start("deck").scene.decks
    assert (decks.source, decks.shuffled) == ("mine.txt", other.scene.decks.shuffled)


def test_a_preference_chosen_in_one_window_is_no_help_in_another(start):
    other = start("open", 1)
    start("home").stage.settings[SHOW_VERDICT] = True
    other.think()
    assert other.playthrough.standing.is_clean
