"""The FreeCell screen: the shared solitaire screen, with FreeCell's own input, menu and texts."""

from functools import cached_property, partial

from pygame.event import Event

from engine.cards import Card
from engine.deck_text.positions import read_position, starting_at, write_position
from engine.freecell.rules import Move, Position
from engine.history import History
from engine.solving import Solve, Verdict
from game.desktop.files.text import ReadText
from game.scenes.freecell.board import CellBoard
from game.scenes.freecell.coach import CellCoach, review
from game.scenes.freecell.entries import AUTO_HOME, CLICK_TO_PLACE, FREECELL, SHOW_CLOCK
from game.scenes.freecell.help import pages
from game.scenes.freecell.input import CellInput
from game.solitaire.deals import name_of
from game.solitaire.result import Result
from game.solitaire.scene import SolitaireScene
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.labels import Label
from game.ui.host import Host
from game.ui.pages import Page, Topic
from game.ui.scene import Activity, Elapsed
from game.words import clock_time, tr, tr_n


class FreeCellScene(SolitaireScene[Position, Move]):
    pace = 0.11
    board: CellBoard

    @cached_property
    def input(self) -> CellInput:
        return CellInput(self.host, self.board, self.picker, self.propose)

    def make_coach(self, solve: Solve[Position, Move]) -> CellCoach:
        return CellCoach(self.host, self.playthrough, solve, self.board.describe)

    @staticmethod
    def open_text(host: Host, source: ReadText) -> None:
        host.show(FREECELL.id, starting_at(read_position(source.text)))
        host.status.say(
            tr("Opened {name} as a FreeCell position. It is not a whole deck.", name=source.name)
        )

    def make_board(self, history: History[Position, Move]) -> CellBoard:
        return CellBoard(self.host.settings, history)

    def click(self, card: Card) -> None:
        self.input.click(card)

    def choose(self, card: Card) -> None:
        self.input.choose_place(card)

    def hold(self, card: Card) -> None:
        if card in self.board.handles():
            super().hold(card)

    def on_key(self, key: str) -> bool:
        return super().on_key(key) or self.input.on_key(key)

    def on_event(self, event: Event) -> None:
        if not self.input.on_event(event):
            super().on_event(event)

    def let_go(self) -> None:
        super().let_go()
        self.input.peeked = None

    def advance(self, elapsed: Elapsed) -> Activity:
        shown = self._clock()
        return max(super().advance(elapsed), Activity.CHANGED.when(self._clock() != shown))

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        self.input.draw(canvas)

    def table_labels(self) -> list[Label]:
        moves = self.playthrough.history.cursor
        figures = {tr_n("Move", "Moves", moves): str(moves), tr("Time"): self._clock()}
        shown = {name: value for name, value in figures.items() if value}
        return super().table_labels() + self.board.layout.figure_labels(self.host.theme, shown)

    def menu(self) -> list[Action]:
        all_home = Action(
            tr("Send all home"), self.input.send_all_home, ("F",), not self.position.is_over
        )
        return [
            *self.controls.menu(self.as_text()),
            *self.controls.next_deal(),
            all_home,
            self._review_action(),
        ]

    def table_keys(self) -> list[Topic]:
        return [
            Topic(tr("Arrows"), tr("Go from card to card")),
            Topic("1–8, A–D", tr("Go to a column or a cell")),
            Topic("Space", tr("Send to the best place")),
            Topic("Enter", tr("Choose where it goes")),
        ]

    def automatic_step(self) -> Move | None:
        position = self.position
        if position.is_as_good_as_won:
            return position.safe_move() or next(iter(position.moves_home()), None)
        return position.safe_move() if self.host.settings[AUTO_HOME] else None

    def result(self) -> Result:
        new_game = self.controls.new_game()
        restart = self.controls.restart()
        if self.position.is_won:
            onward = [*self.controls.next_deal(), new_game, restart]
            return Result(tr("You won!"), self._account_of_the_win(), onward)
        detail = tr_n(
            "{count} card is not home.", "{count} cards are not home.", self.position.score
        )
        actions = [self.controls.undo(), self._review_action(), restart, new_game]
        is_stuck = not self.position.legal_moves()
        headline = tr("No move is left") if is_stuck else tr("Cards can only go to and fro")
        return Result(headline, detail, actions)

    def help_pages(self) -> list[Page]:
        return pages()

    def prompt(self) -> str:
        if (card := self.picker.asking) and not self.picker.focus:
            return tr("Click where {card.label} goes", card=card)
        if card:
            return tr("Where does {card.label} go? Press its key, or Left, Right, Enter", card=card)
        if self.position.is_over:
            return ""
        if self.coach and self.coach.shows_verdict and self.coach.verdict is Verdict.NOT_WINNABLE:
            has_begun = self.playthrough.history.can_undo
            return (
                tr("This game can no longer be won") if has_begun else tr("This deal cannot be won")
            )
        if self.picker.focus:
            return tr("Space sends the card to its best place; Enter lets you choose")
        if self.host.settings[CLICK_TO_PLACE]:
            return tr("Click a card or a run, and then where it goes")
        return tr("Drag a card or a run, or click it to send it to its best place")

    def as_text(self) -> str:
        return write_position(self.position)

    def heading(self) -> str:
        return tr("FreeCell, {deal}", deal=name_of(self.playthrough))

    def caption(self) -> str:
        return tr_n(
            "Skip-3 – {game}: {count} card to go",
            "Skip-3 – {game}: {count} cards to go",
            self.position.score,
            game=self.heading(),
        )

    def _clock(self) -> str:
        seconds = self.playthrough.seconds
        return clock_time(seconds) if seconds is not None and self.host.settings[SHOW_CLOCK] else ""

    def _account_of_the_win(self) -> str:
        history = self.playthrough.history
        clock = self._clock()
        moves = self.playthrough.standing.moves or history.cursor
        account = [tr_n("You took {count} move.", "You took {count} moves.", moves)]
        solution = self.coach and self.host.answers.answer(self.coach.solution_of(history.start))
        if solution and (count := len(solution.line)):
            account.append(tr_n("The solver takes {count}.", "The solver takes {count}.", count))
        if clock:
            account.append(tr("Your time: {time}.", time=clock))
        return " ".join(account)

    def _review_action(self) -> Action:
        can_review = self.playthrough.history.can_undo and not self.position.is_won
        review_action = Action(
            tr("Review"),
            partial(review, self),
            ("R",),
            can_review,
            about=tr("Find the losing move"),
        )
        return self.controls.with_caution(review_action)
