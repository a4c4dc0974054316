"""Every screen and dialog, each in a state worth looking at."""

from datetime import date

from engine.deals import Puzzle, PuzzleSet
from engine.deck import distinct_cards
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.rules import Move
from game.scenes.puzzles.collection import puzzle, puzzle_of_the_day
from game.storage.settings import ANIMATION


def play_out(player):
    while not player.position.is_over:
        player.playthrough.take(player.position.legal_moves()[0])
    player.think()


def tabs(player, name):
    for index, tab in enumerate(player.dialog.tabs()[0]):
        tab.run()
        player.move((0, 0))
        yield f"{name} {index}"
    player.key("Esc")


def dialogs(player, **keys):
    for name, key in keys.items():
        player.key(key)
        yield name
        player.key("Esc")


def tour(player):
    """Yields a name once each is on the screen."""
    player.stage.settings[ANIMATION] = "off"
    for name in _stops(player):
        player.think()
        yield name


def _stops(player):
    def show(screen, number=None):
        player.stage.show(screen, number and player.stage.catalogue[screen].numbered(number))
        player.think()
        return screen

    yield show("home")
    yield from dialogs(player, calendar="C", open_file="Ctrl+O")
    player.key("F4")
    yield from tabs(player, "settings")
    yield show("guide")
    player.stage.show("puzzle", puzzle(PuzzleSet.LESSONS, 6))
    yield "a lesson"
    player.stage.show("puzzle", puzzle(PuzzleSet.EXPERT, 1))
    player.key("Right")
    yield "puzzle"
    for pin in player.position.tops[:3]:
        player.scene.mark(pin)
    yield "pins"
    for step in ("clue", "need", "move"):
        player.key("H")
        yield step
    yield from dialogs(player, map="M", puzzle_statistics="F3", puzzle_number="Ctrl+D")
    play_out(player)
    yield "dead end"
    player.key("Enter")
    yield "why"
    player.stage.show("puzzle", puzzle(PuzzleSet.EXPERT, 614))
    for move in ("3S>9S", "6H>JH", "KH>6H"):
        player.playthrough.take(Move.parse(move))
    player.key("H")
    yield "reason"
    player.stage.show("puzzle", puzzle_of_the_day(PuzzleSet.MEDIUM, date.today()))
    for move in solve_puzzle(player.position).line:
        player.playthrough.take(move)
    yield "solved"
    for grade in (PuzzleSet.HARD, PuzzleSet.EXPERT):
        player.stage.show("puzzle", puzzle_of_the_day(grade, date.today()))
        for move in solve_puzzle(player.position).line:
            player.playthrough.take(move)
    yield "the day"
    player.stage.show("puzzle", Puzzle(distinct_cards("3C 5D 9C JH 3H"), PuzzleSet.PASTED))
    yield "pasted"
    show("classic", 288)
    player.key("H", "G")
    yield "classic"
    player.key("G")
    yield from dialogs(player, menu="Esc", number="Ctrl+D")
    player.key("F1")
    yield from tabs(player, "help")
    play_out(player)
    yield "result"
    player.key("R")
    yield "review"
    player.key("S")
    player.worker.work()
    player.tick()
    player.key("Space")
    yield "show me"
    yield from dialogs(player, statistics="F3")
    yield show("sweepers")
    player.hold("JH")
    yield "sweepers chosen"
    show("open-5", 3)
    player.key("K", "H")
    yield "short deck"
    yield from dialogs(player, sizes="N", size_statistics="F3")
    while player.position.score > 11:
        player.key("H")
        player.think()
    player.key("H")
    player.think()
    player.key("H")
    yield "close up"
    play_out(player)
    if not player.position.is_won:
        player.key("R")
    yield "open's review"
    show("revenge", 1)
    player.key("K", "Right")
    yield "revenge"
    yield from dialogs(player, new_game="N")
    player.key("F1")
    yield from tabs(player, "open help")
    show("freecell", 1)
    player.key("H")
    yield "freecell"
    yield from dialogs(player, export="Ctrl+E", wins="F3", freecell_menu="Esc")
    player.key("F1")
    yield from tabs(player, "freecell help")
    play_out(player)
    yield "lost"
    yield show("deck", 1)
    yield from dialogs(player, grid="U")
    yield show("deal", 1)
    player.key("End", "P", "F")
    yield "dealt"
    yield from dialogs(player, rounds="R", new_deal="N", boards="B", deal_help="F1")
    player.key("B", "Enter")
    yield "board"
    yield from dialogs(player, go_to_a_board="G")
