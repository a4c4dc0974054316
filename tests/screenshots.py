"""Retakes the pictures in docs/images, by playing the game with no window.

python -m tests.screenshots
"""

import os
import tempfile
from contextlib import closing

from engine.skip3.rules import DEAL
from tests.command import ROOT
from tests.player import Player

IMAGES = ROOT / "docs/images"
SIZE = (1120, 700)


def play_first_moves(player, until):
    while not until(player.position):
        moves = player.position.pile_moves()
        player.scene.propose(moves[0] if moves else DEAL, chosen=bool(moves))
    player.think()


def classic(player):
    def skips_three(position):
        reaches = [position.place_of(a) - position.place_of(b) for a, b in position.pile_moves()]
        return len(position.stock) < 40 and len(position.row) == 7 and reaches == [3]

    play_first_moves(player, until=skips_three)
    player.key("H")
    player.think()


def review(player):
    play_first_moves(player, until=lambda position: position.is_over)
    player.key("R")
    player.think()


def deal(player):
    player.key("F", *["Right"] * 9)
    player.settle()


def freecell(player):
    for _ in range(14):
        player.think()
        player.key("H", "H")
    player.think()
    player.key("H")


# A picture's name, its screen and deal, and what the player does first.
PICTURES = [
    ("classic", "classic", 90, classic),
    ("review", "classic", 13, review),
    ("deal", "deal", 3, deal),
    ("deck", "deck", 1, Player.settle),
    ("freecell", "freecell", 1, freecell),
]


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name, screen, number, act in PICTURES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SKIP3_DATA_DIR"] = folder
            with closing(Player(screen, number, SIZE)) as player:
                act(player)
                player.tick()
                player.screenshot(IMAGES / f"{name}.jpg")


if __name__ == "__main__":
    main()
