"""The home screen: a suggested next step, and a tile for each game."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.deck_text.files import DeckFile
from game.dialogs.importing import show_on_deck_screen
from game.scenes.home.tiles import TileButton, TileFace, blurb_height
from game.scenes.home.today import Today
from game.solving.worker import AnyQuestion
from game.storage.settings import SHORTCUT_WAS_OFFERED
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import columns, placed_rect, split_bottom, split_top
from game.ui.host import Host, ListedScene, Start
from game.ui.pages import Page
from game.ui.scene import Activity, Elapsed
from game.ui.theme.measures import BUTTON_HEIGHT, Theme, Type
from game.ui.theme.palette import ACCENT, TEXT
from game.ui.widgets.buttons import Button, Offer, Widget
from game.words import tr, tr_phrase
from sprites.cache import cached

_WIDTH = 1000
_TITLE = 70
_LEAD = 76
_TILES = 470
_GAP = 16
_SHORT_LEAD = 58
_SHORT_GAP = 8
# The title is left out rather than make the two lines of tiles lower than this.
_LOW_TILES = 420
_ACROSS = 3
_UPPER_SHARE = 0.58


class _Parts(NamedTuple):
    title: Rect
    """Empty if there is no room for the title."""
    lead: Rect
    tiles: list[Rect]


class HomeScene(ListedScene):
    has_cards = False

    def __init__(self, host: Host, screen: str, start: Start) -> None:
        super().__init__(host, screen, start)
        self._tiles = {entry.id: entry.tile for entry in host.catalogue.values() if entry.tile}
        self._today = Today(host)
        self._opens = {screen: self._today.behind_tile(screen) for screen in self._tiles}
        # At launch, when nothing has been drawn yet, the tiles' pictures wait for the second frame.
        # That shows the first one 15 ms sooner.
        self._frames_to_pictures = 0 if cached.bytes_held else 2
        self._offer = self._use_up_the_offer_of_a_shortcut()

    def advance(self, elapsed: Elapsed) -> Activity:
        if self._frames_to_pictures:
            self._frames_to_pictures -= 1
            return Activity.WAITING
        if is_a_new_day := self._today.day != date.today():
            self._today = Today(self.host)
        return Activity.CHANGED.when(is_a_new_day)

    def questions(self) -> list[AnyQuestion]:
        return self._today.questions

    def toolbar(self) -> list[Action]:
        general = {action.keys: action for action in self.host.general_actions()}
        return [self._today.calendar(), general[("F3",)], general[("F4",)]]

    def status_actions(self) -> list[Action]:
        def answer(offer: Action) -> None:
            self._offer = []
            offer.run()

        return [offer._replace(run=partial(answer, offer)) for offer in self._offer]

    def table_widgets(self) -> list[Widget]:
        theme = self.host.theme
        today = self._today
        look = None if self._frames_to_pictures else CardLook.chosen(self.host.settings)
        parts = self._parts(theme)
        dailies = today.dailies()
        widgets: list[Widget] = [Offer(parts.lead, today.suggestion(), is_primary=True)]
        blurbs = [tr_phrase(tile.blurb) for tile in self._tiles.values()]
        blurb = blurb_height(theme, parts.tiles[-1], blurbs)
        for index, (screen, tile) in enumerate(self._tiles.items()):
            title = tr_phrase(self.host.catalogue[screen].title)
            rect = parts.tiles[index]
            show = partial(today.open, self._opens[screen])
            action = Action(title, show, (str(index + 1),), about=blurbs[index])
            foot = theme.px(BUTTON_HEIGHT + 4) if index < _ACROSS else 0
            is_under_way = self._opens[screen] in today.under_way
            widgets.append(
                TileButton(rect, action, TileFace(tile, look, blurb, foot, is_under_way))
            )
            if daily := dailies.get(screen):
                place = split_bottom(
                    rect.inflate(-2 * theme.space, -theme.px(12)), foot - theme.px(6)
                )[1]
                widgets.append(Button(place, daily))
        return widgets

    def draw_table(self, canvas: Canvas) -> None:
        banner = self._parts(canvas.theme).title
        theme = canvas.theme
        if not banner:
            return
        width = theme.measure("Skip-3", Type.TITLE)
        left = (banner.centerx - width // 2, banner.centery - theme.px(6))
        name = canvas.text("Skip-", Type.TITLE, TEXT, midleft=left)
        canvas.text("3", Type.TITLE, ACCENT, topleft=name.topright)

    def use_deck(self, deck: DeckFile, name: str) -> str:
        return show_on_deck_screen(self.host, deck, name)

    def help_pages(self) -> list[Page]:
        # Skip-3's pages need its board, which with the rest of the table adds 10 ms to the launch.
        from game.scenes.row.help import pages

        return pages(self.host)

    def prompt(self) -> str:
        if self._offer:
            return tr("Would you like an icon to start Skip-3 with?")
        return self._today.streak.in_words()

    def heading(self) -> str:
        return ""

    def caption(self) -> str:
        return "Skip-3"

    def _use_up_the_offer_of_a_shortcut(self) -> list[Action]:
        """Return the action that adds a shortcut, and record that it is never offered again."""
        if self.host.settings[SHORTCUT_WAS_OFFERED]:
            return []
        self.host.settings[SHORTCUT_WAS_OFFERED] = True
        # Imported here because no later launch needs it.
        from game.dialogs.shortcut import offer_of_a_shortcut

        return offer_of_a_shortcut(self.host)

    def _parts(self, theme: Theme) -> _Parts:
        """Lay Home out to fit the table. The title gives way first, and then the tiles."""
        px = theme.px
        width = min(theme.table.width, theme.px(_WIDTH))
        lead, gap = map(px, (_SHORT_LEAD, _SHORT_GAP) if theme.is_short else (_LEAD, _GAP))
        spare = theme.table.height - lead - 2 * gap
        title = px(_TITLE) if spare >= px(_LOW_TILES + _TITLE) else 0
        tiles = min(px(_TILES), spare - title)
        whole = placed_rect((width, title + lead + tiles + 2 * gap), center=theme.table.center)
        banner, rest = split_top(whole, title)
        offer, rest = split_top(rest, lead, gap)
        lines = split_top(rest, round(tiles * _UPPER_SHARE), gap)
        others = len(self._tiles) - _ACROSS
        return _Parts(
            banner,
            placed_rect((min(width, px(380)), lead), center=offer.center),
            columns(lines[0], _ACROSS, gap) + columns(lines[1], others, gap),
        )
