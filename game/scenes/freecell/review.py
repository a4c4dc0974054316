"""A FreeCell review, put into words."""

from engine.cards import ALL_CARDS
from engine.freecell.review import Loss, find_loss
from engine.freecell.rules import Move, Position
from engine.history import History
from game.solitaire.notes import Grade, Note, Notes
from game.solitaire.review import ReviewScene
from game.solitaire.scene import SolitaireScene
from game.solving.questions import Question
from game.words import tr


def review(scene: SolitaireScene[Position, Move]) -> None:
    host, history = scene.host, scene.playthrough.history.branch()
    positions = tuple(history.positions[cursor] for cursor in history.stops)

    def show(loss: Loss) -> None:
        scene.playthrough.note_help()
        if loss.winnable == len(positions):
            host.status.say(tr("Good news: this game can still be won"))
        elif not loss.winnable:
            host.status.say(tr("The solver finds no win in this deal, even from its start"))
        else:
            host.switch_to(ReviewScene(scene, _notes(history, loss)))

    host.ask(Question(find_loss, (positions,)), show)


def _notes(history: History[Position, Move], loss: Loss) -> Notes[Move]:
    notes, stops, positions, steps = [], history.stops, history.positions, history.steps
    for turn, cursor in enumerate(stops[:-1], start=1):
        grade, title, text = _judged(turn, loss)
        home = len(ALL_CARDS) - positions[stops[turn]].score
        better = loss.better if turn == loss.winnable else None
        notes.append(Note(cursor, steps[cursor], grade, home, title, text, better))
    legend = {
        Grade.GOOD: tr("Winnable"),
        Grade.MISTAKE: tr("The losing move"),
        Grade.FORCED: tr("Already lost"),
        Grade.UNSURE: tr("Unknown"),
    }
    return Notes(notes, tr("Cards home after each move"), legend)


def _judged(turn: int, loss: Loss) -> tuple[Grade, str, str]:
    title = tr("Move {number}", number=turn)
    if turn < loss.winnable:
        return Grade.GOOD, title, tr("After it the game could still be won.")
    if not loss.is_proven:
        return Grade.UNSURE, title, tr("After it the solver finds no win, though there may be one.")
    if turn > loss.winnable:
        return Grade.FORCED, title, tr("The game was already lost.")
    return (
        Grade.MISTAKE,
        tr("Move {number} lost the game", number=turn),
        tr("Before it there was a win, which began with the better move. After it there is none."),
    )
