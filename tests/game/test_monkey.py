"""Random clicks, drags, keys and resizes, in mid-animation too."""

import random

import pygame
import pytest

from engine.cards import ALL_CARDS
from engine.freecell.rules import CELLS, COLUMNS
from game.catalogue import CATALOGUE
from game.desktop.errors import RefusalError
from game.desktop.files.writing import write_whole
from game.solitaire.scene import SolitaireScene
from game.words import tr

KEYS = (
    "Left Right Up Down Enter Enter Space Tab Shift+Tab Esc Esc End Home Backspace "
    "1 3 A F H S P U T R V C L B K G M Ctrl+B Ctrl+G Ctrl+C Ctrl+V "
    "Ctrl+Z Ctrl+Y F1 F3 F4 Ctrl+D Ctrl+O Ctrl+E"
)
RARE_KEYS = ["Ctrl+N", "Ctrl+R", "N", "F2", "Ctrl+=", "Ctrl+=", "Ctrl+0", "F5"]
SIZES = [(800, 600), (1000, 640), (500, 700), (320, 240), (90, 40)]


def cards_of(scene):
    """The cards on the table, which a short deck has fewer of than its deal."""
    start = scene.playthrough.history.start
    return ALL_CARDS if scene.screen == "freecell" else start.tops + start.stock


def somewhere(player, chance):
    if isinstance(player.scene, SolitaireScene) and chance.random() < 0.7:
        return player.point(chance.choice(player.scene.board.handles() or cards_of(player.scene)))
    return tuple(chance.randint(-20, side + 20) for side in player.stage.theme.size)


def play_a_move(player, chance):
    if isinstance(player.scene, SolitaireScene) and (moves := player.position.legal_moves()):
        move, board = chance.choice(moves), player.scene.board
        card = board.moving_card(player.position, move)
        if card:
            player.drag(card, board.drop_places(card)[move].spot.center)


def press_a_widget(player, chance):
    widget = chance.choice(player.stage.top.widgets())
    if widget.action.label not in (tr("Full screen"), tr("Up"), tr("Shipped decks")):
        player.click(widget.rect.center)


def act(player, chance):
    weighted = [
        (14, lambda: player.move(somewhere(player, chance))),
        (7, lambda: player.down(somewhere(player, chance))),
        (7, lambda: player.up(somewhere(player, chance))),
        (10, lambda: player.click(somewhere(player, chance), double=chance.random() < 0.3)),
        (16, lambda: play_a_move(player, chance)),
        (22, lambda: player.key(chance.choice(KEYS.split()))),
        (5, lambda: press_a_widget(player, chance)),
        (10, lambda: player.tick(chance.choice([0.01, 0.05, 0.3]))),
        (2, lambda: player.type(chance.choice(["7", "x", "牌"]))),
        (2, lambda: player.send(pygame.MOUSEWHEEL, x=0, y=chance.choice([-3, 1]))),
        (1.5, player.worker.work),
        (1, lambda: player.send(pygame.WINDOWFOCUSLOST)),
        (0.7, lambda: player.key(chance.choice(RARE_KEYS))),
        (0.5, lambda: player.resize(chance.choice(SIZES))),
    ]
    weights, acts = zip(*weighted, strict=True)
    chance.choices(acts, weights)[0]()


def assert_table_agrees(scene):
    if scene.screen == "deal":
        for player, cards in enumerate(scene.progress.replay().hands):
            hand = scene.view.as_shown(player)
            assert sorted(hand) == sorted(cards)
            drawn = [scene.view.table.rect_of(card) for card in hand]
            assert drawn == scene.view.layout.fan(player, hand)
    if scene.screen == "deck" and scene.decks.shuffled:
        rects = scene.panels().shuffled.cards
        assert [scene.table.rect_of(card) for card in scene.decks.shuffled.cards] == rects
    if not isinstance(scene, SolitaireScene):
        return
    table, cards = scene.board.table, cards_of(scene)
    assert all(table.rect_of(card) == table.home_of(card) for card in cards)
    if scene.screen == "freecell":
        for place in COLUMNS + CELLS:
            column = scene.position.at(place)
            rects = scene.board.layout.cards(place, len(column))
            assert [table.card_at(rect.move(0, 2).midtop) for rect in rects] == list(column)
        return
    homes = [table.home_of(card) for card in cards]
    for top, depth in scene.position.row:
        assert table.card_at(scene.board.face_of(top).center) == top
        assert homes.count(table.home_of(top)) == depth


SCREENS = [each for each in CATALOGUE if each == "open-5" or not each.startswith("open-")]
# Screens within a screen, by the keys that lead to them.
WITHIN = [("deal", "End"), ("deal", "B Enter"), ("home", "F4"), ("open", "Ctrl+= Ctrl+= Ctrl+=")]


@pytest.fixture(autouse=True)
def cage(private_folders, monkeypatch):
    """Random keys can browse to any folder, so exports are stopped where they are written."""

    def write_at_home(path, data):
        if not path.is_relative_to(private_folders):
            raise RefusalError("Outside the test's folders.")
        write_whole(path, data)

    monkeypatch.setattr("game.dialogs.files.write_whole", write_at_home)
    monkeypatch.setattr("game.dialogs.browser.volumes", lambda: [private_folders])


def test_the_monkey_exports_only_to_its_own_folders(start, tmp_path):
    player = start("deck", 7)
    player.key("Ctrl+E")
    player.type(str(tmp_path / "outside.txt"))
    player.key("Enter")
    assert player.dialog.text == "Outside the test's folders."
    assert not (tmp_path / "outside.txt").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "way_in"), [*((each, "") for each in SCREENS), *WITHIN])
def test_monkey(start, screen, way_in):
    random.seed(screen)
    chance = random.Random(screen)
    player = start(screen, 7, size=(800, 600))
    for _ in range(10):
        player.key(*way_in.split())
        for _ in range(150):
            act(player, chance)
            keys = [widget.key for widget in player.stage.top.widgets()]
            assert len(set(keys)) == len(keys)
        player.held = False
        player.send(pygame.WINDOWFOCUSLOST)
        while player.dialog or "Esc" not in player.scene.menu_keys:
            player.key("Esc")
        player.settle()
        assert_table_agrees(player.scene)
        if player.scene.screen != screen:
            player.stage.show(screen)
