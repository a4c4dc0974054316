"""What a screen reader is told, without a real one."""

import pytest

from game.desktop.window.screen_reader import ASKED, ScreenReader
from tests.cards import order_starting
from tests.tour import tour


@pytest.fixture
def listen(monkeypatch):
    """Returns a list of each published tree, as its nodes and the name of the one in focus."""
    trees = []

    def publish(reader, group, nodes, focus, has_focus):
        trees.append((nodes, {node.id: node.name for node in (group, *nodes)}[focus]))

    def listen(player):
        player.app.window.reader.is_listening = True
        return trees

    monkeypatch.setattr(ScreenReader, "publish", publish)
    return listen


def test_nothing_is_made_until_a_reader_listens(start, listen):
    player = start("classic", 1)
    player.settle()
    assert listen(player) == []


def test_dealt_cards_moves_refusals_and_hints_are_announced(start, listen):
    player = start("classic", order_starting("3C 5D 9C JH 3H"))
    trees = listen(player)
    player.think()
    assert "Dealt jack of hearts. Dealt three of hearts." in trees[-1][1]
    player.key("Right")
    assert trees[-1][1].endswith("three of hearts, pile 5 of 5, can go onto jack of hearts.")
    for key, words in (
        ("Space", "Move first: three of hearts can go onto jack of hearts"),
        ("H", "Ask again to play it. With help. Hint: three of hearts onto jack of hearts"),
        ("Enter", "three of hearts onto jack of hearts."),
        ("F5", "4 piles: three of clubs, five of diamonds, nine of clubs, three of hearts"),
    ):
        player.key(key)
        player.think()
        assert trees[-1][1].startswith(words)


def test_the_clock_is_never_announced(start, listen):
    player = start("freecell", 1)
    trees = listen(player)
    player.key("Right", "Space")
    player.think()
    said = trees[-1][1]
    player.wait(3)
    assert trees[-1][1] == said


@pytest.mark.slow
def test_every_node_of_every_screen_has_a_name_in_words(start, listen):
    player = start("home", size=(800, 600))
    trees = listen(player)
    for name in tour(player):
        nodes = trees[-1][0]
        assert len({node.id for node in nodes}) == len(nodes) >= len(player.stage.top.widgets()), (
            name
        )
        assert all(node.name and not set(node.name) & set("♣♦♥♠") for node in nodes), name


def test_a_press_on_a_node_that_is_out_of_date_does_nothing(start, listen):
    player = start("deal", 1)
    trees = listen(player)
    player.key("Right")
    player.settle()
    [play] = [node.id for node in trees[-1][0] if node.name == "Skip"]
    for _ in range(2):
        player.send(ASKED, target=play, presses=True)
    assert player.scene.progress.is_dealt
    player.key("F2")
    player.send(ASKED, target=play, presses=True)
    assert player.scene.screen == "home"


def test_a_refusal_is_said_again_each_time(start, listen):
    player = start("open", 1)
    player.settle()
    trees = listen(player)
    for _ in range(2):
        player.key("Right", "Ctrl+Z")
        assert trees[-1][1].startswith("There is no move to undo")


def test_each_figure_of_statistics_comes_with_its_heading(start, listen):
    player = start("classic", 7)
    trees = listen(player)
    while not player.position.is_over:
        player.playthrough.take(player.position.legal_moves()[0])
    player.think()
    player.key("F3")
    for tab, expected in (
        ("Skip-3 Classic", {"Finished: 1", "Average: 12.0", "Piles left, 12: 1 game"}),
        ("FreeCell", {"Wins: 0", "Best clean time: None yet"}),
        ("Puzzles", {"Solved: 0", "Lessons. Solved: 0. Clean: 0. Best clean time: None yet"}),
    ):
        player.press(tab)
        player.settle()
        names = {node.name for node in trees[-1][0]}
        assert expected <= names
        assert all(any(map(str.isalpha, name)) for name in names)
