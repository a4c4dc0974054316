"""The screen for Skip-3 Classic, in which the cards are dealt one at a time."""

from datetime import date
from functools import cached_property, partial

from pygame import Rect

from engine.history import History
from engine.skip3.chains import steps_through_card
from engine.skip3.rules import Position, Step
from engine.solving import Solution, Solve
from game.desktop.files.text import ReadText
from game.scenes.row.entries import AUTO_FORCED, SHOW_PAR, SHOW_UNSEEN
from game.scenes.skip3.boards import ClassicBoard
from game.scenes.skip3.classic_ending import Ending, OpenResult
from game.scenes.skip3.coach import ClassicCoach
from game.scenes.skip3.dealing import DealingScene
from game.scenes.skip3.entries import CLASSIC, DAILY_TAG, HOUSE, OFFERED_FORCED
from game.scenes.skip3.house_row import HouseRow
from game.scenes.skip3.review import classic_notes, comparison
from game.scenes.skip3.unseen import Unseen, grid_rect
from game.scenes.skip3.whole_deck import WholeDeckScene
from game.solitaire.deals import order_of_the_day, shared_day
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.review.scene import ask_for_review
from game.solving.worker import AnyQuestion, Question
from game.storage import statistics
from game.table.celebration import Fanfare
from game.ui.actions import Action, switch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect, split_top
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.scene import Activity, Elapsed
from game.ui.status import Badge
from game.ui.theme.measures import Type
from game.ui.theme.palette import ACCENT, MUTED
from game.ui.widgets.buttons import MenuItem, Widget
from game.words import tr, tr_n

# These are in layout units: the switch's height, and its width besides the label.
_SWITCH_HEIGHT = 48
_SWITCH_WIDTH = 84


class ClassicScene(DealingScene, WholeDeckScene):
    board: ClassicBoard
    coach: ClassicCoach
    _offers_forced_moves = False
    _tally: statistics.Tally | None = None

    @staticmethod
    def open_text(host: Host, source: ReadText) -> None:
        """Open the day's deal that a copied result names."""
        name = source.text.partition(DAILY_TAG)[2][: len(str(date.min))]
        if day := shared_day(name, date.today()):
            host.show(CLASSIC.id, order_of_the_day(day))
        else:
            host.status.refuse(tr("There is no such deal"))

    def make_board(self, history: History[Position, Step]) -> ClassicBoard:
        return ClassicBoard(self.host.settings, history)

    def make_coach(self, solve: Solve[Position, Step]) -> ClassicCoach:
        return ClassicCoach(self.host, self.playthrough, solve, self.board.describe)

    @property
    def short_title(self) -> str:
        return tr("Classic")

    # The house.

    @cached_property
    def house(self) -> HouseRow:
        return HouseRow(self.host.settings, self.playthrough.history.start)

    @property
    def _house_game(self) -> list[Question[Solution[Step]]]:
        game = self.playthrough
        return [Question(HOUSE.play, (game.house, game.history.start))] if game.house else []

    def questions(self) -> list[AnyQuestion]:
        return [*([] if self.house.steps else self._house_game), *super().questions()]

    def take_answers(self) -> None:
        super().take_answers()
        for played in filter(None, map(self.host.answers.answer, self._house_game)):
            if not self.house.steps:
                self.house.learn(played.line)
                self.house.follow(self.position, is_at_once=True)
                self._keep_the_score(played.score)
                self.arrange()
        if self.position.is_over:
            self.arrange()

    def _keep_the_score(self, score: int) -> None:
        """Store the house's score. A finished game keeps the one that it was played against."""
        game = self.playthrough
        if game.house_score is None or (game.result is None and game.house_score != score):
            game.note_house_score(score)

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        is_over = self.position.is_over
        settings = self.host.settings
        self.house.follow(self.position, is_at_once=is_over or isinstance(event, Jumped))
        if is_over and not (settings[OFFERED_FORCED] or settings[AUTO_FORCED]):
            settings[OFFERED_FORCED] = self._offers_forced_moves = True
        super().hear(event)

    def arrange(self) -> None:
        game = self.playthrough
        board = self.board
        board.has_house = game.house is not None
        board.house_piles = (game.house_score or 0) if self.position.is_over else None
        if self.position.is_over and game.house:
            self._tally = statistics.tally(self.host.store, self.solitaire, game.house)
        super().arrange()
        self.house.lay_out(board.places)

    def resized(self) -> None:
        self.house.follow(self.position, is_at_once=True)
        super().resized()
        self.house.settle()

    def advance(self, elapsed: Elapsed) -> Activity:
        is_moving = self.house.advance(elapsed.motion)
        return max(super().advance(elapsed), Activity.MOVING.when(is_moving))

    def read_out(self) -> str:
        house = [self.house.read_out()] if self.playthrough.house else []
        return ". ".join([super().read_out(), *house])

    # The ending.

    @property
    def ending(self) -> Ending:
        choices = self.host.answers.answer(self.coach.judgement)
        was_sound = choices is not None and not any(choice.matters for choice in choices)
        return Ending(self.playthrough, self.house.steps, self._tally, was_sound)

    @property
    def fanfare(self) -> Fanfare | None:
        return self.ending.fanfare or (None if self.playthrough.house else super().fanfare)

    def result(self) -> OpenResult:
        ending = self.ending
        controls = self.controls
        lines = (
            ending.lines() if self.playthrough.house else [*ending.lines(), self.beside_the_best()]
        )
        actions = [controls.next_game()]
        if (level := ending.next_level) and self.host.settings[HOUSE.level] < level:
            label = tr("Try {level}", level=HOUSE.name_of(level))
            actions.append(Action(label, partial(self._go_on_against, level), ("T",)))
        if card := ending.turning_card:
            label = tr("Review up to card {number}", number=card)
            actions.append(Action(label, partial(self.open_review, card), ("R",)))
        else:
            actions.append(self.review_action())
        if self.playthrough.daily or self.position.is_won:
            actions.append(controls.copy_result(ending.to_pass_on(self.short_title)))
        detail = "\n".join(filter(None, lines))
        return OpenResult(ending.headline() or self.plain_headline(), detail, actions)

    def _go_on_against(self, level: int) -> None:
        self.host.settings[HOUSE.level] = level
        self.controls.next_game().run()

    def open_review(self, card: int | None = None) -> None:
        """Open the review on its worst mistake, or on the last choice up to a `card`."""
        steps = self.playthrough.history.steps

        def review(hinted: Solution[Step]) -> None:
            scores = comparison(self.position.score, hinted.score, self.playthrough.par)
            scores = f"{self.ending.lead_in_words()} {scores}".strip()
            before = steps_through_card(steps, card) if card else None
            ask_for_review(
                self, self.coach.judgement, partial(classic_notes, scores, steps), before
            )

        self.host.ask(self.coach.hinted_game, review)

    def status_actions(self) -> list[Action]:
        if not self._is_offering_forced_moves:
            return super().status_actions()
        return [Action(tr("Play them for me"), partial(self.host.settings.toggle, AUTO_FORCED))]

    @property
    def _is_offering_forced_moves(self) -> bool:
        is_off = not self.host.settings[AUTO_FORCED]
        return self._offers_forced_moves and self.position.is_over and is_off

    def next_step_in_words(self) -> str:
        if self._is_offering_forced_moves:
            return tr("Three moves in four are forced")
        moves = len(self.position.pile_moves())
        if moves < 2 or self.picker.asking or self.picker.focus:
            return super().next_step_in_words()
        return tr_n(
            "{count} move to choose from: look for the longest chain",
            "{count} moves to choose from: look for the longest chain",
            moves,
        )

    # The table.

    def board_area(self) -> Rect:
        area = super().board_area()
        theme = self.host.theme
        if self.position.is_over:
            return split_top(area, self.result().headline_rect(theme).height)[1]
        return split_top(area, grid_rect(theme).height, theme.space)[1] if self.unseen() else area

    def unseen(self) -> Unseen | None:
        """Return the grid of undealt cards, or None if it is switched off or the deck is empty."""
        position = self.position
        if not (self.host.settings[SHOW_UNSEEN] and position.stock):
            return None
        move = self.picker.candidate or self.coach.hinted or next(iter(position.pile_moves()), None)
        return Unseen.after(position, move, self.board.describe(move)) if move else Unseen(position)

    def draw_table(self, canvas: Canvas) -> None:
        if unseen := self.unseen():
            unseen.draw_panel(canvas)
        if self.board.places.house_row:
            self.house.draw(canvas)
        super().draw_table(canvas)

    def table_labels(self) -> list[Label]:
        theme = self.host.theme
        unseen = self.unseen()
        level = self.playthrough.house
        labels = super().table_labels() + (unseen.labels(theme) if unseen else [])
        if level and self.board.places.house_count:
            has_won = self.position.is_over and (self.ending.margin or 0) <= 0
            name = tr("House, {level}", level=HOUSE.name_of(level))
            labels += self.house.labels(theme, name, ACCENT if has_won else MUTED)
        return labels

    def table_widgets(self) -> list[Widget]:
        if self.position.is_over:
            return super().table_widgets()
        theme = self.host.theme
        deck = self.board.deck
        forced = switch(self.host.settings, AUTO_FORCED)
        wanted = theme.measure(forced.label, Type.BODY) + theme.px(_SWITCH_WIDTH)
        size = min(wanted, theme.table.right - deck.right - theme.space), theme.px(_SWITCH_HEIGHT)
        place = placed_rect(size, midright=(theme.table.right, deck.centery))
        return [*super().table_widgets(), MenuItem(place, forced)]

    def menu(self) -> list[Action]:
        return [*super().menu(), switch(self.host.settings, SHOW_UNSEEN, "G")]

    def follow_settings(self) -> None:
        self.picker.cancel()
        self.arrange()

    def badges(self) -> list[Badge]:
        if self.position.is_over and self.ending.is_lost and self.playthrough.standing.is_clean:
            return []
        par = tr("{name}: {value}", name=tr("Best possible"), value=self.playthrough.par or "…")
        is_shown = self.host.settings[SHOW_PAR] and not self.position.is_over
        return super().badges() + [Badge(par)] * is_shown
