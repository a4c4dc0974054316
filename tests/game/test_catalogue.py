import pytest

from game.catalogue import CATALOGUE, solitaires
from game.solitaire.declaration import Source
from tests.cards import order_starting
from tests.toy import TOY


def test_a_solitaire_declared_in_one_module_works_everywhere(start, monkeypatch):
    source = Source(first=lambda: order_starting("2H 3H 4S 5S"))
    monkeypatch.setitem(CATALOGUE, TOY.id, TOY._replace(source=source))
    player = start("home")
    player.press("Zebra")
    player.settle()
    player.click("2H")
    player.settle()
    player.click("3H")
    assert player.status == "3♥ has the colour of the last card"
    player.drag("4S", player.scene.board.heap.center)
    player.key("N", "Esc", "F1", "Esc", "H", "Ctrl+Z")
    assert player.position.score == 3

    again = start()
    assert (again.scene.screen, again.position) == ("toy", player.position)
    for card in ("5S", "3H", "4S"):
        again.settle()
        again.click(card)
    again.key("F3")
    assert again.widget("Zebra").action.checked
    assert again.dialog.figures()["Win rate"] == "100%"


@pytest.mark.parametrize("solitaire", solitaires(), ids=lambda solitaire: solitaire.id)
def test_general_code_can_play_any_game(solitaire):
    position = solitaire.start(solitaire.numbered(1).cards)
    for _ in range(120):
        assert bool(position.legal_moves()) != position.is_over
        for step in position.legal_moves()[:1]:
            assert position.parse_step(str(step)) == step
            position = position.after(step)


def test_helps_keys_are_the_actions_own(start):
    player = start("classic", 1)
    player.key("F1", "Left")
    listed = {topic.title for topic in player.dialog.page.topics}
    assert listed | {""} >= {
        action.shortcut for action in player.scene.menu() + player.scene.toolbar()
    }
