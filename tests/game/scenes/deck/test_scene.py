import os
from collections import Counter

import pygame
import pytest

from engine import read_deck, write_deck
from engine.cards import ALL_CARDS
from engine.deck import CardOrder
from game.scenes.deck import layout
from game.ui.theme.measures import Theme, Type
from tests.cards import cards


@pytest.fixture
def documents(private_folders):
    return private_folders / "Documents"


def test_shuffling_never_touches_the_grid(start):
    player = start("deck")
    grid, orders = player.scene.decks.unshuffled, set()
    for _ in range(3):
        player.choose("Shuffle")
        orders.add(player.scene.decks.shuffled)
    assert len(orders) == 3
    assert player.scene.decks.unshuffled == grid
    assert grid[0][:2] == ("ace heart", "two heart")


@pytest.mark.parametrize("label", ["Export…", "Play Skip-3"])
def test_shuffle_first(start, label):
    player = start("deck")
    assert not player.widget(label).action.enabled
    player.press(label)
    assert player.status.startswith("Shuffle first")
    assert player.dialog is None


@pytest.mark.parametrize("form", ["Words", "FreeCell board"])
def test_export_then_open_gives_the_same_order(start, documents, form):
    player = start("deck", 617)
    player.key("Ctrl+E")
    player.press(form)
    player.type("колода 牌")
    player.key("Enter")
    assert player.status == f"Exported to {documents / 'колода 牌.txt'}"
    player.key("S", "Ctrl+O")
    player.click(player.widget("колода 牌.txt").rect.center, double=True)
    assert player.scene.decks.shuffled.cards == CardOrder.shuffled(617).cards
    assert "already shuffled" in player.status


def test_export_asks_before_it_replaces(start, documents):
    path = documents / "deal-1.txt"
    path.write_text("precious")
    player = start("classic", 1)
    player.key("Ctrl+E")
    player.type("deal-1")
    player.key("Enter")
    assert player.dialog.text == "deal-1.txt holds text that begins “precious”."
    player.key("Enter", "Esc")
    assert path.read_text() == "precious"
    player.key("Enter")
    player.press("Replace")
    assert read_deck(path.read_text()).cards == CardOrder.shuffled(1).cards


def test_the_browser_scrolls_and_returns_to_the_last_folder(start, documents):
    for number in range(40):
        (documents / f"folder {number:02}").mkdir()
    player = start("deck", 1)
    player.key("Ctrl+E")
    player.send(pygame.MOUSEWHEEL, x=0, y=-20)
    player.press("folder 39")
    player.key("Enter", "Ctrl+O")
    assert player.dialog.folder == documents / "folder 39"
    assert player.widget("deal-1.txt")


def test_a_shipped_deck_is_played_in_its_order(start):
    player = start("classic", 1)
    player.key("Ctrl+O")
    player.press("Shipped decks")
    player.key("Down", "Down", "Enter")
    player.settle()
    assert list(player.position.tops) == cards("3C 5D 9C JH 3H")


def test_a_dropped_file_opens_and_a_bad_one_changes_nothing(start, documents):
    text = write_deck(CardOrder.shuffled(5).cards)
    (documents / "good.txt").write_text(f"My deck\n{text}")
    (documents / "bad.txt").write_text(text.replace("nine club\n", ""))
    player = start()
    player.send(pygame.DROPFILE, file=str(documents / "good.txt"))
    assert "Line 1 is not cards" in player.status
    player.send(pygame.DROPFILE, file=str(documents / "bad.txt"))
    assert "Missing: nine club" in player.dialog.text
    assert player.scene.decks.shuffled.cards == CardOrder.shuffled(5).cards


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("key", ["Ctrl+O", "Ctrl+E"])
def test_the_window_never_waits_on_a_pipe(start, documents, key):
    os.mkfifo(documents / "pipe")
    player = start("deck", 1)
    player.key(key, "Down", "Enter")
    assert "is a pipe" in player.dialog.text


def test_a_slip_onto_a_used_name_can_keep_both(start, private_folders):
    (mine := private_folders / "Documents/mine.txt").write_text("notes")
    player = start("deck", 1)
    for label in ("Export…", "mine.txt", "Export", "Keep both"):
        player.press(label)
    assert mine.read_text() == "notes"
    assert mine.with_name("mine-2.txt").read_text().startswith("jack diamond")


def test_an_exported_deck_comes_back_beside_your_own(start, documents):
    own = sorted(ALL_CARDS, key=lambda card: (card.suit, -card.rank))
    (documents / "mine.txt").write_text(write_deck(own))
    player = start("deck")
    player.send(pygame.DROPFILE, file=str(documents / "mine.txt"))
    player.key("S", "Ctrl+E", "Enter")
    exported = player.scene.decks.shuffled.cards
    player.key("S")
    player.send(pygame.DROPFILE, file=str(documents / "shuffled-deck.txt"))
    assert player.scene.decks.grid_cards == tuple(own)
    assert player.scene.decks.shuffled.cards == exported


def test_each_format_proposes_a_name_of_its_own(start):
    player = start("freecell", 1)
    player.key("Ctrl+E")
    names = []
    for form in ("FreeCell board", "Position", "Words"):
        player.press(form)
        names.append(player.dialog.field.text)
    assert names == ["deal-1-board.txt", "deal-1.board", "deal-1.txt"]


@pytest.mark.parametrize("size", [(700, 1000), (800, 600), (1280, 800), (500, 900)])
@pytest.mark.parametrize("text_size", [1, 2])
def test_the_unshuffled_deck_is_four_rows_of_13_with_whole_words(size, text_size):
    theme = Theme.for_window(size, text_size=text_size)
    places, words, scale = layout.full_grid(theme)
    assert list(Counter(place.top for place in places).values()) == [13] * 4
    assert all(theme.between_bars.contains(place) for place in places)
    small = theme._replace(scale=scale)
    assert small.measure("diamond", Type.SMALL) <= words[0].width
    assert words[0].top + 2 * small.line_height(Type.SMALL) <= places[13].top


def test_a_tall_window_has_one_deck_above_the_other():
    unshuffled, shuffled, _ = layout.both_decks(Theme.for_window((700, 1000)), 32)
    assert unshuffled.panel.bottom <= shuffled.panel.top
    assert unshuffled.cards[0].width >= 70
