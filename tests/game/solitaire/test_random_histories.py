"""Random histories of play, held against a plain model of the rule, the streaks and the clocks."""

import random
from collections import defaultdict
from functools import cache

import pytest

from engine.solving import carry_on
from game.catalogue import CATALOGUE
from game.scenes.puzzles.stars import Stars
from game.storage import statistics
from game.storage.settings import SHOW_VERDICT
from game.storage.store import Store
from tests import saving

GAMES = ("classic", "open-5", "freecell", "puzzle")


@cache
def line_from(solve, position):
    return solve(position, carry_on).line


class Cards:
    """One deal of one solitaire, and the game of it that is open."""

    def __init__(self):
        self.tries = self.seconds = 0
        self.helped, self.game = False, None


class Game:
    def __init__(self):
        self.tries = self.seconds = self.order = 0
        self.has_chosen = self.is_back = self.is_clean = False
        self.result = self.moves = self.time = None


class Model:
    """One solitaire's records, kept up to date by hand."""

    def __init__(self, name):
        self.name, self.win = name, 0 if name == "freecell" else 1
        self.cards, self.games, self.turns = defaultdict(Cards), [], 0

    def open(self, number, is_new):
        self.deal = self.cards[number]
        if is_new or not self.deal.game:
            self.deal.game = Game()
            self.games.append(self.deal.game)
        self.game = self.deal.game

    @property
    def is_settled(self):
        result = self.game.result
        return result == self.win or (result is not None and self.name == "classic")

    def next_try(self):
        self.game.tries = self.deal.tries = self.deal.tries + 1

    def begin(self):
        if not self.game.tries:
            self.next_try()

    def stamp(self):
        self.game.order = self.turns = self.turns + 1

    def move(self, is_a_choice):
        self.game.is_back = False
        self.stamp()
        if is_a_choice:
            self.game.has_chosen = True
            self.begin()

    def help(self):
        self.deal.helped = True
        self.begin()

    def go_back(self):
        game = self.game
        is_a_try = game.has_chosen or game.result is not None
        if is_a_try and not game.is_back and self.name != "freecell":
            self.next_try()
        game.result, game.is_back = None, True

    def spend(self, seconds):
        self.game.seconds += seconds
        self.deal.seconds += seconds

    def end(self, result, moves):
        self.begin()
        self.stamp()
        game = self.game
        game.result, game.moves, game.time, game.is_clean = result, moves, self.clock, self.is_clean

    @property
    def clock(self):
        return (self.deal if self.name == "puzzle" else self.game).seconds

    @property
    def is_clean(self):
        return (self.game.tries or self.deal.tries + 1) == 1 and not self.deal.helped

    def figures(self):
        played = sorted((game for game in self.games if game.order), key=lambda game: game.order)
        ended = [game for game in played if game.result is not None]
        stars = [game for game in ended if game.is_clean and game.result == self.win]
        counted = [g for g in played if g in ended or (g.has_chosen and g is not played[-1])]
        runs = "".join("W" if game in stars else " " for game in counted).split(" ")
        return {
            "results": sorted(game.result for game in ended),
            "clean": sorted(game.result for game in ended if game.is_clean),
            "unfinished": len(played) - len(ended),
            "clean_run": (len(runs[-1]), max(map(len, runs))),
            "best_time": min((game.time for game in stars if game.time), default=None),
            "fewest_moves": min((game.moves for game in stars), default=None),
            "seconds": sum(game.seconds for game in self.games),
        }


def figures(store, name):
    found = saving.summary(store, name)._asdict()
    found |= {key: sorted(found[key].elements()) for key in ("results", "clean")}
    return {key: found[key] for key in Model(name).figures()}


def everything(store):
    days = store.query("SELECT day FROM days")
    listed = [
        [each.standing for each in statistics.recent(saving.records(store, g))] for g in GAMES
    ]
    return [saving.summary(store, name) for name in GAMES], Stars.of(store), listed, days


def moves_in_all(position, cursor):
    """Count a won game's moves by playing its last cards home."""
    while not position.is_over and hasattr(position, "moves_home"):
        position, cursor = position.after(position.moves_home()[0]), cursor + 1
    return cursor


def play_a_little(chance, store, model):
    solitaire, number = CATALOGUE[model.name], chance.randint(1, 4)
    play = solitaire.playthrough(store, solitaire.numbered(number))
    model.open(number, is_new=play.is_new and bool(model.cards[number].game))
    play.make_latest()

    def think():
        is_running = model.name == "puzzle" or play.history.moves_chosen
        if is_running and play.result is None and not play.position.is_over:
            model.spend(seconds := chance.randint(1, 4))
            play.pass_time(seconds)

    def take(steps):
        for step in steps:
            if play.result is None:
                think()
                model.move(len(play.position.legal_moves()) > 1)
                play.take(step)
                if play.result is not None:
                    model.end(play.result, moves_in_all(play.position, play.history.cursor))

    for what in chance.choices(
        ["help", "undo", "waver", "restart", "move", "win", "lose"], [1, 2, 2, 1, 3, 4, 2], k=3
    ):
        think()
        if what == "help":
            play.note_help()
            model.help()
        elif what == "undo" and play.history.can_undo and not model.is_settled:
            play.undo()
            model.go_back()
            take(play.position.legal_moves()[:1])
        elif what == "waver" and play.history.can_undo and play.result is None:
            play.undo()
            model.go_back()
            play.redo()
            take(play.position.legal_moves()[:1])
            if play.result is None:
                play.undo()
                model.go_back()
                take(play.position.legal_moves()[:1])
        elif what == "restart" and play.history.can_undo and play.result is None:
            play.rewind()
            model.go_back()
            take(play.position.legal_moves()[-1:])
        elif what == "win":
            take(line_from(solitaire.solve, play.position))
        elif what in ("move", "lose"):
            for _ in range(1 if what == "move" or model.name == "freecell" else 104):
                take(play.position.legal_moves()[:1])
        if play.result is None:
            assert (play.standing.is_clean, play.seconds) == (model.is_clean, model.clock)
            assert play.standing.tries == (model.game.tries or model.deal.tries + 1)
        else:
            assert (play.standing.is_clean, play.seconds) == (model.game.is_clean, model.game.time)
    play.save_time()


SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 16))]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_histories_count_as_the_model_says(tmp_path, monkeypatch, seed):
    chance, now = random.Random(seed), [1_900_000_000]
    monkeypatch.setattr("time.time", lambda: now[0])
    models = {name: Model(name) for name in GAMES}
    store, other = Store(tmp_path / "here"), Store(tmp_path / "there")
    killed = []
    for _ in range(40):
        now[0] += 60
        model = models[chance.choice(GAMES)]
        play_a_little(chance, store, model)
        assert figures(store, model.name) == model.figures()

        before = everything(store)
        match chance.choice(["open", "quit", "kill", "setting", "midnight", "merge"]):
            case "open":
                solitaire = CATALOGUE[chance.choice(GAMES)]
                for game in saving.recent(store, solitaire.id)[-2:]:
                    solitaire.resume(store, store.load(game.id)).make_latest()
            case "quit":
                store.close()
                store = Store(store.file.path.parent)
            case "kill":
                killed.append(store)
                store = Store(store.file.path.parent)
            case "setting":
                store.settings.toggle(SHOW_VERDICT)
            case "midnight":
                now[0] += 86_400
            case "merge":
                saving.carry(store, other)
                assert not any(saving.carry(store, other)) and not any(saving.carry(other, store))
                store, other = other, store
        assert everything(store) == before
    for each in (store, other, *killed):
        each.close()
