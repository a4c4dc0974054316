"""The home screen: a tile for each game."""

from functools import partial

from pygame import Rect

from engine.deck import CardOrder
from engine.deckfile import DeckFile
from game.dialogs.openers import open_deck_action
from game.scenes.home.tiles import TileButton
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import columns, placed_rect, split_top
from game.ui.host import Host
from game.ui.pages import Page
from game.ui.scene import Scene
from game.ui.theme import ACCENT, MUTED, TEXT, Type
from game.ui.widgets import Widget
from game.words import tr, worded


class HomeScene(Scene):
    def __init__(self, host: Host, screen: str, order: CardOrder | None) -> None:
        self.host = host
        self.screen = screen
        tiles = {entry.id: entry.tile for entry in host.catalogue.values() if entry.tile}
        self._tiles = dict(sorted(tiles.items(), key=lambda item: not item[1].is_main))
        self._under_way = set(filter(host.store.is_under_way, tiles))

    def toolbar(self) -> list[Action]:
        return [action for action in self.host.general_actions() if action.enabled]

    def table_widgets(self) -> list[Widget]:
        gap, area = 2 * self.host.theme.space, self._areas()[1]
        above, below = split_top(area, round(area.height * 0.52), gap)
        main = sum(tile.is_main for tile in self._tiles.values())
        rects = columns(above, main, gap) + columns(below, len(self._tiles) - main, gap)
        look, tiles = CardLook.chosen(self.host.settings), self._tiles.items()
        return [
            TileButton(rect, action, tile, look, screen in self._under_way)
            for rect, action, (screen, tile) in zip(rects, self._game_actions(), tiles, strict=True)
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
        return [*self._game_actions(), open_deck_action(self.host)]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        self.host.show("deck")
        return self.host.scene.use_deck(deck, name)

    def help_pages(self) -> list[Page]:
        from game.scenes.skip3.help import pages

        return pages()

    def prompt(self) -> str:
        return tr("Choose a game. New to Skip-3? F1 shows the one rule")

    def heading(self) -> str:
        return ""

    def caption(self) -> str:
        return "Skip-3"

    def _game_actions(self) -> list[Action]:
        return [
            Action(
                worded(self.host.catalogue[screen].title),
                partial(self.host.show, screen),
                (str(key),),
            )
            for key, screen in enumerate(self._tiles, start=1)
        ]

    def _areas(self) -> tuple[Rect, Rect]:
        theme = self.host.theme
        size = (min(theme.table.width, theme.px(1060)), min(theme.table.height, theme.px(680)))
        return split_top(placed_rect(size, center=theme.table.center), theme.px(88))
