"""The New game dialog."""

from collections.abc import Callable
from datetime import date
from functools import partial

from engine.deck import CardOrder
from engine.solving import first_winnable_order
from game.dialogs.deal_number import deal_number_action
from game.solitaire.deals import random_number, random_order
from game.solitaire.declaration import AnySolitaire
from game.solitaire.variant_tabs import variant_tabs
from game.solving.worker import Question
from game.ui.actions import Action
from game.ui.dialog import Dialog
from game.ui.drawing.geometry import grid, split_top
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.widgets.buttons import Offer, Widget
from game.words import date_name, tr, tr_phrase

_WIDTH = 520
_ROW_HEIGHT = 70
# One Classic deal in eight can be won, so this many all but surely include a winnable one.
_DEALS_TO_TRY = 300


class NewGame(Dialog):
    """A dialog for choosing the next deal and, if the game has several, the rule variant."""

    def __init__(
        self,
        host: Host,
        solitaire: AnySolitaire,
        start: Callable[[CardOrder | None, str], object],
        number: int | None,
    ) -> None:
        """`start` is called with the chosen cards and the id of the chosen game.

        The cards are None when the player chooses to continue that game's saved game.
        """
        super().__init__(host, tr("New game"))
        self._solitaire = self._present = solitaire
        self._variants = solitaire.variants(host.catalogue.values())
        self._is_under_way = False
        self._start_game = start
        self._number = number

    def body_size(self) -> tuple[float, float]:
        return _WIDTH, self._rule_height + len(self._offers()) * _ROW_HEIGHT - 8

    def buttons(self) -> list[Action]:
        if not self._variants:
            return []
        is_saved = self._solitaire is not self._present and self._is_under_way
        return [Action(tr("Continue its saved game"), partial(self._start, None), ("C",), is_saved)]

    def tabs(self) -> list[list[Action]]:
        rules, sizes = variant_tabs(self.host, self._solitaire, self._choose)
        rules = [tab._replace(keys=(str(key),)) for key, tab in enumerate(rules, start=1)]
        return list(filter(None, (rules, sizes, self._levels())))

    def body_widgets(self) -> list[Widget]:
        offers = self._offers()
        px = self.theme.px
        area = split_top(self.body, px(self._rule_height))[1]
        rects = grid(area, len(offers), 1, px(_ROW_HEIGHT - 8), px(8))
        return [
            Offer(rect, action._replace(about=about))
            for rect, (action, about) in zip(rects, offers, strict=True)
        ]

    def body_labels(self) -> list[Label]:
        rule = self._rule_of(self._solitaire)
        return [Label(rule, self.body, wraps=True)] if rule else []

    def _levels(self) -> list[Action]:
        """Return a tab for each level of the house, if the game has one."""
        if not (house := self._solitaire.house):
            return []
        settings = self.host.settings
        return [
            Action(
                house.name_of(level),
                partial(settings.__setitem__, house.level, level),
                (str(level),),
                checked=settings[house.level] == level,
            )
            for level in house.level.values
        ]

    def _rule_of(self, solitaire: AnySolitaire) -> str:
        if house := solitaire.house:
            return tr_phrase(house.descriptions[self.host.settings[house.level]])
        return tr_phrase(solitaire.variant.rule) if solitaire.variant else ""

    @property
    def _rule_height(self) -> float:
        """The height of the longest rule on any tab, so that all tabs are the same size."""
        if house := self._solitaire.house:
            rules = map(tr_phrase, house.descriptions.values())
        else:
            rules = map(self._rule_of, self._variants or [self._solitaire])
        return max((self.height_of(rule, _WIDTH) + 10 for rule in rules if rule), default=0)

    def _choose(self, solitaire: AnySolitaire) -> None:
        self._solitaire = solitaire
        self._is_under_way = self.host.store.is_under_way(solitaire.id)
        self.host.answers.withdraw()

    def _start(self, order: CardOrder | None) -> None:
        self._start_game(order, self._solitaire.id)

    def _offers(self) -> list[tuple[Action, str]]:
        any_deal = Action(
            tr("Any deal"), lambda: self._start(random_order()), ("Enter", "N", "Ctrl+N")
        )
        todays = self._solitaire.deal_of_the_day(date.today())
        daily = Action(tr("Deal of the day"), partial(self._start, todays), ("D",))
        return [
            (any_deal, tr("One of a million, at random")),
            *([self._winnable_offer()] if self._solitaire.solve else []),
            (daily, self._about_the_day()),
            (
                self.closing(deal_number_action(self.host, self._number, self._start)),
                tr("To play one again, or one that was shared"),
            ),
        ]

    def _about_the_day(self) -> str:
        today = date_name(date.today())
        house = self._solitaire.house
        if house:
            level = house.name_of(house.daily_level)
            return tr("{date}: the same for everyone, against {level}", date=today, level=level)
        return tr("{date}: the same for everyone", date=today)

    def _winnable_offer(self) -> tuple[Action, str]:
        is_looking = self.host.answers.is_awaited
        about = tr("Looking for one…") if is_looking else tr("Checked by the solver")
        # Against the house, a game is won without getting down to one pile.
        has_house = self._solitaire.house is not None
        label = tr("A deal that allows one pile") if has_house else tr("A deal that can be won")
        return Action(label, self._find_winnable, ("W",)), about

    def _find_winnable(self) -> None:
        numbers = tuple(random_number() for _ in range(_DEALS_TO_TRY))
        search = Question(
            first_winnable_order, (self._solitaire.solve, self._solitaire.start, numbers)
        )
        self.host.ask(search, self._found)

    def _found(self, order: CardOrder | None) -> None:
        if order:
            self._start(order)
        else:
            self.close()
            self.host.status.refuse(tr("The solver found no such deal"))
