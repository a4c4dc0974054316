"""Retakes the pictures in docs/images, by playing the game with no window.

python -m tests.screenshots

The animation needs ImageMagick.
"""

import os
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from engine.bridge.boards import deal_boards
from engine.deals import PuzzleSet
from engine.skip3.house import Level, play_house
from engine.skip3.rules import DEAL, Move
from game.scenes.bridge.boards.stored import show_set
from game.scenes.puzzles.collection import puzzle
from game.storage.settings import LARGE_PRINT, TEXT_SIZE, THEME
from tests.command import ROOT
from tests.player import Player

IMAGES = ROOT / "docs/images"
SIZE = (1120, 700)
FRAMES_A_SECOND = 10


def play_first_moves(player, until):
    while not until(player.position):
        moves = player.position.pile_moves()
        player.scene.propose(moves[0] if moves else DEAL, chosen=bool(moves))
    player.think()


def play_longest_chains(player, until):
    steps = iter(play_house(Level.MEDIUM, player.position).line)
    while not until(player.position):
        step = next(steps)
        player.scene.propose(step, chosen=step is not DEAL)
    player.think()


def classic(player):
    def skips_three(position):
        reaches = [position.place_of(a) - position.place_of(b) for a, b in position.pile_moves()]
        return len(position.row) >= 9 and len(position.stock) < 26 and reaches == [3]

    play_longest_chains(player, until=skips_three)
    player.key("H")
    player.think()


def ending(player):
    play_longest_chains(player, until=lambda position: position.is_over)


def review(player):
    play_first_moves(player, until=lambda position: position.is_over)
    player.key("R")
    player.think()


def deal(player):
    player.key(*["Shift+Right"] * 9)
    player.settle()


def boards(player):
    show_set(player.stage, deal_boards(24, 1, "Tuesday pairs", 1), are_unsaved=False)
    player.key("Right", "Right")
    player.settle()


def large_print(player):
    settings = player.stage.settings
    settings[THEME], settings[TEXT_SIZE], settings[LARGE_PRINT] = "light", 150, True
    player.key("Right")
    player.settle()


def animation(player, folder):
    """The guided game, dragged from start to finish."""
    frames = []

    def film(seconds):
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            player.tick(1 / FRAMES_A_SECOND)
            frames.append(folder / f"{len(frames):04}.png")
            player.screenshot(frames[-1])

    while not player.position.is_won:
        film(0.5)
        for move in player.position.pile_moves()[:1]:
            source, target = (player.scene.board.table.home_of(card).center for card in move)
            player.down(source)
            for step in range(1, 7):
                player.move((source[0] + (target[0] - source[0]) * step // 6, source[1] - 8))
                film(1 / FRAMES_A_SECOND)
            player.up(target)
    film(1)
    # One palette for all the frames, so that what stands still is stored once.
    palette = folder / "palette.png"
    subprocess.run(
        ["convert", *frames[::9], "-append", "+dither", "-colors", "48", palette], check=True
    )
    options = f"-delay {100 // FRAMES_A_SECOND} -loop 0".split()
    reduction = ["-resize", "64%", "+dither", "-remap", palette, "-layers", "optimize"]
    subprocess.run(["convert", *options, *frames, *reduction, IMAGES / "play.gif"], check=True)


def why(player):
    player.stage.show("puzzle", puzzle(PuzzleSet.LESSONS, 8))
    player.scene.propose(Move.parse("TS>5S"))
    player.key("H")
    player.think()


def sweepers(player):
    player.key("H")
    player.think()
    player.key("H")
    player.think()


def freecell(player):
    for _ in range(14):
        player.think()
        player.key("H", "H")
    player.think()
    player.key("H")


# A picture's name, its screen and deal, and what the player does first.
PICTURES = [
    ("classic", "classic", 13, classic),
    ("ending", "classic", 13, ending),
    ("review", "classic", 13, review),
    ("open", "open-7", 3, sweepers),
    ("why", "puzzle", None, why),
    ("deal", "deal", 3, deal),
    ("boards", "deal", 3, boards),
    ("large-print", "puzzle", 34, large_print),
    ("deck", "deck", 1, Player.settle),
    ("freecell", "freecell", 1, freecell),
]


@contextmanager
def playing(screen, number, size):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SKIP3_DATA_DIR"] = folder
        with closing(Player(screen, number, size)) as player:
            yield player, Path(folder)


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    for name, screen, number, act in PICTURES:
        with playing(screen, number, SIZE) as (player, _):
            act(player)
            player.tick()
            player.screenshot(IMAGES / f"{name}.jpg")
    with playing("guide", None, (900, 560)) as (player, folder):
        animation(player, folder)


if __name__ == "__main__":
    main()
