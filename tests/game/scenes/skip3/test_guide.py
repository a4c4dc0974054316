import pytest

from game.scenes.row.entries import AUTO_DEAL, AUTO_FORCED


@pytest.fixture
def at_the_choice(start):
    player = start()
    player.stage.settings[AUTO_DEAL], player.stage.settings[AUTO_FORCED] = False, True
    player.press("Learn to play")
    for title, card, onto in (
        ("The goal: fewer piles than the house", "3H", "JH"),
        ("Three places to the left", "3H", "3C"),
        ("Your turn", "9D", "9C"),
        ("A chain", "9D", "5D"),
    ):
        player.settle()
        assert title in player.texts
        player.drag(card, onto)
    player.settle()
    assert len(player.position.legal_moves()) == 2
    return player


def test_the_guided_game_is_won_and_leads_to_the_puzzles(at_the_choice):
    player = at_the_choice
    player.drag("9H", "KH")
    player.play_first_move()
    player.play_first_move()
    assert "One pile: you won!" in player.texts
    assert player.scene.result().actions[0].label == "Play the house"
    player.press("On to the lessons")
    assert player.scene.heading() == "Lesson 1 of 12"
    player.key("F2")
    assert player.widget("Next lesson")


def test_the_wrong_way_leads_back_to_the_choice(at_the_choice):
    player, choice = at_the_choice, at_the_choice.position
    player.drag("9H", "3H")
    player.play_first_move()
    player.press("Back to the choice")
    assert player.position == choice


def test_it_can_be_skipped_and_replayed_from_help(start):
    player = start()
    player.key("Enter")
    player.press("Skip the guide")
    assert player.widget("Next lesson")
    player.press("Help")
    player.press("Guided game")
    assert player.scene.heading() == "Guided game"
