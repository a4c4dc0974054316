"""The base class of every Skip-3 screen. It handles dealing, clicks, forced moves and prompts."""

import pygame
from pygame.event import Event

from engine.cards import Card
from engine.deck import CardOrder
from engine.skip3.rules import DEAL, IllegalStep, Position, Step, matches
from engine.solving import Verdict
from game.scenes.row.board import RowBoard
from game.scenes.row.entries import AUTO_DEAL, AUTO_FORCED, KNOWS_THE_RULE
from game.scenes.row.help import pages
from game.scenes.row.reasoning.reasoning import Reasoning
from game.solitaire.playthrough import Jumped, Stepped
from game.solitaire.scene import SolitaireScene
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.pages import Page, Topic
from game.words import tr, tr_n, tr_statement


class RowScene(SolitaireScene[Position, Step]):
    board: RowBoard
    shows_mastery = True
    """Whether a move on this screen shows that the player knows the rule (KNOWS_THE_RULE)."""

    @property
    def reasoning(self) -> Reasoning | None:
        """The part of this game's coach that argues about a short row, if it has one."""
        return None

    @property
    def has_marks(self) -> bool:
        """Whether a hold or a right click marks a card."""
        return False

    @property
    def hides_cards(self) -> bool:
        return bool(self.position.stock) and self.playthrough.result is None

    def as_text(self) -> str:
        return CardOrder(self.position.tops).to_text() if self.hides_cards else super().as_text()

    @property
    def is_still(self) -> bool:
        return not (self.picker.is_engaged or self.board.table.is_moving)

    def draw_board(self, canvas: Canvas, shown_move: Step | None) -> None:
        argued = (
            self.reasoning if self.is_still and self.reasoning and self.reasoning.advice else None
        )
        self.picker.draw(canvas, has_hint=bool(argued or shown_move))
        if argued:
            argued.draw(canvas, self.board)
        if shown_move is not None:
            self.board.draw_move(canvas, shown_move)

    def click(self, card: Card) -> None:
        if card not in self.position.tops:
            return
        moves = list(self.board.legal_drop_places(card))
        if len(moves) > 1:
            self.host.status.hush()
            self.picker.ask(card)
        elif moves:
            self.propose(moves[0])
        else:
            self.host.status.refuse(self._why_it_stays(card))

    def mark(self, card: Card) -> None:
        """Mark the card that was right-clicked or held, in a game that `has_marks`."""

    def hold(self, card: Card) -> None:
        if self.has_marks:
            self.mark(card)
            # Otherwise the card's move would be previewed, and perhaps warned against.
            self.picker.forget_pointer()
        else:
            super().hold(card)

    def on_event(self, event: Event) -> None:
        is_right = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if (
            is_right
            and self.has_marks
            and not self.picker.is_engaged
            and (card := self.board.table.card_at(event.pos))
        ):
            self.mark(card)
        super().on_event(event)

    def mark_action(self, label: str, key: str) -> Action:
        def mark() -> None:
            if card := self.picker.pointed_at:
                self.mark(card)
            else:
                self.host.status.say(tr("Hold a card, or right-click it, to mark it"))

        return Action(label, mark, (key,), not self.position.is_over, is_key_only=True)

    def hear(self, event: Stepped[Position, Step] | Jumped) -> None:
        """After a step or a jump, move the keyboard focus to the nearest pile that can move.

        That lets the player keep pressing Enter. A move that the player chose also sets
        KNOWS_THE_RULE, if `shows_mastery` is true.
        """
        super().hear(event)
        if isinstance(event, Stepped) and event.chosen and self.shows_mastery:
            self.host.settings[KNOWS_THE_RULE] = True
        movable = [move.card for move in self.position.pile_moves()]
        if self.picker.focus and movable and self.picker.focus not in movable:
            place = self.position.place_of
            here = place(self.picker.focus)
            self.picker.focus = min(movable, key=lambda card: abs(place(card) - here))

    def automatic_step(self) -> Step | None:
        if self.position.can_deal:
            return DEAL if self.host.settings[AUTO_DEAL] else None
        moves = self.position.pile_moves()
        return moves[0] if len(moves) == 1 and self.host.settings[AUTO_FORCED] else None

    def help_pages(self) -> list[Page]:
        return pages(self.host)

    def table_keys(self) -> list[Topic]:
        return [
            Topic(tr("Arrows"), tr("Go from pile to pile")),
            Topic("Enter", tr("Play the pile in focus")),
            Topic(
                ", ".join(str(each) for each in self.position.rules.reaches if each > 0),
                tr("Choose a target by its distance"),
            ),
        ]

    def caption_with_piles(self) -> str:
        """Return a title for the window that ends with the number of piles left."""
        name = super().caption()
        piles = self.position.score
        return tr_n("{game}: {count} pile", "{game}: {count} piles", piles, game=name)

    def prompt(self) -> str:
        if self.has_marks and self.picker.held:
            return tr("Let go to set or clear the mark")
        return self.next_step_in_words()

    def next_step_in_words(self) -> str:
        moves = self.position.pile_moves()
        if card := self.picker.asking:
            return tr("{card.label} has more than one match: choose one", card=card)
        if self.position.is_over:
            return ""
        if self.position.can_deal:
            is_dealing = self.autoplay.due
            return tr("Dealing…") if is_dealing else tr("Click the deck to deal")
        if self.coach and self.coach.shows_verdict and self.coach.verdict is Verdict.NOT_WINNABLE:
            return tr("This game can no longer be won")
        if self.picker.focus:
            return tr("The arrow keys go from pile to pile, and Enter plays one")
        if len(moves) == 1:
            return tr("One move: drag the pile onto its match, or click it")
        reaches = self.position.rules.reaches
        if min(reaches) < 0:
            return tr(
                "Drag a pile onto a match {near} or {far} places to either side",
                near=reaches[0],
                far=max(reaches),
            )
        return tr_n(
            "{count} move to choose from: drag a pile onto a match {near} or {far} to its left",
            "{count} moves to choose from: drag a pile onto a match {near} or {far} to its left",
            len(moves),
            near=reaches[0],
            far=max(reaches),
        )

    def _why_it_stays(self, card: Card) -> str:
        """Return the message that explains why the pile under `card` cannot move."""
        within_reach = list(self.position.within_reach(card).values())
        goal = self.position.goal
        if goal in within_reach and goal and matches(card, goal):
            return tr_statement(IllegalStep.GOAL.about(card=goal))
        match within_reach:
            case []:
                return tr("{card.label} has no pile within reach", card=card)
            case [near]:
                return tr(
                    "{card.label} shares neither rank nor suit with {near.label}",
                    card=card,
                    near=near,
                )
            case [near, far]:
                return tr(
                    "{card.label} shares neither rank nor suit with {near.label} or {far.label}",
                    card=card,
                    near=near,
                    far=far,
                )
            case _:
                return tr("{card.label} matches no pile that it can reach", card=card)
