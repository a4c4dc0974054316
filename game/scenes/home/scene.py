"""The home screen: a tile for each game."""

from functools import partial

from pygame import Rect

from engine.deckfile import DeckFile
from game.dialogs.help import Page
from game.scenes.base import Scene
from game.scenes.home.tiles import SCREENS, Tile
from game.screens import Screen
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import columns, placed_rect, split_top
from game.ui.theme import ACCENT, MUTED, TEXT, Type
from game.ui.widgets import Widget

_MAIN_TILES = 2


class HomeScene(Scene):
    screen = Screen.HOME

    def enter(self) -> None:
        self._under_way = set(filter(self.app.store.is_under_way, SCREENS))

    def toolbar(self) -> list[Action]:
        return [action for action in self.general_actions() if action.enabled]

    def table_widgets(self) -> list[Widget]:
        gap, tiles = 2 * self.theme.space, self._areas()[1]
        main, others = split_top(tiles, round(tiles.height * 0.52), gap)
        rects = columns(main, _MAIN_TILES, gap) + columns(others, 3, gap)
        return [
            Tile(rect, action, screen, self.look, screen in self._under_way)
            for rect, action, screen in zip(rects, self._game_actions(), SCREENS, strict=True)
        ]

    def draw_table(self, canvas: Canvas) -> None:
        banner, theme = self._areas()[0], canvas.theme
        width = theme.measure("Skip-3", Type.TITLE)
        left = (banner.centerx - width // 2, banner.centery - theme.space)
        name = canvas.text("Skip-", Type.TITLE, TEXT, midleft=left)
        name.union_ip(canvas.text("3", Type.TITLE, ACCENT, topleft=name.topright))
        beside = name.inflate(6 * theme.space, 0).move(0, theme.px(4))
        canvas.text("♠ ♥", Type.HEADING, MUTED, midright=beside.midleft)
        canvas.text("♦ ♣", Type.HEADING, MUTED, midleft=beside.midright)

    def menu(self) -> list[Action]:
        return [*self._game_actions(), self.open_action()]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.app.show(Screen.DECK)
        return self.app.scene.use_deck(deck, name)

    def help_pages(self) -> list[Page]:
        from game.scenes.skip3.help import PAGES

        return PAGES

    def prompt(self) -> str:
        return "Choose a game. New to Skip-3? F1 shows the one rule"

    def heading(self) -> str:
        return ""

    def caption(self) -> str:
        return "Skip-3"

    def _game_actions(self) -> list[Action]:
        return [
            Action(screen.label, partial(self.app.show, screen), (str(key),))
            for key, screen in enumerate(SCREENS, start=1)
        ]

    def _areas(self) -> tuple[Rect, Rect]:
        theme = self.theme
        size = (min(theme.table.width, theme.px(1060)), min(theme.table.height, theme.px(680)))
        return split_top(placed_rect(size, center=theme.table.center), theme.px(88))
