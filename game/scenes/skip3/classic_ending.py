"""The end of a Classic game: who won, what the cards allowed, and the lines to pass on."""

from typing import NamedTuple

from pygame import Rect

from engine.skip3.chains import chains_in, lead_taken_at
from engine.skip3.rules import Position, Step
from game.scenes.skip3.entries import DAILY_TAG, HOUSE
from game.solitaire.deals import name_of
from game.solitaire.playthrough import Playthrough
from game.solitaire.result import Result
from game.solitaire.statistics.house import tally_in_words
from game.storage.statistics import Tally
from game.table.celebration import Fanfare
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import split_top
from game.ui.drawing.labels import Align, Label
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import ACCENT
from game.words import tr, tr_n

_WINS_BEFORE_THE_NEXT_LEVEL = 3
_HEADLINE_HEIGHTS = {Type.TITLE: 96, Type.FIGURE: 52, Type.HEADING: 32}


class OpenResult(Result):
    """A result that lies on the felt: its headline above the rows, and the rest below them."""

    def headline_rect(self, theme: Theme) -> Rect:
        return split_top(theme.table, theme.px(_HEADLINE_HEIGHTS[self._style(theme)]))[0]

    def labels(self, theme: Theme) -> list[Label]:
        above = self.headline_rect(theme)
        headline = Label(self.headline, above, self._style(theme), ACCENT, Align.CENTRE)
        return [headline, *super().labels(theme)[1:]]

    def draw_panel(self, canvas: Canvas) -> None:
        """Draw no panel."""

    def headline_height(self, theme: Theme) -> int:
        return 0

    def _style(self, theme: Theme) -> Type:
        if theme.is_short:
            return Type.HEADING
        return (
            Type.TITLE
            if theme.measure(self.headline, Type.TITLE) < theme.table.width
            else Type.FIGURE
        )


class Ending(NamedTuple):
    """What can be said of a finished game. `house_steps` is empty until the house has played."""

    game: Playthrough[Position, Step]
    house_steps: tuple[Step, ...]
    tally: Tally | None
    was_sound: bool
    """Whether the review is known to find no choice that cost half a pile."""

    @property
    def piles(self) -> int:
        return self.game.position.score

    @property
    def margin(self) -> int | None:
        """How many fewer piles the player has than the house, or None if that is not known."""
        house = self.game.house_score
        return None if house is None else house - self.piles

    @property
    def is_lost(self) -> bool:
        return (self.margin or 0) < 0

    @property
    def fanfare(self) -> Fanfare | None:
        if self.game.position.is_won:
            return Fanfare.GRAND
        if self.piles == self.game.par:
            return Fanfare.FULL
        return Fanfare.BRIEF if (self.margin or 0) > 0 else None

    @property
    def turning_card(self) -> int | None:
        """The card from which the winner stayed ahead, or None if there is no winner."""
        return (
            lead_taken_at(self.game.history.steps, self.house_steps) if self.house_steps else None
        )

    @property
    def next_level(self) -> int | None:
        """The level to offer, once this one has been beaten often enough."""
        level = self.game.house
        tally = self.tally
        if level and tally and tally.won >= _WINS_BEFORE_THE_NEXT_LEVEL and (self.margin or 0) > 0:
            return level + 1 if level + 1 in HOUSE.levels else None
        return None

    def headline(self) -> str:
        """Return who won and by how much, or "" if there is no house's score to compare with."""
        if self.margin is None:
            return ""
        piles = self.piles
        house = self.piles + self.margin
        if self.margin > 0:
            return tr_n(
                "You win, {count} pile to {other}",
                "You win, {count} piles to {other}",
                piles,
                other=house,
            )
        if self.margin == 0:
            return tr_n("A tie: {count} pile each", "A tie: {count} piles each", piles)
        return tr_n(
            "The house takes this one, {count} pile to {other}",
            "The house takes this one, {count} piles to {other}",
            house,
            other=piles,
        )

    def lines(self) -> list[str]:
        """Return the lines that go under the rows."""
        lines = [f"{self._chains_in_words()} {self._beside_par()}".strip(), self.lead_in_words()]
        if self.is_lost and self.was_sound:
            comfort = tr("You chose well: the cards fell its way.")
            lines[-1] = f"{lines[-1]} {comfort}"
        if self.game.house and self.tally:
            level = HOUSE.name_of(self.game.house)
            tally = tally_in_words(self.tally)
            lines.append(
                tr("{name}: {value}", name=tr("Against {level}", level=level), value=tally)
            )
        return list(filter(None, lines))

    def lead_in_words(self) -> str:
        if (card := self.turning_card) is None:
            return ""
        if card == len(self.game.history.start.stock):
            return tr("The very last card decided it.")
        if self.is_lost:
            return tr("The house stayed ahead from card {number}.", number=card)
        return tr("You stayed ahead from card {number}.", number=card)

    def to_pass_on(self, title: str) -> str:
        """Return a few lines for a chat, which give no move away."""
        game = self.game
        name = tr("Skip-3 – {screen}", screen=tr("{game}, {deal}", game=title, deal=name_of(game)))
        facts = [tr_n("{count} pile left", "{count} piles left", self.piles)]
        if game.house and game.house_score:
            level = HOUSE.name_of(game.house)
            facts.append(tr("the house ({level}) {piles}", level=level, piles=game.house_score))
        facts.append(tr("longest chain {length}", length=self._longest_chain))
        if not game.standing.is_clean:
            facts.append(tr("with help") if game.standing.helped else tr("not the first try"))
        tag = [f"{DAILY_TAG}{game.daily}"] if game.daily else []
        return "\n".join([name, " · ".join(facts), *tag])

    @property
    def _longest_chain(self) -> int:
        return max(chains_in(self.game.history.steps))

    def _beside_par(self) -> str:
        if self.game.position.is_won and self.game.standing.is_clean:
            return tr("One pile is a perfect game!")
        if self.piles == self.game.par:
            return tr("Nobody could do better with these cards!")
        if self.game.par:
            return tr_n(
                "The best possible with these cards was {count} pile.",
                "The best possible with these cards was {count} piles.",
                self.game.par,
            )
        return ""

    def _chains_in_words(self) -> str:
        if not self.house_steps:
            return tr("Your longest chain was {length}.", length=self._longest_chain)
        return tr(
            "Your longest chain was {length}, and the house's {other}.",
            length=self._longest_chain,
            other=max(chains_in(self.house_steps)),
        )
