"""The home screen: a suggested next step, tiles for the main games, and buttons for the rest."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.deck import CardOrder
from engine.deck_text.files import DeckFile
from game.dialogs.importing import show_on_deck_screen
from game.dialogs.preferences import settings_action
from game.scenes.home.tiles import TileButton
from game.scenes.home.today import Today
from game.scenes.skip3.help import pages
from game.solitaire.statistics.dialog import statistics_action
from game.solving.worker import AnyQuestion
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import grid, placed_rect, split_top
from game.ui.host import Host
from game.ui.pages import Page
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, TEXT
from game.ui.widgets.buttons import ButtonLook, Offer, Widget, button_row, row_height
from game.words import worded

_WIDTH, _TITLE, _LEAD, _TILE, _GAP = 1000, 76, 80, 250, 18


class _Parts(NamedTuple):
    title: Rect
    lead: Rect
    tiles: Rect
    dailies: Rect
    others: Rect


class HomeScene(Scene):
    has_cards = False

    def __init__(self, host: Host, screen: str, order: CardOrder | None) -> None:
        self.host = host
        self.screen = screen
        tiles = {entry.id: entry.tile for entry in host.catalogue.values() if entry.tile}
        self._tiles = dict(sorted(tiles.items(), key=lambda item: not item[1].props))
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
        theme, look = self.host.theme, CardLook.chosen(self.host.settings)
        parts, main = self._parts(theme), self._actions(has_picture=True)
        across, height = (
            (1, theme.px(_TILE)) if theme.is_narrow else (len(main), parts.tiles.height)
        )
        rects = grid(parts.tiles, len(main), across, height, theme.px(_GAP))
        dailies, others = self._today.dailies(), self._actions(has_picture=False).values()
        return [
            Offer(parts.lead, self._today.lead(), is_primary=True),
            *(
                TileButton(rect, action, self._tiles[screen], look, screen in self._today.under_way)
                for rect, (screen, action) in zip(rects, main.items(), strict=True)
            ),
            *button_row(theme, dailies, width=parts.dailies.width, midtop=parts.dailies.midtop),
            *button_row(theme, list(others), ButtonLook.QUIET, midtop=parts.others.midtop),
        ]

    def least_height(self, theme: Theme) -> int:
        return sum(self._heights(theme)) + 4 * theme.px(_GAP)

    def draw_table(self, canvas: Canvas) -> None:
        banner, theme = self._parts(canvas.theme).title, canvas.theme
        width = theme.measure("Skip-3", Type.TITLE)
        left = (banner.centerx - width // 2, banner.centery - theme.px(6))
        name = canvas.text("Skip-", Type.TITLE, TEXT, midleft=left)
        canvas.text("3", Type.TITLE, ACCENT, topleft=name.topright)

    def use_deck(self, deck: DeckFile, name: str) -> str:
        return show_on_deck_screen(self.host, deck, name)

    def help_pages(self) -> list[Page]:

        return pages(self.host)

    def prompt(self) -> str:
        return self._today.streak_in_words()

    def heading(self) -> str:
        return ""

    def caption(self) -> str:
        return "Skip-3"

    def _actions(self, has_picture: bool) -> dict[str, Action]:
        """Return the action that opens each screen, keyed by the screen's id.

        `has_picture` selects either the screens whose tiles have a picture of cards, or the others.
        """
        return {
            screen: Action(
                worded(self.host.catalogue[screen].title),
                partial(self.host.show, screen),
                (str(key),),
                about=worded(tile.blurb),
            )
            for key, (screen, tile) in enumerate(self._tiles.items(), start=1)
            if bool(tile.props) == has_picture
        }

    def _heights(self, theme: Theme) -> list[int]:
        """Return the height of each of the screen's parts, from the top."""
        tiles = len(self._actions(has_picture=True)) if theme.is_narrow else 1
        buttons = (self._today.dailies(), list(self._actions(has_picture=False).values()))
        units = (_TITLE, _LEAD, tiles * (_TILE + _GAP) - _GAP)
        return [*map(theme.px, units), *(row_height(theme, each) for each in buttons)]

    def _parts(self, theme: Theme) -> _Parts:
        width, bands = min(theme.table.width, theme.px(_WIDTH)), []
        rest = placed_rect((width, self.least_height(theme)), center=theme.table.center)
        for height in self._heights(theme):
            band, rest = split_top(rest, height, theme.px(_GAP))
            bands.append(band)
        parts = _Parts(*bands)
        size = (min(width, theme.px(380)), parts.lead.height)
        return parts._replace(lead=placed_rect(size, center=parts.lead.center))
