"""The New game dialog."""

from collections.abc import Callable
from datetime import date
from functools import partial

from engine.deck import CardOrder
from engine.solving import first_winnable_order
from game.solitaire.kind import AnyKind
from game.solitaire.numbers import order_of_the_day, random_number, random_order
from game.solving.questions import Question
from game.ui.actions import Action
from game.ui.dates import date_name
from game.ui.dialog import Dialog
from game.ui.geometry import rows
from game.ui.host import Host
from game.ui.offers import Offer
from game.ui.widgets import Widget
from game.words import tr

_ROW_HEIGHT = 68
# One Classic deal in eight can be won, so among this many there is always one.
_DEALS_TO_TRY = 300


class NewGame(Dialog):
    def __init__(
        self, host: Host, kind: AnyKind, start: Callable[[CardOrder], object], by_number: Action
    ) -> None:
        super().__init__(host, tr("New game"))
        self._kind = kind
        self._start = start
        self._by_number = by_number
        self._daily = order_of_the_day(date.today())

    def body_size(self) -> tuple[float, float]:
        return 440, len(self._offers()) * _ROW_HEIGHT - 8

    def body_widgets(self) -> list[Widget]:
        offers = self._offers()
        rects = rows(self.body, len(offers), self.theme.px(_ROW_HEIGHT))
        for rect in rects:
            rect.height -= self.theme.space
        return [
            Offer(rect, action._replace(about=about))
            for rect, (action, about) in zip(rects, offers, strict=True)
        ]

    def _offers(self) -> list[tuple[Action, str]]:
        any_deal = Action(
            tr("Any deal"), lambda: self._start(random_order()), ("Enter", "N", "Ctrl+N")
        )
        daily = Action(tr("Deal of the day"), partial(self._start, self._daily), ("D",))
        return [
            (any_deal, tr("One of a million, at random")),
            *([self._winnable_offer()] if self._kind.solve else []),
            (daily, tr("{date}: the same for everyone", date=date_name(date.today()))),
            (self.closing(self._by_number), tr("To play one again, or one that was shared")),
        ]

    def _winnable_offer(self) -> tuple[Action, str]:
        is_looking = self.host.answers.is_awaited
        about = tr("Looking for one…") if is_looking else tr("Checked by the solver")
        return Action(tr("A deal that can be won"), self._find_winnable, ("W",)), about

    def _find_winnable(self) -> None:
        numbers = tuple(random_number() for _ in range(_DEALS_TO_TRY))
        search = Question(first_winnable_order, (self._kind.solve, self._kind.start, numbers))
        self.host.ask(search, self._found)

    def _found(self, order: CardOrder | None) -> None:
        if order:
            self._start(order)
        else:
            self.close()
            self.host.status.refuse(tr("The solver found no such deal"))
