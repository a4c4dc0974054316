"""The home screen: a suggested next step, tiles for the main games, and buttons for the rest."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.deck_text.files import DeckFile
from game.dialogs.importing import show_on_deck_screen
from game.scenes.home.tiles import TileButton, blurb_height
from game.scenes.home.today import Today
from game.solving.worker import AnyQuestion
from game.table.look import CardLook
from game.ui.actions import Action, Place
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import grid, placed_rect, split_top
from game.ui.host import Host, ListedScene, Start
from game.ui.pages import Page
from game.ui.scene import Activity, Elapsed, Scene
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT, TEXT
from game.ui.widgets.buttons import Offer, Widget, button_row, row_height
from game.words import tr, tr_phrase
from sprites.cache import cached

_WIDTH, _TITLE, _LEAD, _TILE, _GAP = 1000, 76, 80, 250, 18
_SHORT_LEAD, _SHORT_GAP = 62, 10
# The title is left out, and a narrow window's tiles go side by side, rather than make a tile lower.
_LOW_TILE = 190


class _Parts(NamedTuple):
    title: Rect
    """Empty if there is no room for the title."""
    lead: Rect
    tiles: list[Rect]
    dailies: Rect
    others: Rect


class HomeScene(ListedScene):
    has_cards = False

    @classmethod
    def opened(cls, host: Host, screen: str, start: Start) -> Scene:
        return cls(host, screen)

    def __init__(self, host: Host, screen: str) -> None:
        self.host = host
        self.screen = screen
        tiles = {entry.id: entry.tile for entry in host.catalogue.values() if entry.tile}
        self._tiles = dict(sorted(tiles.items(), key=lambda item: not item[1].props))
        self._today = Today(host)
        self._opens = {screen: self._today.behind_tile(screen) for screen in tiles}
        # At launch, when nothing has been drawn yet, the tiles' pictures wait for the second frame.
        # That shows the first one 15 ms sooner.
        self._frames_to_pictures = 0 if cached.bytes_held else 2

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
        """Return the Statistics and Settings actions, which other screens keep in the menu."""
        general = {action.keys: action for action in self.host.general_actions()}
        return [general[(key,)]._replace(place=Place.ANYWHERE) for key in ("F3", "F4")]

    def table_widgets(self) -> list[Widget]:
        theme = self.host.theme
        look = None if self._frames_to_pictures else CardLook.chosen(self.host.settings)
        parts, main = self._parts(theme), self._actions(has_picture=True)
        blurb = blurb_height(theme, parts.tiles[0], [action.about for action in main.values()])
        dailies, others = self._today.dailies(), list(self._actions(has_picture=False).values())
        under_way = [tile for tile, game in self._opens.items() if game in self._today.under_way]
        return [
            Offer(parts.lead, self._today.lead(), is_primary=True),
            *(
                TileButton(rect, action, self._tiles[screen], look, blurb, screen in under_way)
                for rect, (screen, action) in zip(parts.tiles, main.items(), strict=True)
            ),
            *button_row(theme, dailies, width=parts.dailies.width, midtop=parts.dailies.midtop),
            *button_row(theme, others, width=parts.others.width, midtop=parts.others.midtop),
        ]

    def draw_table(self, canvas: Canvas) -> None:
        banner, theme = self._parts(canvas.theme).title, canvas.theme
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
        return self._today.streak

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
                self._label(screen),
                partial(self._today.open, self._opens[screen]),
                (str(key),),
                about=tr_phrase(tile.blurb),
            )
            for key, (screen, tile) in enumerate(self._tiles.items(), start=1)
            if bool(tile.props) == has_picture
        }

    def _label(self, screen: str) -> str:
        is_deck = screen == self.host.deck_screen
        return tr("Shuffle a deck") if is_deck else tr_phrase(self.host.catalogue[screen].title)

    def _parts(self, theme: Theme) -> _Parts:
        """Lay Home out to fit the table. The buttons keep their size, and the tiles give way."""
        px, count = theme.px, len(self._actions(has_picture=True))
        width = min(theme.table.width, px(_WIDTH))
        lead, gap = map(px, (_SHORT_LEAD, _SHORT_GAP) if theme.is_short else (_LEAD, _GAP))
        buttons = (self._today.dailies(), list(self._actions(has_picture=False).values()))
        dailies, others = (row_height(theme, each, width) for each in buttons)
        fixed = lead + dailies + others + 2 * gap
        spare, low, title = theme.table.height - fixed, px(_LOW_TILE) + gap, px(_TITLE) + gap
        down = count if theme.is_narrow and spare >= count * low else 1
        title *= spare >= down * low + title
        tile = min(px(_TILE), (spare - title) // down - gap)
        height = fixed + title + down * (tile + gap)
        banner, rest = split_top(placed_rect((width, height), center=theme.table.center), title)
        offer, rest = split_top(rest, lead, gap)
        tiles, rest = split_top(rest, down * (tile + gap))
        return _Parts(
            banner.inflate(0, -gap).move(0, -gap // 2) if title else banner,
            placed_rect((min(width, px(380)), lead), center=offer.center),
            grid(tiles, count, count // down, tile, gap),
            *split_top(rest, dailies, gap),
        )
