from engine.skip3.puzzles.solver import solve_puzzle
from game.scenes.puzzles.collection import puzzle


def lead(player):
    player.stage.show("home")
    player.think()
    return player.scene.table_widgets()[0].action.label


def solve(player):
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)


def test_home_leads_with_the_one_thing_to_do_next(start):
    player = start("home")
    assert lead(player) == "Learn to play"
    player.stage.show("puzzle")
    solve(player)
    assert lead(player) == "Next lesson"
    player.stage.show("puzzle", puzzle(1, 1))
    solve(player)
    assert lead(player) == "Today's puzzle"
    player.key("Enter")
    player.scene.propose(solve_puzzle(player.position).line[0])
    assert lead(player) == "Continue"
    player.key("Enter")
    solve(player)
    assert lead(player) == "Next puzzle"
    player.key("Enter")
    player.think()
    assert player.scene.heading() == "Easy, puzzle 2"


def test_every_screen_keeps_its_digit(start):
    player, screens = start("home"), []
    for digit in "123456":
        player.key("F2", digit)
        screens.append(player.scene.screen)
    assert screens == ["classic", "open", "puzzle", "deal", "deck", "freecell"]
