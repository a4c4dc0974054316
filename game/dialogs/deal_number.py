"""The dialog that asks the player for a deal number, and the action that opens it."""

from collections.abc import Callable

from pygame import Rect

from engine.deck import LAST_DEAL, CardOrder, parse_deal_number
from engine.errors import NotationError
from game.dialogs.form import Form
from game.ui.actions import Action
from game.ui.drawing.geometry import split_top
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED, WARNING
from game.ui.widgets.text_field import Field, TextField
from game.words import tr


class DealNumber(Form):
    def __init__(self, host: Host, number: int | None, chosen: Callable[[int], object]) -> None:
        super().__init__(host, tr("Deal number"))
        self._field = TextField(str(number or ""), tr("For example, 617"))
        self._chosen = chosen
        self._is_refused = False

    def body_size(self) -> tuple[float, float]:
        return 440, 92

    def buttons(self) -> list[Action]:
        return [
            Action(tr("Cancel"), self.close, ("Esc",)),
            Action(tr("Deal"), self._accept, ("Enter",)),
        ]

    def fields(self) -> list[Field]:
        return [Field(self.title, self._parts()[0], self._field)]

    def body_labels(self) -> list[Label]:
        text, ink = tr("The same number gives the same cards, on every screen."), MUTED
        if self._is_refused:
            text = tr("A deal number is a whole number from 1 to {last:,}.", last=LAST_DEAL)
            ink = WARNING
        return [Label(text, self._parts()[1], Type.SMALL, ink, wraps=True)]

    def _parts(self) -> tuple[Rect, Rect]:
        return split_top(self.body, self.theme.px(42), self.theme.space)

    def _accept(self) -> None:
        try:
            number = parse_deal_number(self._field.text)
        except NotationError:
            self._is_refused = True
        else:
            self.close()
            self._chosen(number)


def deal_number_action(
    host: Host, number: int | None, use: Callable[[CardOrder], object]
) -> Action:
    def ask() -> None:
        host.open_dialog(DealNumber(host, number, lambda chosen: use(CardOrder.shuffled(chosen))))

    return Action(tr("Deal number…"), ask, ("Ctrl+D",))
