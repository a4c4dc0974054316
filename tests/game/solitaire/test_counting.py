"""A game is clean if it is the day's first try at those cards, with no hint and no undo."""

import random
from collections import defaultdict
from contextlib import closing
from functools import cache

import pytest

from engine.deck import CardOrder
from engine.skip3.puzzles.solver import solve_puzzle
from engine.skip3.solvers.open_game import solve_open
from engine.solving import carry_on
from game.catalogue import CATALOGUE
from game.scenes.freecell.entries import FREECELL
from game.scenes.puzzles.entries import PUZZLE
from game.storage import statistics
from game.storage.backup import restore
from game.storage.store import Store
from tests.tour import play_out

DAY = 86_400


@cache
def line_from(solve, position):
    return solve(position, carry_on).line


class Model:
    """The rule, for one game's one deal."""

    def __init__(self):
        self.tried_on, self.is_open, self.results = None, False, []

    def open(self):
        if not self.is_open:
            self.is_open, self.is_clean, self.has_chosen = True, True, False
            self.others_tried_on = self.tried_on

    def move(self, day, is_a_choice):
        self.has_chosen |= is_a_choice
        if self.has_chosen:
            self.is_clean &= self.others_tried_on != day
            self.tried_on = day

    def hint(self, day):
        self.is_clean, self.tried_on = False, day

    def go_back(self, is_free):
        self.is_clean &= is_free or not self.has_chosen

    def end(self):
        self.is_open = False
        self.results.append(self.is_clean)


@pytest.mark.parametrize("seed", range(12))
def test_random_histories_count_as_the_rule_says(tmp_path, monkeypatch, seed):
    chance, now, models = random.Random(seed), [1_900_000_000], defaultdict(Model)
    monkeypatch.setattr("time.time", lambda: now[0])
    games = [
        CATALOGUE[each] for each in ("classic", "open-5", "open-7", "skidoo", "freecell", "puzzle")
    ]
    with closing(Store(tmp_path / "a")) as store, closing(Store(tmp_path / "b")) as other:
        for _ in range(90):
            now[0] += chance.choice([60] * 5 + [DAY])
            if chance.random() < 0.2:
                with closing(store.snapshot()) as backup:
                    restore(other, backup)
                store, other = other, store
            game, number, day = chance.choice(games), chance.randint(1, 2), now[0] // DAY
            model, is_free = models[game.id, number], game.counting.going_back_is_free
            play, what = game.playthrough(store, game.numbered(number)), chance.randrange(6)
            play.make_latest()
            model.open()
            if what == 0:
                play.note_help()
                model.hint(day)
            elif what in (1, 2) and play.history.can_undo:
                play.undo() if what == 1 else play.rewind()
                model.go_back(is_free)
            line = line_from(game.solve, play.position) if what > 3 else ()
            for step in line or play.position.legal_moves()[:1]:
                if play.result is None:
                    model.move(day, len(play.position.legal_moves()) > 1)
                play.take(step)
            if play.result is not None:
                model.end()
                if chance.random() < 0.4:
                    now[0] += chance.choice([0, DAY])
                    play.note_help()
                    model.tried_on = now[0] // DAY
        for game in games:
            summary = statistics.summary(store, game.id, game.counting.win)
            ended = [each for number in (1, 2) for each in models[game.id, number].results]
            assert (summary.finished, summary.clean.total()) == (len(ended), sum(ended)), game.id


def win(player, until=0):
    for move in line_from(player.scene.solitaire.solve, player.position):
        if not (until and player.playthrough.result is not None):
            player.playthrough.take(move)


def totals(player, game="freecell"):
    summary = statistics.summary(player.stage.store, game, CATALOGUE[game].counting.win)
    return summary.played, summary.clean.total(), summary.wins.streak


def standing(player):
    return player.scene.badges()[0].text


def test_a_game_that_is_finishing_itself_is_won_and_its_clock_has_stopped(start):
    win(player := start("freecell", 1))
    player.key("Ctrl+Right")
    win(player, until=True)
    game, seconds = player.playthrough, player.playthrough.seconds
    player.wait(0.3)
    assert not player.position.is_over and game.seconds == seconds
    assert totals(start("home")) == (2, 2, 2)
    player.key("Ctrl+Right")
    assert totals(player) == (2, 2, 2)


def test_undo_stays_in_a_game_once_it_has_been_played(start):
    win(player := start("freecell", 1))
    player.key("Ctrl+Right")
    for move in line_from(FREECELL.solve, player.position)[:2]:
        player.playthrough.take(move)
    player.key(*["Ctrl+Z"] * 3)
    assert player.playthrough.number == 2 and player.history.can_redo
    win(player)
    assert totals(player) == (2, 2, 2)


def test_the_cards_of_an_unfinished_game_are_never_counted_twice(start):
    player = start("freecell", 1)
    for elsewhere in ((), ("Ctrl+N",)):
        player.playthrough.take(player.position.legal_moves()[0])
        player.key(*elsewhere, "Ctrl+D")
        player.type("1")
        player.key("Enter")
        assert (player.playthrough.number, player.history.cursor) == (1, 0)
    win(player)
    player.key("Ctrl+Z")
    assert player.position.is_won and totals(player) == (1, 1, 1)


def test_a_blank_deal_on_a_new_computer_displaces_nothing(start, tmp_path, monkeypatch):
    win(old := start("freecell", 1))
    old.key("Ctrl+Right")
    old.playthrough.take(old.position.legal_moves()[0])
    monkeypatch.setenv("SKIP3_DATA_DIR", str(tmp_path / "new"))
    new = start("freecell")
    new.key("Ctrl+N")
    with closing(old.stage.store.snapshot()) as backup:
        restore(new.stage.store, backup)
    assert new.stage.store.latest("freecell").number == 2 and totals(new) == (1, 1, 1)


def test_a_game_that_was_left_ends_the_streak_only_while_it_stays_so(start):
    win(player := start("freecell", 1))
    for number in (2, 3):
        player.stage.show("freecell", CardOrder.shuffled(number))
        player.playthrough.take(line_from(FREECELL.solve, player.position)[0])
    win(player)
    assert totals(player) == (3, 2, 1)
    player.stage.show("freecell", CardOrder.shuffled(2))
    win(player)
    assert totals(player) == (3, 3, 3)


def test_help_survives_a_restore_of_the_same_game_played_further(start, tmp_path):
    here = start("freecell", 1)
    here.playthrough.take(here.position.legal_moves()[0])
    with closing(Store(tmp_path / "there")) as there:
        with closing(here.stage.store.snapshot()) as backup:
            restore(there, backup)
        theirs = FREECELL.playthrough(there, None)
        theirs.take(theirs.position.legal_moves()[0])
        here.playthrough.note_help()
        with closing(there.snapshot()) as backup:
            restore(here.stage.store, backup)
    later = start("freecell")
    assert (later.history.moves_chosen, standing(later)) == (2, "With help")


def test_help_in_a_second_window_counts_in_the_first(start):
    first = start("open-5", 3)
    first.playthrough.take(line_from(solve_open, first.position)[0])
    start("open-5").playthrough.note_help()
    win(first)
    assert standing(first) == "With help" and totals(first, "open-5") == (1, 0, 0)


def test_watching_the_solution_of_yesterdays_dead_end_spoils_today(start):
    play_out(player := start("puzzle", 1))
    player.stage.store.query("UPDATE games SET day = '2020-01-01', tried_on = '2020-01-01'")
    assert PUZZLE.begin(player.stage.store, player.playthrough.deal).is_clean
    start("puzzle").playthrough.note_help()
    win(again := start("puzzle", 1))
    assert again.scene.result().headline == "Solved!"


def test_help_stays_with_its_own_game_and_a_blank_deal_hides_none(start):
    relaxed = start("relaxed", 5)
    relaxed.playthrough.take(relaxed.position.legal_moves()[0])
    player = start("open", 5)
    player.playthrough.note_help()
    player.key("N", "3", "Enter")
    assert player.scene.screen == "relaxed"
    player.key("Ctrl+Z")
    assert (player.scene.screen, standing(player)) == ("open", "With help")
    player.key("N", "3", "C")
    assert (player.playthrough.number, player.history.cursor, standing(player)) == (5, 1, "Clean")


@pytest.mark.parametrize(
    ("game", "costly"), [("open", {"Hint", "Undo", "Restart"}), ("freecell", {"Hint"})]
)
def test_a_control_that_would_end_a_clean_game_says_so_first(start, game, costly):
    player = start(game, 1)
    player.key("K")
    player.playthrough.take(player.position.legal_moves()[0])
    actions = player.scene.toolbar() + player.scene.menu()
    warned = {action.label for action in actions if action.caution}
    assert standing(player) == "Clean" and warned & {"Hint", "Undo", "Restart"} == costly
    assert "Loses the star for a clean game" in player.widget("Hint").tip
    player.key("H")
    player.think()
    assert standing(player) == "With help" and not player.scene.controls.hint()[0].caution


def test_a_puzzle_stops_speaking_of_a_clean_solve_once_that_is_out_of_reach(start):
    player = start("puzzle", 1)
    assert "clean" in player.scene.banner().text
    player.playthrough.take(line_from(solve_puzzle, player.position)[0])
    player.key("Ctrl+Z")
    assert (player.scene.banner().text, standing(player)) == ("", "Another try")
