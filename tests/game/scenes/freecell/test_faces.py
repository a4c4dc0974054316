import pytest

from game.table import look
from sprites import card_face
from tests.player import Player


@pytest.mark.parametrize(("screen", "column"), [("freecell", True), ("open", False)])
def test_only_columns_have_the_suit_beside_the_rank(screen, column, monkeypatch):
    styles = set()

    def noted(card, width, **style):
        styles.add(style["column"])
        return card_face(card, width, **style)

    monkeypatch.setattr(look, "card_face", noted)
    player = Player(screen, 7)
    player.settle()
    player.close()
    assert styles == {column}
