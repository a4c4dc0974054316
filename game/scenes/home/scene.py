"""The home screen: what to do next, the day's games, and a tile for each game."""

from datetime import date
from functools import partial

from pygame import Rect

from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from game.dialogs.files import open_file_action
from game.dialogs.importing import show_on_deck_screen
from game.dialogs.preferences import settings_action
from game.scenes.home.tiles import TileButton
from game.scenes.home.today import Today
from game.scenes.skip3.entries import KNOWS_THE_RULE
from game.scenes.skip3.help import pages
from game.solitaire.statistics.dialog import statistics_action
from game.solving.worker import AnyQuestion
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, grid, placed_rect, split_left, split_top
from game.ui.host import Host
from game.ui.pages import Page
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, MUTED, TEXT
from game.ui.widgets.buttons import Offer, Widget
from game.words import tr, worded


class HomeScene(Scene):
    has_cards = False

    def __init__(self, host: Host, screen: str, order: CardOrder | None) -> None:
        self.host = host
        self.screen = screen
        tiles = {entry.id: entry.tile for entry in host.catalogue.values() if entry.tile}
        self._tiles = dict(sorted(tiles.items(), key=lambda item: not item[1].is_main))
        self._today = Today(host)

    def advance(self, elapsed: Elapsed) -> Activity:
        if is_a_new_day := self._today.day != date.today():
            self._today = Today(self.host)
        return Activity.CHANGED.when(is_a_new_day)

    def questions(self) -> list[AnyQuestion]:
        return self._today.questions()

    def toolbar(self) -> list[Action]:
        return [statistics_action(self.host), settings_action(self.host)]

    def table_widgets(self) -> list[Widget]:
        (lead, *others), (offers, rects) = self._today.suggestions(), self._places()
        look = CardLook.chosen(self.host.settings)
        tiles = zip(rects, self._game_actions(), self._tiles.items(), strict=True)
        return [
            Offer(offers[0], lead, is_primary=True),
            *map(Offer, offers[1:], others),
            *(
                TileButton(rect, action, tile, look, screen in self._today.under_way)
                for rect, action, (screen, tile) in tiles
            ),
        ]

    def least_height(self, theme: Theme) -> int:
        if across := _tiles_across(theme):
            return theme.px(244 + -(-len(self._tiles) // across) * 212)
        return theme.px(540)

    def draw_table(self, canvas: Canvas) -> None:
        banner, theme = self._areas()[0], canvas.theme
        width = theme.measure("Skip-3", Type.TITLE)
        left = (banner.centerx - width // 2, banner.centery - theme.px(6))
        name = canvas.text("Skip-", Type.TITLE, TEXT, midleft=left)
        name.union_ip(canvas.text("3", Type.TITLE, ACCENT, topleft=name.topright))
        beside = name.inflate(6 * theme.space, 0).move(0, theme.px(4))
        canvas.text("♠ ♥", Type.HEADING, MUTED, midright=beside.midleft)
        canvas.text("♦ ♣", Type.HEADING, MUTED, midleft=beside.midright)

    def menu(self) -> list[Action]:
        return [*self._game_actions(), open_file_action(self.host)]

    def use_deck(self, deck: DeckFile, name: str) -> str:
        return show_on_deck_screen(self.host, deck, name)

    def help_pages(self) -> list[Page]:

        return pages(self.host)

    def prompt(self) -> str:
        if self.host.settings[KNOWS_THE_RULE]:
            return tr("Choose a game")
        return tr("New to Skip-3? The guided game shows the one rule")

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
        """Return the area for the title and the area below it."""
        theme = self.host.theme
        tallest = theme.px(1100 if _tiles_across(theme) else 680)
        size = (min(theme.table.width, theme.px(1060)), min(theme.table.height, tallest))
        return split_top(placed_rect(size, center=theme.table.center), theme.px(70))

    def _places(self) -> tuple[list[Rect], list[Rect]]:
        """Return the rectangles of the suggestion buttons and the rectangles of the game tiles."""
        theme, area, count = self.host.theme, self._areas()[1], len(self._tiles)
        gap, offer = theme.px(12), theme.px(74)
        if across := _tiles_across(theme):
            strip, area = split_top(area, 2 * offer + gap, gap)
            height = (area.height + gap) // -(-count // across) - gap
            return grid(strip, 4, 2, offer, gap), grid(area, count, across, height, gap)
        strip, area = split_top(area, offer, gap)
        first, rest = split_left(strip, columns(strip, 3, gap)[0].width, gap)
        above, below = split_top(area, round(area.height * 0.52), gap)
        main = sum(tile.is_main for tile in self._tiles.values())
        tiles = columns(above, main, gap) + columns(below, count - main, gap)
        return [first, *columns(rest, 3, gap)], tiles


def _tiles_across(theme: Theme) -> int:
    """Return the number of tiles per row in a narrow window, or 0 in a wide one.

    A wide window has the main games in one row and all the others in a second.
    """
    return 0 if theme.size[0] >= theme.px(860) else 2
