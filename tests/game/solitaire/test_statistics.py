"""The figures and the histogram, from games with known results."""

import pytest

from engine.deck import CardOrder
from game.storage import statistics
from game.storage.rows import SavedGame
from tests.tour import play_out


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
        "Unfinished": "1",
        "Clean": "3",
        "Best clean": "1",
        "Average": "5.0",
        "Day in a row": "1",
    }


def test_freecell_counts_wins_and_streaks(statistics_of):
    assert statistics_of("freecell", [0, 0, 0, None, 0, 30, 0, 0]).figures() == {
        "Played": "8",
        "Wins": "6",
        "Clean wins": "6",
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


def test_the_last_bar_counts_every_longer_row(statistics_of):
    dialog = statistics_of("open", [1, 14, 15, 30])
    bars = dialog.histogram(dialog.summary.results)
    assert {name: count for name, count in bars.items() if count} == {"1": 1, "14": 1, "15+": 2}


def test_it_opens_on_the_size_last_played_with_all_its_results_together(start):
    for game, is_helped in (("relaxed", False), ("open-5", False), ("open-5", True)):
        player = start(game, 1 + is_helped)
        if is_helped:
            player.playthrough.note_help()
        play_out(player)
    player.key("F2", "F3")
    for _ in range(2):
        _, kinds = player.dialog.tabs()
        assert [(each.label, each.checked) for each in kinds] == [
            ("20 cards", True),
            ("Relaxed", False),
        ]
        assert [player.dialog.figures()[name] for name in ("Finished", "Clean")] == ["2", "1"]
        player.press("FreeCell")
        player.press("Skip-3 Open")


def test_a_helped_win_ends_the_streak_of_wins_on_ones_own(start):
    store = start("freecell", 1).stage.store
    for number, helped in enumerate([False, False, True, False], start=2):
        saved = SavedGame.new("freecell", CardOrder.shuffled(number))
        saved.result, saved.helped = 0, helped
        store.save(saved)
    assert statistics.summary(store, "freecell", win=0).wins[:3] == (4, 1, 2)
