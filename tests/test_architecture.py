import ast
from pathlib import Path

import pytest

import engine
import sprites

ROOT = Path(__file__).parent.parent
FORBIDDEN = {
    "engine": {"game", "sprites", "pygame", "time", "datetime", "os", "pathlib"},
    "sprites": {"game"},
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")[0]


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_run_one_way(package):
    files = list((ROOT / package).rglob("*.py"))
    assert files
    for path in files:
        assert not FORBIDDEN[package] & set(imported_by(path)), path


def test_the_public_names_stay():
    classes = "Card CardHand Deck Game LinkedPositionalList Rank Suit"
    errors = "DeckError EmptyDeckError IllegalMoveError NotationError"
    assert set(engine.__all__) == set(f"{classes} {errors} read_deck write_deck".split())
    assert set(sprites.__all__) == {"card_back", "card_face"}
