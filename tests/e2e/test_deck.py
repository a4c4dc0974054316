import time

import pygame
import pytest

from engine import read_deck
from engine.cards import ALL_CARDS
from game.desktop.window.window import DEFAULT_SIZE
from game.scenes.deck.layout import both_decks
from game.ui.theme.measures import BUTTON_HEIGHT, Theme
from sprites import card_face
from tests.command import require
from tests.desktop import eventually


def cards_on_screen(game):
    """Read the shuffled side off a screenshot, by the strip of each card that shows."""
    picture, theme = game.screenshot(), Theme.for_window(DEFAULT_SIZE)
    rects = both_decks(theme, theme.px(BUTTON_HEIGHT)).shuffled.cards
    strip = pygame.Rect(5, 5, rects[0].width - 10, rects[0].height // 5)
    known = {
        pygame.image.tobytes(
            card_face(card, rects[0].width, column=True).subsurface(strip), "RGB"
        ): card
        for card in ALL_CARDS
    }
    shown = (picture.subsurface(strip.move(rect.topleft)) for rect in rects)
    return tuple(known.get(pygame.image.tobytes(each, "RGB")) for each in shown)


@pytest.mark.slow
def test_the_exported_file_is_the_deck_on_the_screen(launch, private_folders):
    require("import")
    game = launch("play", "deck")
    game.await_title("Shuffle a deck")
    game.key("s")
    eventually(lambda: all(cards_on_screen(game)))
    game.key("Escape", *["Down"] * 3, "Return")
    time.sleep(0.3)
    game.xdotool("type", "my deck")
    game.key("Return")
    path = private_folders / "Documents/my deck.txt"
    eventually(path.exists)
    assert eventually(lambda: cards_on_screen(game) == read_deck(path.read_text()).cards)
