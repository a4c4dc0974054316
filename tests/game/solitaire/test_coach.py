"""What a coach makes of the solver's answers, and of its failures."""

from game.solving.worker import Reply, Signal
from game.storage.settings import SHOW_VERDICT
from tests.worker import SteppedWorker


class FailingWorker(SteppedWorker):
    def work(self):
        self._question, self._reply = None, Reply(Signal.FAILED)


def test_a_solver_that_fails_proves_nothing(start):
    player = start("open", 1, worker=FailingWorker())
    player.stage.settings[SHOW_VERDICT] = True
    assert player.scene.badge()[0] == "Thinking…"
    player.think()
    assert player.scene.badge()[0] == "Unknown"


def test_a_player_who_keeps_to_the_line_needs_no_new_search(start):
    player = start("open", 1)
    player.stage.settings[SHOW_VERDICT] = True
    player.think()
    player.key("H", "H")
    assert (player.history.cursor, player.scene.badge()[0]) == (1, "Winnable")


def test_par_is_known_at_the_next_launch_without_the_solver(start):
    player = start("classic", 7)
    player.settle()
    player.think()
    assert start("classic").playthrough.par == 3
