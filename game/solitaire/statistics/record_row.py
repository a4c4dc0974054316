"""One game in the list of recent games, as a button that continues it or plays it again."""

from pygame import Rect

from game.solitaire.deals import name_of
from game.solitaire.declaration import AnySolitaire
from game.storage.records import Record
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_left, split_top
from game.ui.drawing.glyphs import Glyph
from game.ui.drawing.labels import Label
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, MUTED
from game.ui.widgets.buttons import Widget, WidgetState
from game.words import tr, tr_n, tr_phrase


class RecordRow(Widget):
    def __init__(self, rect: Rect, action: Action, record: Record, solitaire: AnySolitaire) -> None:
        super().__init__(rect, action, key=(record.game.id, record.standing.line))
        self._record = record
        self._solitaire = solitaire

    @property
    def spoken(self) -> str:
        clean = [tr("Clean")] if self._is_starred else []
        return ", ".join((self._outcome, *clean, self._about, self.action.label))

    @property
    def _is_starred(self) -> bool:
        game, standing = self._record
        if standing.result is None:
            return False
        return standing.is_clean and standing.result <= (game.house_score or standing.result)

    @property
    def _outcome(self) -> str:
        game = self._record.game
        result = self._record.standing.result
        if result is None:
            return tr_n("Unfinished, {count} move", "Unfinished, {count} moves", game.moves)
        if house := game.house_score:
            facts = {"piles": result, "house": house}
            if result == house:
                return tr("Tied, {piles} to {house}", **facts)
            won = tr("Won, {piles} to {house}", **facts)
            lost = tr("Lost, {piles} to {house}", **facts)
            return won if result < house else lost
        left = tr_phrase(self._solitaire.scoring.left, result) if result else tr("Won")
        if game.par:
            return tr("{result}; best possible {par}", result=left, par=game.par)
        return left

    @property
    def _about(self) -> str:
        game = self._record.game
        name = name_of(game)
        about = [name] if game.daily else [game.day, name]
        if game.house and self._solitaire.house:
            about.append(self._solitaire.house.name_of(game.house))
        return ", ".join(about)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        self.wash(canvas, state)
        inner = self.rect.inflate(-2 * canvas.theme.space, -6)
        above, below = split_top(inner, inner.height // 2)
        offer = canvas.text(self.action.label, Type.TAG, ACCENT, midright=above.midright)
        above.width -= offer.width
        if self._is_starred:
            star = canvas.icon(Glyph.STAR, canvas.theme.px(15), ACCENT, midleft=above.midleft)
            above = split_left(above, star.width, canvas.theme.px(4))[1]
        Label(self._outcome, above, Type.STRONG).draw(canvas)
        Label(self._about, below, Type.SMALL, MUTED).draw(canvas)
