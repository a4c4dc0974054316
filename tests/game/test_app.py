import pygame

from game.screens import Screen


def pixels(player):
    return pygame.image.tobytes(player.app.window.surface, "RGB")


def test_nothing_is_painted_when_idle(start, monkeypatch):
    player = start("open", 1)
    player.settle()
    painted = []
    monkeypatch.setattr(player.app.window, "present", painted.append)
    player.wait(2)
    assert painted == []


def test_painting_only_what_changed_gives_the_whole_picture(start):
    player = start("open", 1)
    player.down("KC")
    for x in range(100, 900, 90):
        player.move((x, 300))
        partial = pixels(player)
        player.app.window.invalidate()
        player.app.frame([pygame.event.Event(pygame.USEREVENT)], 0)
        assert pixels(player) == partial


def test_a_held_key_acts_once(start):
    player = start("open", 1)
    for _ in range(2):
        player.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    assert player.dialog


def test_the_menu_and_the_tiles_work_by_keyboard(start):
    player = start()
    player.key("Tab", "Right", "Enter")
    assert player.scene.screen is Screen.OPEN
    player.key("Esc", "Down", "Right", "Enter")
    assert player.scene.screen is Screen.HOME
    player.key("F1", "Ctrl+Q")
    assert not player.app.running
