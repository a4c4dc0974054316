"""The figures and the histogram, from games with known results."""

import pytest

from engine.deck import CardOrder
from game.scenes.skip3.entries import CLASSIC
from tests import saving
from tests.tour import play_out


@pytest.fixture
def statistics_of(start):
    """Opens Statistics after games with these results. None is a game that was left."""

    def statistics_of(game, results):
        player = start(game, 1)
        for number, result in enumerate(results, start=2):
            seconds = 60.0 + number if number > 2 else 0
            saving.keep(player.stage.store, game, result, seconds=seconds, moves=50 + number)
        player.key("F3")
        return player.dialog

    return statistics_of


def test_the_figures(statistics_of):
    assert statistics_of("open", [1, None, 4, 10]).figures() == {
        "Finished": "3",
        "Unfinished": "1",
        "Wins": "1",
        "Win rate": "25%",
        "Clean games": "3",
        "Best clean": "1",
        "Average": "5.0",
        "Time played": "3:12",
        "Day in a row": "1",
    }


def test_freecell_counts_wins_and_streaks(statistics_of):
    assert statistics_of("freecell", [0, 0, 0, None, 0, 30, 0, 0]).figures() == {
        "Played": "8",
        "Wins": "6",
        "Clean wins": "6",
        "Win rate": "75%",
        "Most wins in a row": "3",
        "Clean wins in a row": "2",
        "Most clean wins in a row": "3",
        "Best clean time": "1:03",
        "Fewest moves, clean": "52",
        "Time played": "7:42",
        "Day in a row": "1",
    }


def test_with_no_games_there_is_nothing_to_average(statistics_of):
    figures = statistics_of("freecell", []).figures()
    assert [figures[name] for name in ("Wins", "Best clean time", "Win rate")] == [*"0––"]


def test_the_last_bar_counts_every_longer_row(statistics_of):
    dialog = statistics_of("open", [1, 14, 15, 30])
    bars = dialog.histogram(dialog.summary.results)
    assert {name: count for name, count in bars.items() if count} == {"1": 1, "14": 1, "15+": 2}


def test_it_opens_on_the_size_last_opened_with_all_its_results_together(start):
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
        assert [player.dialog.figures()[name] for name in ("Finished", "Clean games")] == ["2", "1"]
        player.press("FreeCell")
        player.press("Skip-3 Open")


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (700, 1000)])
def test_the_tabs_hold_still_from_page_to_page(start, size):
    player = start("classic", 1, size=size)
    player.key("F3")
    places = set()
    for tab in [each.label for each in player.dialog.tabs()[0]]:
        player.press(tab)
        places.add(player.widget("FreeCell").rect.topleft)
    assert len(places) == 1


def test_the_chart_has_the_games_that_were_left_before_their_cost_was_known(start):
    player = start("home")
    for number in (1, 2):
        saving.advance(CLASSIC.begin(player.stage.store, CardOrder.shuffled(number)), 104)
    player.key("F3")
    assert player.dialog.costs == []
    player.think()
    assert len(player.dialog.costs) == 2
    assert saving.costs(player.stage.store, "classic") == player.dialog.costs
