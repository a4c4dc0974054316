"""FreeCell's hints from the solver, and the review that finds which move lost a game."""

from engine.cards import ALL_CARDS
from engine.freecell.coaching import Loss, find_loss, purpose_of
from engine.freecell.rules import Move, Position
from engine.history import History
from engine.solving import Solution
from game.solitaire.coach import LiveCoach
from game.solitaire.review.chart import Note, Notes, Rating
from game.solitaire.review.scene import ReviewScene
from game.solitaire.screen import GameScreen
from game.solving.worker import AnyQuestion, Question
from game.words import tr, tr_statement


class CellCoach(LiveCoach[Position, Move]):
    def questions(self) -> list[AnyQuestion]:
        return [*super().questions(), self.solution_of(self.playthrough.history.start)]

    def purpose_of(self, solution: Solution[Move]) -> str:
        return tr_statement(purpose_of(self.playthrough.position, solution.line))


def review(scene: GameScreen[Position, Move]) -> None:
    """Ask the solver which move lost the game, and open the review when it answers.

    There is no losing move if the game can still be won, or if the solver finds no win even from
    the start. The status line then says so, and no review opens.
    """
    host = scene.host
    history = scene.playthrough.history.branch()
    positions = tuple(history.positions[cursor] for cursor in history.stops)

    def show(loss: Loss) -> None:
        if loss.winnable == len(positions):
            host.status.answer(tr("Good news: this game can still be won"))
        elif not loss.winnable:
            host.status.answer(tr("The solver finds no win in this deal, even from its start"))
        else:
            host.switch_to(ReviewScene(scene, _notes(history, loss)))

    host.ask(Question(find_loss, (positions,)), show)


def _notes(history: History[Position, Move], loss: Loss) -> Notes[Move]:
    notes = []
    stops = history.stops
    positions = history.positions
    steps = history.steps
    for turn, cursor in enumerate(stops[:-1], start=1):
        grade, title, text = _judged(turn, loss)
        home = len(ALL_CARDS) - positions[stops[turn]].score
        better = loss.better if turn == loss.winnable else None
        notes.append(Note(cursor, steps[cursor], grade, home, title, text, better))
    legend = {
        Rating.GOOD: tr("Winnable"),
        Rating.MISTAKE: tr("The losing move"),
        Rating.ALREADY_LOST: tr("Already lost"),
        Rating.UNSURE: tr("Unknown"),
    }
    return Notes(notes, tr("Cards home after each move"), legend)


def _judged(turn: int, loss: Loss) -> tuple[Rating, str, str]:
    """Return the rating, title and explanation for move number `turn`, counted from 1."""
    title = tr("Move {number}", number=turn)
    if turn < loss.winnable:
        return Rating.GOOD, title, tr("After it the game could still be won.")
    if not loss.is_proven:
        return (
            Rating.UNSURE,
            title,
            tr("After it the solver finds no win, though there may be one."),
        )
    if turn > loss.winnable:
        return Rating.ALREADY_LOST, title, tr("The game was already lost.")
    return (
        Rating.MISTAKE,
        tr("Move {number} lost the game", number=turn),
        tr("Before it there was a win, which began with the better move. After it there is none."),
    )
