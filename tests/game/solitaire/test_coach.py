"""What a coach makes of the solver's answers, and of its failures."""

import pytest

from engine.skip3.solvers.open_game import solve_open
from engine.solving import Solution, Verdict
from game.solving.worker import Reply, Signal
from game.storage.settings import SHOW_VERDICT
from tests.saving import advance
from tests.worker import SteppedWorker


class FailingWorker(SteppedWorker):
    def work(self):
        self._question, self._reply = None, Reply(Signal.FAILED)


def test_a_solver_that_fails_proves_nothing(start):
    player = start("open", 1, worker=FailingWorker())
    player.stage.settings[SHOW_VERDICT] = True
    assert player.scene.coach.badge()[0] == "Thinking…"
    player.think()
    assert player.scene.coach.badge()[0] == "Unknown"


def test_a_player_who_keeps_to_the_line_needs_no_new_search(start):
    player = start("open", 1)
    player.stage.settings[SHOW_VERDICT] = True
    player.think()
    player.key("H", "H", "H")
    assert (player.history.cursor, player.scene.coach.badge()[0]) == (1, "Winnable")


def test_par_is_known_at_the_next_launch_without_the_solver(start):
    player = start("classic", 7)
    player.settle()
    player.think()
    assert start("classic").playthrough.par == 3


def lost_after(start, good):
    """A game that keeps to a winning line for `good` moves, and is lost by the next."""
    player = start("open", 1)
    play = player.playthrough
    line = solve_open(play.position).line

    def solve(position, checkpoint):
        if (made := 52 - position.score) <= good:
            return Solution(Verdict.WINNABLE, 1, line[made:])
        return Solution(Verdict.NOT_WINNABLE, position.score, ())

    for move in line[:good]:
        play.take(move)
    advance(play, 3)
    player.scene.coach.solve = solve
    return player, line


@pytest.mark.parametrize(
    ("good", "known"), [(0, []), (5, []), (5, [1, 3]), (5, [4]), (5, [5]), (5, [2, 5, 6, 7, 8])]
)
def test_a_line_starts_at_the_last_winnable_step_whatever_is_known_already(start, good, known):
    player, line = lost_after(start, good)
    coach, found = player.scene.coach, []
    for position in (player.history.positions[cursor] for cursor in known):
        player.stage.answers.remember(coach.solution_of(position), coach.solve(position, None))
    coach.find_line(lambda cursor, solution: found.append((cursor, solution.line)))
    player.think()
    assert found == [(good, line[good:])]


def test_undo_to_winnable_takes_back_only_the_steps_since_the_loss(start):
    player, line = lost_after(start, 5)
    for _ in range(2):
        player.key("U")
        player.think()
    assert player.history.steps == list(line[:5])


def test_each_step_along_a_line_leaves_the_rest_of_it_and_a_step_off_it_nothing(start):
    player = start("open", 1)
    player.think()
    coach, play = player.scene.coach, player.playthrough

    def known():
        return player.stage.answers.answer(coach.solution_of(play.position))

    line = known().line
    for made in (1, 2):
        play.take(line[made - 1])
        assert known().line == line[made:]
    play.take(next(move for move in play.position.legal_moves() if move != line[2]))
    assert known() is None


@pytest.mark.parametrize("key", ["H", "U"])
def test_a_hint_or_a_verdict_is_help(start, key):
    player = start("open", 1)
    player.think()
    assert not player.playthrough.standing.helped
    player.key(key)
    assert player.playthrough.standing.helped
