import pytest

from game.storage.settings import ANIMATION


@pytest.mark.parametrize(("stored", "read"), [("off", "off"), ("warp", "normal"), (3, "normal")])
def test_a_stored_value_that_is_not_a_choice_gives_the_default(opened, stored, read):
    opened().settings[ANIMATION] = stored
    assert opened().settings[ANIMATION] == read
