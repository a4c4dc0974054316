"""Which class shows which screen. Each is imported when first shown, to keep the launch short."""

from typing import TYPE_CHECKING

from engine.deck import CardOrder
from game.scenes.base import Scene
from game.screens import Screen
from game.solitaire.numbers import random_order
from game.solitaire.playthrough import AnyPlay, Play

if TYPE_CHECKING:
    from game.app import App


def make_scene(app: "App", screen: Screen, deal: CardOrder | None) -> Scene:
    if screen is Screen.HOME:
        from game.scenes.home.scene import HomeScene

        return HomeScene(app)
    if screen is Screen.DECK:
        from game.scenes.deck.scene import DeckScene

        return DeckScene(app, deal)
    if screen is Screen.DEAL:
        from game.scenes.bridge.scene import BridgeScene

        return BridgeScene(app, deal)
    play = None if deal else app.store.latest(screen)
    if play is None:
        play = Play.begin(screen, deal or random_order())
        play.helped = app.store.has_seen(screen, play.deal)
    return scene_for(app, play)


def scene_for(app: "App", play: AnyPlay) -> Scene:
    if play.screen is Screen.FREECELL:
        from game.scenes.freecell.scene import FreeCellScene

        return FreeCellScene(app, play)
    from game.scenes.skip3.scene import Skip3Scene

    return Skip3Scene(app, play)
