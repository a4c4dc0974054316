import pytest

from engine.deck import LAST_DEAL, CardOrder
from game.storage.settings import (
    ANIMATION,
    FOUR_COLOUR,
    LARGE_PRINT,
    WINDOW_FULL_SCREEN,
    WINDOW_MONITOR,
    StoredState,
)


@pytest.mark.parametrize(("stored", "read"), [("off", "off"), ("warp", "normal"), (3, "normal")])
def test_a_stored_value_that_is_not_a_choice_gives_the_default(opened, stored, read):
    opened().settings[ANIMATION] = stored
    assert opened().settings[ANIMATION] == read


def test_a_first_launch_has_the_ordinary_deck_in_a_window_on_the_main_monitor(opened):
    settings = opened().settings
    assert not any(settings[each] for each in (LARGE_PRINT, FOUR_COLOUR, WINDOW_FULL_SCREEN))
    assert settings[WINDOW_MONITOR] == 0


def test_a_stored_order_has_the_number_of_a_real_deal_or_none():
    def read(number):
        state = StoredState({"cards": CardOrder.shuffled(1).to_text(), "deal": number})
        return state.card_order("cards", "deal").number

    assert [read(number) for number in (None, 1, LAST_DEAL)] == [None, 1, LAST_DEAL]
    for number in (0, LAST_DEAL + 1):
        with pytest.raises(ValueError, match="out of range"):
            read(number)
