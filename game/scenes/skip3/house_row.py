"""The house's row, which follows the player's game a card behind."""

from pygame import Rect

from engine.history import History
from engine.skip3.chains import steps_through_card
from engine.skip3.rules import Move, Position, Step
from game.scenes.skip3.classic_layout import Places, even_rects
from game.storage.settings import Settings
from game.table.table import CardPlace, Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label, large_counter
from game.ui.speech.spoken import spoken_row
from game.ui.theme.measures import Theme
from game.ui.theme.palette import FELT_EDGE, Paint
from game.ui.timer import StepTimer
from game.words import tr

_STEP_SECONDS = 0.2
# The house hurries when it is more than this many steps behind, so that nobody waits for it.
_STEPS_AT_EASE = 2
_BAND_ALPHA = 150
_SHADE_ALPHA = 44


class HouseRow:
    """Shows the house's game as far as the cards for which the player has no move left."""

    def __init__(self, settings: Settings, start: Position) -> None:
        self._settings = settings
        self.history = History[Position, Step](start)
        self.steps: tuple[Step, ...] = ()
        """The house's whole game, once the solver has played it."""
        self._due = 0
        """How many of those steps the player may see."""
        self._table = Table(settings)
        self._timer = StepTimer()
        self._places = Places(0, Rect(0, 0, 0, 0))

    def learn(self, steps: tuple[Step, ...]) -> None:
        self.steps = steps
        for step in steps:
            self.history.take(step)
        self.history.seek(0)

    def follow(self, player: Position, is_at_once: bool) -> None:
        """Let the house play up to the player's position, step by step or `is_at_once`."""
        dealt = len(self.history.start.stock) - len(player.stock)
        played = dealt - bool(player.pile_moves())
        self._due = steps_through_card(self.steps, played) if self.steps else 0
        if is_at_once or not self._settings.time_scale or self._due < self.history.cursor:
            self.history.seek(self._due)

    def advance(self, seconds: float) -> bool:
        """Let time pass, and return whether the house is still moving."""
        behind = self._due - self.history.cursor
        pause = _STEP_SECONDS * self._settings.time_scale * min(1, _STEPS_AT_EASE / max(1, behind))
        if behind and self._timer.has_waited(pause, seconds):
            self._timer.reset()
            self._take_a_step()
        return self._table.update(seconds) or behind > 0

    def lay_out(self, places: Places) -> None:
        self._places = places
        self._table.arrange(self._card_places())

    def settle(self) -> None:
        self._table.settle()

    def draw(self, canvas: Canvas) -> None:
        """Draw the row under a light shade, so that the eye goes to the player's own."""
        band = self._places.band
        theme = canvas.theme
        canvas.fill(band, theme.faded(FELT_EDGE, _BAND_ALPHA))
        self._table.draw(canvas)
        canvas.fill(band, theme.faded(FELT_EDGE, _SHADE_ALPHA))

    def labels(self, theme: Theme, name: str, ink: Paint) -> list[Label]:
        piles = str(self.history.position.score)
        return large_counter(theme, name, piles, self._places.house_count, ink)

    def read_out(self) -> str:
        return spoken_row(tr("The house"), self.history.position.tops)

    def _take_a_step(self) -> None:
        self.history.seek(self.history.cursor + 1)
        *others, last = self._card_places()
        if not isinstance(self.history.steps[-1], Move):
            # A new card slides in from a little to the right of its place.
            self._table.arrange([*others, last._replace(rect=last.rect.move(last.rect.width, 0))])
        self._table.arrange([*others, last])

    def _card_places(self) -> list[CardPlace]:
        """Return the place of each top card, and of the card that the last move covered."""
        tops = self.history.position.tops
        last_step = self.history.steps[-1:]
        rects = even_rects(self._places.house_row, len(tops))
        places = []
        for top, rect in zip(tops, rects, strict=True):
            covered = [
                move.onto for move in last_step if isinstance(move, Move) and move.card == top
            ]
            places += [CardPlace(card, rect) for card in (*covered, top)]
        return places
