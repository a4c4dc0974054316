"""The figures and the histogram, from games with known results."""

import pytest

from engine.deck import CardOrder
from game.storage import statistics
from game.storage.rows import SavedGame


@pytest.fixture
def statistics_of(start):
    """Opens Statistics after games with these results. None is a game that was left."""

    def statistics_of(game, results):
        player = start(game, 1)
        for number, result in enumerate(results, start=2):
            saved = SavedGame.new(game, CardOrder.shuffled(number))
            saved.moves, saved.has_chosen, saved.result = 1, True, result
            saved.steps = " ".join(["1h"] * (50 + number))
            # The first was stored before there was a clock.
            saved.seconds = 60.0 + number if number > 2 else None
            player.stage.store.save(saved)
        player.key("F3")
        return player.dialog

    return statistics_of


def test_the_figures(statistics_of):
    assert statistics_of("open", [1, None, 4, 10]).figures() == {
        "Finished": "3",
        "Abandoned": "1",
        "Best": "1",
        "Average": "5.0",
        "Day in a row": "1",
    }


def test_freecell_counts_wins_and_streaks(statistics_of):
    assert statistics_of("freecell", [0, 0, 0, None, 0, 30, 0, 0]).figures() == {
        "Played": "8",
        "Wins": "6",
        "Lost": "2",
        "Win rate": "75%",
        "Win streak": "2",
        "Best streak": "3",
        "Best time": "1:03",
        "Fewest moves": "52",
        "Day in a row": "1",
    }


def test_with_no_games_there_is_nothing_to_average(statistics_of):
    figures = statistics_of("freecell", []).figures()
    assert [figures[name] for name in ("Wins", "Best time", "Win rate")] == [*"0––"]


def test_a_result_at_the_edge_of_a_bar_is_counted_in_it(statistics_of):
    histogram = statistics_of("freecell", [0, 1, 13, 14, 14, 26, 40, 52]).histogram()
    assert histogram == {"Won": 1, "1–13": 2, "14–26": 3, "27–39": 0, "40+": 2}


def test_a_helped_win_ends_the_streak_of_wins_on_ones_own(start):
    store = start("freecell", 1).stage.store
    for number, helped in enumerate([False, False, True, False], start=2):
        saved = SavedGame.new("freecell", CardOrder.shuffled(number), helped)
        saved.result = 0
        store.save(saved)
    assert statistics.summary(store, "freecell", False, 0).wins[:3] == (3, 1, 2)
