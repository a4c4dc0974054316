import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from itertools import takewhile
from pathlib import Path

import pytest

import engine
import sprites
from game.catalogue import solitaires

ROOT = Path(__file__).parent.parent
FORBIDDEN = {
    "engine": {"game", "sprites", "pygame", "time", "datetime", "os", "pathlib"},
    "sprites": {"game"},
}


# Each line may use only itself and the lines below it.
LAYERS = [
    "__main__",
    "cli",
    "app",
    "stage",
    "general_actions",
    "catalogue",
    "scenes",
    "solitaire",
    "dialogs",
    "table",
    "ui",
    "storage solving",
    "desktop",
    "words",
]
PACKAGES = ("engine", "sprites", "game")
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in PACKAGES
    for path in (ROOT / package).rglob("*.py")
}


def imported_by(module):
    """Imports inside a function or under TYPE_CHECKING count too."""
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def depth(module):
    """Of a module in `game`. The package itself holds only the version."""
    if module == "game":
        return len(LAYERS)
    [line] = [line for line in LAYERS if module.split(".")[1] in line.split()]
    return LAYERS.index(line)


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_run_one_way(package):
    modules = [module for module in MODULES if module.startswith(package)]
    assert modules
    for module in modules:
        assert not FORBIDDEN[package] & {name.split(".")[0] for name in imported_by(module)}, module


def test_nothing_in_game_reaches_up():
    upwards = [
        (module, used)
        for module in MODULES
        for used in imported_by(module)
        if module.startswith("game") and used in MODULES and used.startswith("game")
        if depth(used) < depth(module)
    ]
    assert upwards == []


def test_there_is_no_circle_of_imports():
    graph = {module: set(imported_by(module)) & MODULES.keys() for module in MODULES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_no_two_packages_import_each_other():
    graph = defaultdict(set)
    for module in MODULES:
        for used in MODULES.keys() & imported_by(module):
            # Each import is an edge between the two neighbours in the tree that hold its ends.
            ours, theirs = module.split("."), used.split(".")
            shared = len(list(takewhile(bool, map(str.__eq__, ours, theirs))))
            ends = [".".join(parts[: shared + 1]) for parts in (ours, theirs)]
            if (
                all(MODULES[end].name == "__init__.py" for end in ends)
                and ours[shared:]
                and theirs[shared:]
            ):
                graph[ends[0]].add(ends[1])
    assert "game.scenes.row" in graph["game.scenes.skip3"] & graph["game.scenes.puzzles"]
    TopologicalSorter(graph).prepare()


def test_the_public_names_stay():
    classes = "Card CardHand Deck Game LinkedPositionalList Rank Suit"
    errors = "DeckError EmptyDeckError IllegalMoveError NotationError"
    skip3 = "Rules Position Move DEAL"
    assert set(engine.__all__) == set(f"{classes} {errors} {skip3} read_deck write_deck".split())
    assert set(sprites.__all__) == {"card_back", "card_face"}


def nodes_of(module, kind):
    tree = ast.parse(MODULES[module].read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def test_shared_code_never_names_a_game():
    # "open" is an ordinary word too, and a migration may name what an old format held.
    games = "|".join({solitaire.id for solitaire in solitaires()} - {"open"})
    quoted = re.compile(rf"^({games})$|'({games})'")
    for module in MODULES.keys() - {"game.storage.migrations"}:
        if module.startswith("game") and depth(module) > LAYERS.index("scenes"):
            texts = (str(node.value) for node in nodes_of(module, ast.Constant))
            assert not list(filter(quoted.search, texts)), module
