"""FreeCell."""

import pygame
from pygame import Rect
from pygame.event import Event

from engine.cards import Card
from engine.errors import IllegalMoveError
from engine.freecell.rules import CELLS, COLUMNS, Move, Position, Refusal, fits
from engine.freecell.text import write_position
from engine.history import History
from engine.solving import Verdict
from game.dialogs.openers import export_deck
from game.scenes.freecell.board import CellBoard
from game.scenes.freecell.help import pages
from game.scenes.freecell.settings import AUTO_HOME, CLICK_TO_PLACE, SHOW_CLOCK
from game.solitaire.numbers import name_of
from game.solitaire.result import Result
from game.solitaire.scene import SolitaireScene
from game.table import marks
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dates import clock_time
from game.ui.geometry import in_a_line, split_top
from game.ui.labels import Label, counter
from game.ui.pages import Page, Topic
from game.ui.theme import Type
from game.words import explained, tr, tr_n


class FreeCellScene(SolitaireScene[Position, Move]):
    pace = 0.11
    board: CellBoard
    peeked: Card | None = None
    """The card that is shown whole while the right button is held."""

    def make_board(self, history: History[Position, Move]) -> CellBoard:
        return CellBoard(self.host.settings, history)

    def click(self, card: Card) -> None:
        if not self.host.settings[CLICK_TO_PLACE]:
            self._send_to_best_place(card)
        elif self._useful_moves(card):
            self.host.status.hush()
            self.picker.ask(card, shows_keys=False)

    def enter_on(self, card: Card) -> None:
        moves = self._useful_moves(card)
        if len(moves) > 1:
            self.host.status.hush()
            self.picker.ask(card)
        elif moves:
            self.propose(moves[0])

    def on_key(self, key: str) -> bool:
        if super().on_key(key):
            return True
        if self.picker.is_engaged or self.position.is_over:
            return False
        if key == "Space" and self.picker.focus:
            self._send_to_best_place(self.picker.focus)
        elif key.lower() in COLUMNS + CELLS and (cards := self.position.at(key.lower())):
            self.picker.focus = cards[-1]
        else:
            return False
        return True

    def on_event(self, event: Event) -> None:
        is_down, held = event.type == pygame.MOUSEBUTTONDOWN, self.picker.asking
        if event.type == pygame.MOUSEBUTTONUP:
            self.peeked = None
        elif is_down and event.button == pygame.BUTTON_RIGHT and not self.picker.is_engaged:
            self.peeked = self.board.table.card_at(event.pos)
            if self.peeked is None and not self.position.is_over:
                self._send_all_home()
        elif is_down and held and self.host.is_double_click:
            self._send_to_best_place(held)
            return
        super().on_event(event)

    def let_go(self) -> None:
        super().let_go()
        self.peeked = None
        self.playthrough.save_time()

    def pass_time(self, seconds: float) -> bool:
        shown = self._clock()
        self.playthrough.pass_time(seconds)
        return self._clock() != shown

    @property
    def needed(self) -> Card | None:
        """The card that is lit, because the pointer is on its foundation."""
        pointer, is_still = self.picker.pointer, not self.board.table.is_moving
        is_at_rest = is_still and not self.picker.is_engaged
        return self.board.needed_at(pointer) if pointer and is_at_rest else None

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        if card := self.needed:
            marks.light_up(canvas, self.board.part_in_view(card), strong=True)
        if self.peeked:
            rect = self.board.table.rect_of(self.peeked)
            CardLook.chosen(self.host.settings).draw(canvas, self.peeked, rect, lift=0.5)

    def table_labels(self) -> list[Label]:
        theme, moves, clock = self.host.theme, self.playthrough.history.cursor, self._clock()
        figures = {tr_n("Move", "Moves", moves): str(moves), tr("Time"): clock}
        shown = {name: value for name, value in figures.items() if value}
        labels = super().table_labels()
        if self._has_figures_above:
            parts = [part for figure in shown.items() for part in figure]
            widths = [theme.measure(part, Type.STRONG) + theme.space for part in parts]
            strip = self._strip()[0]
            rects = in_a_line(widths, strip.height, theme.space, center=strip.center)
            return labels + [Label(*each, Type.STRONG) for each in zip(parts, rects, strict=True)]
        for rect, (name, value) in zip(
            self.board.layout.figures(len(shown)), shown.items(), strict=True
        ):
            labels += counter(theme, name, value, rect)
        return labels

    def board_area(self) -> Rect:
        area = super().board_area()
        return area.clip(self._strip()[1]) if self._has_figures_above else area

    @property
    def _has_figures_above(self) -> bool:
        """Where the text is large for the cards, there is no room between the cells."""
        theme = self.host.theme
        area = theme.table if self.position.is_won else super().board_area()
        return area.width < theme.px(760) or area.height < theme.px(500)

    def _strip(self) -> tuple[Rect, Rect]:
        return split_top(self.host.theme.table, self.host.theme.px(24))

    def menu(self) -> list[Action]:
        all_home = Action(
            tr("Send all home"), self._send_all_home, ("F",), not self.position.is_over
        )
        return [*super().menu(), *self.starter.next_deal_actions(), all_home, self._review_action()]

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

    def is_routine(self, position: Position, step: Move) -> bool:
        return step == position.safe_move()

    def result(self) -> Result:
        new_game, restart = self.starter.new_game_action(), self.starter.restart_action()
        if self.position.is_won:
            onward = [*self.starter.next_deal_actions(), new_game, restart]
            return Result(tr("You won!"), self._account_of_the_win(), onward)
        detail = tr_n(
            "{count} card is not home.", "{count} cards are not home.", self.position.score
        )
        actions = [self._review_action(), *self.rescue_actions(), restart, new_game]
        return Result(tr("No move is left"), detail, actions)

    def help_pages(self) -> list[Page]:
        return pages()

    def prompt(self) -> str:
        if (card := self.picker.asking) and not self.picker.focus:
            return tr("Click where {card.label} goes", card=card)
        if card:
            return tr("Where does {card.label} go? Press its key, or Left, Right, Enter", card=card)
        if self.position.is_won:
            return tr("Well played")
        if self.position.is_over:
            return tr("The game is over")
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

    def export(self) -> None:
        export_deck(self.host, self.playthrough.order, self.as_text())

    def heading(self) -> str:
        return tr("FreeCell, {deal}", deal=name_of(self.playthrough.order))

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
        history, clock = self.playthrough.history, self._clock()
        account = [tr_n("You took {count} move.", "You took {count} moves.", history.cursor)]
        solution = self.coach and self.host.answers.answer(self.coach.solution_of(history.start))
        if solution and (count := len(solution.line)):
            account.append(tr_n("The solver takes {count}.", "The solver takes {count}.", count))
        if clock:
            account.append(tr("Your time: {time}.", time=clock))
        return " ".join(account)

    def _review_action(self) -> Action:
        def run() -> None:
            from game.scenes.freecell.review import review

            review(self)

        can_review = self.playthrough.history.can_undo and not self.position.is_won
        return Action(tr("Review"), run, ("R",), can_review, about=tr("Find the losing move"))

    def _send_all_home(self) -> None:
        """It is one turn, which one undo takes back."""
        if not self.position.moves_home():
            self.host.status.refuse(tr("No card can go home"))
        is_first = True
        while moves := self.position.moves_home():
            self.propose(moves[0], chosen=is_first)
            is_first = False

    def _send_to_best_place(self, card: Card) -> None:
        if moves := self._useful_moves(card):
            self.propose(moves[0])

    def _useful_moves(self, card: Card) -> list[Move]:
        """The best first. With none, the player is told why."""
        try:
            if moves := list(self.board.useful_drops(card)):
                return moves
            self._explain(card)
        except IllegalMoveError as error:
            self.host.status.refuse(explained(error))
        return []

    def _explain(self, card: Card) -> None:
        """Raises the rules' own reason if the run has a place but is too long for it."""
        position = self.position
        for move in self.board.drops(card):
            if move.target in COLUMNS and not position.is_idle(move):
                there = position.at(move.target)
                if not there or fits(card, there[-1]):
                    position.after(move)
        raise IllegalMoveError.because(Refusal.NOWHERE_TO_GO, card=card)
