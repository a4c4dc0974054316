"""Frame times and memory over a long sitting, in a real window. `desktop` runs this."""

import math
import random
import statistics
import subprocess
import sys
import time

import pygame

from engine.deck import CardOrder
from game.solitaire.deals import random_order
from game.storage import settings
from tests.benchmarks.report import Report, resident_mib
from tests.player import Player

SIZE = (1920, 1080)


def milliseconds(act, *arguments):
    began = time.perf_counter()
    act(*arguments)
    return (time.perf_counter() - began) * 1000


def drag_edge(player, size):
    """Resize from outside, as a window manager does, and time the frame that follows it."""
    window = str(pygame.display.get_wm_info()["window"])
    subprocess.run(["xdotool", "windowsize", "--sync", window, *map(str, size)], check=True)
    return milliseconds(player.tick)


def dragged(player, card):
    """Return the 99th percentile of 1,000 frames in which `card` is dragged all over the table."""
    player.down(card)
    path = [
        (960 + 800 * math.sin(step / 40), 500 + 380 * math.sin(step / 27)) for step in range(1000)
    ]
    frames = [milliseconds(player.move, (round(x), round(y))) for x, y in path]
    player.key("Esc")
    player.settle()
    return statistics.quantiles(frames, n=100)[98]


def measure_frames(report, player):
    surface = player.app.window.surface
    picture = surface.copy()

    def bare():
        surface.blit(picture, (0, 0))
        pygame.display.flip()

    def whole():
        player.app.window.invalidate()
        player.move((0, 0))

    baseline = statistics.median(milliseconds(bare) for _ in range(300))
    normal = statistics.median(milliseconds(whole) for _ in range(100))
    report.ratio("dragging in Open", dragged(player, "QC"), "blit and flip", baseline, "ms", 3)
    player.stage.show("classic", CardOrder.shuffled(59))
    while player.position.score < 30 or not player.position.pile_moves():
        player.playthrough.take(player.position.legal_moves()[0])
    player.think()
    slow = dragged(player, player.position.pile_moves()[0].card)
    report.ratio("dragging among 30 piles in Classic", slow, "blit and flip", baseline, "ms", 3)
    player.stage.show("open")
    player.settle()
    edge = [drag_edge(player, (SIZE[0] - 8 * step, SIZE[1] - 4 * step)) for step in range(1, 61)]
    report.ratio("dragging the edge, slowest", max(edge), "a whole frame", normal, "ms", 3)


def measure_long_sitting(report, player):
    chance, levels = random.Random(1), []
    player.stage.settings[settings.ANIMATION] = "off"
    for game in range(1, 1001):
        player.stage.show("open", random_order())
        while moves := player.position.legal_moves():
            player.scene.propose(chance.choice(moves))
            if chance.random() < 0.1:
                player.tick()
        if game % 5 == 0:
            last = game % 100 == 0
            drag_edge(
                player,
                (1280, 800) if last else (chance.randint(800, 1900), chance.randint(600, 1080)),
            )
            player.wait(0.3)
            if last:
                levels.append(resident_mib())
    report.ratio(
        "memory after 1,000 games and 200 resizes",
        levels[-1],
        "after 200 and 40",
        levels[1],
        "MiB",
        1.1,
    )


def main():
    report, player = Report(), Player("open", 1, SIZE)
    subprocess.run(["xdotool", "windowmove", str(pygame.display.get_wm_info()["window"]), "0", "0"])
    player.settle()
    measure_frames(report, player)
    measure_long_sitting(report, player)
    player.close()
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
