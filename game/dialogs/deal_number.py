"""The dialog that asks the player for a number, and the action that asks for a deal's."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.deck import LAST_DEAL, CardOrder, parse_deal_number
from engine.errors import NotationError
from game.dialogs.form import Form
from game.ui.actions import Action
from game.ui.drawing.geometry import grid, split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.theme.measures import Type
from game.ui.theme.palette import WARNING
from game.ui.widgets.buttons import Button, ButtonLook, IconButton, Widget
from game.ui.widgets.text_field import Field, TextField
from game.words import tr

_FIELD = 42
_NOTE = 20
_KEY = 46
_DIGITS = "1234567890"


class NumberPad(Form):
    """Takes a number that is typed, or pressed on a pad of digits."""

    def __init__(
        self, host: Host, title: str, verb: str, number: int | None, chosen: Callable[[int], object]
    ) -> None:
        super().__init__(host, title)
        self._field = TextField(str(number or ""))
        self._verb = verb
        self._chosen = chosen
        self._is_refused = False

    def body_size(self) -> tuple[float, float]:
        return 440, _FIELD + _NOTE + 2 * _KEY + 16

    def buttons(self) -> list[Action]:
        return [
            Action(tr("Cancel"), self.close, ("Esc",)),
            Action(self._verb, self._accept, ("Enter",)),
        ]

    def body_widgets(self) -> list[Widget]:
        (_, _, pad) = self._parts()
        px = self.theme.px
        digits, erase = split_left(pad, pad.width * 4 // 5, px(4))
        rects = grid(digits, len(_DIGITS), len(_DIGITS) // 2, px(_KEY - 4), px(4))
        erase.height = rects[-1].bottom - erase.top
        return [
            *(
                Button(rect, Action(digit, partial(self._field.insert, digit)))
                for rect, digit in zip(rects, _DIGITS, strict=True)
            ),
            IconButton(erase, Action(tr("Erase"), self._erase), Glyph.ERASE, ButtonLook.RAISED),
        ]

    def fields(self) -> list[Field]:
        return [Field(self.title, self._parts()[0], self._field)]

    def body_labels(self) -> list[Label]:
        text = tr("Give a whole number from 1 to {last:,}.", last=LAST_DEAL)
        return [Label(text, self._parts()[1], Type.SMALL, WARNING)] if self._is_refused else []

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        """Return the areas of the field, the note and the pad."""
        field, rest = split_top(self.body, self.theme.px(_FIELD), self.theme.space)
        return field, *split_top(rest, self.theme.px(_NOTE), self.theme.space)

    def _erase(self) -> None:
        self._field.on_key("Backspace")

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
    def deal(chosen: int) -> None:
        use(CardOrder.shuffled(chosen))

    def ask() -> None:
        host.open_dialog(NumberPad(host, tr("Deal number"), tr("Deal"), number, deal))

    return Action(tr("Deal number…"), ask, ("Ctrl+D",))
