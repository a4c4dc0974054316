"""The `skip3 play` command: opens the window on a chosen screen, deal or deck file."""

import os
from argparse import Namespace
from pathlib import Path

from engine.deals import Deal, PuzzleSet
from game.catalogue import CATALOGUE, screen_or_home, with_ranks
from game.cli.text import read_order
from game.desktop.errors import RefusalError
from game.desktop.files.cards import read_card_file
from game.desktop.sdl import import_pygame_lightly
from game.solitaire.declaration import Solitaire, Source
from game.ui.declaration import Screen


def run(arguments: Namespace) -> None:
    arguments.screen = with_ranks(arguments.screen, arguments.ranks)
    entry = CATALOGUE[screen_or_home(arguments.screen)]
    source = entry.source if isinstance(entry, Solitaire) else Source()
    if not arguments.grade:
        deal = source.numbered(arguments.deal) if arguments.deal else None
    elif source.graded:
        deal = source.graded(PuzzleSet.of_grade(arguments.grade), arguments.deal or 1)
    else:
        raise RefusalError("Only a puzzle has a grade: skip3 play puzzle --grade G --deal N")
    if arguments.deck:
        if not source.takes_a_deck:
            raise RefusalError(f"A {entry.id} is chosen by its number, with --deal, not by a deck.")
        if isinstance(entry, Screen) and _has_its_own_screen(arguments.deck):
            launch(arguments.screen, None, arguments.deck)
            return
        deal = read_order(arguments.deck, isinstance(entry, Solitaire) and bool(entry.read_layout))
    launch(arguments.screen, deal, arguments.deck)


def _has_its_own_screen(path: Path) -> bool:
    """Return whether the file is of a kind that one screen opens, as bridge boards are."""
    text = read_card_file(path).text if os.path.isfile(path) else ""
    screens = (entry for entry in CATALOGUE.values() if isinstance(entry, Screen))
    return any(screen.recognises and screen.recognises(text) for screen in screens)


def launch(screen: str | None, order: Deal | None, file: Path | None = None) -> None:
    """Open the window and run the game until the player quits.

    The game starts on `screen`, or on the screen that the player last left if that is None. It
    deals the cards in `order`, which were read from `file` if there is one. With no `order`, it
    opens `file`.
    """
    import_pygame_lightly()
    # Imported here because it needs pygame, which the text commands must not import.
    from game.app import run_game

    run_game(screen, order, file)
