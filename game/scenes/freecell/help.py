"""FreeCell's help pages and their pictures."""

from functools import partial

from pygame import Rect

from engine.cards import Card
from game.storage.settings import Settings
from game.table import marks
from game.table.look import CardLook
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import placed_rect
from game.ui.pages import Arrangement, Page, Topic
from game.words import tr
from sprites.style import card_size


def _draw_cards(
    codes: str, step: tuple[int, int], canvas: Canvas, area: Rect, settings: Settings
) -> None:
    """Draw the cards in `codes`, such as "9S 8H", where "-" stands for an empty place.

    `step` is the offset from one card to the next, before the theme's scaling.
    """
    px = canvas.theme.px
    cards = codes.split()
    scale = min(1, area.height / px(120 + step[1] * (len(cards) - 1)))
    for index, code in enumerate(cards):
        across, down = step[0] * (index - (len(cards) - 1) / 2), step[1] * index
        shift = (px(across * scale), px(down * scale))
        rect = placed_rect(card_size(px(84 * scale)), midtop=area.move(shift).midtop)
        if code == "-":
            marks.empty_place(canvas, rect)
        else:
            CardLook.chosen(settings, column=True).draw(canvas, Card.parse(code), rect)


def pages() -> list[Page]:
    aim = tr("Bring all 52 cards home to the foundations. Nearly every deal can be won.")
    places = [
        Topic(
            tr("Free cells"),
            tr("Each of the four holds any one card."),
            partial(_draw_cards, "KD -", (92, 0)),
        ),
        Topic(
            tr("Columns"),
            tr("Build down, with ♠ or ♣ and ♥ or ♦ in turn. An empty one takes any card."),
            partial(_draw_cards, "9S 8H 7C 6D", (0, 30)),
        ),
        Topic(
            tr("Foundations"),
            tr("Build up by suit, from ace to king. Cards do not come back."),
            partial(_draw_cards, "AH 2H 3H", (30, 0)),
        ),
    ]
    playing = [
        Topic(
            tr("Moving"),
            tr(
                "Drag a card or a run, or click it to send it to its best place. "
                "Hold a covered card to see it whole."
            ),
        ),
        Topic(
            tr("Runs"),
            tr(
                "A run moves as if card by card. It may be one card longer than the number of "
                "free cells, and twice as long for each empty column other than the one that it "
                "goes to."
            ),
        ),
        Topic(
            tr("Going home"),
            tr(
                "A card goes home by itself once no card in play could need it, and an "
                "undo takes that back with your move. A right-click on the felt sends home all "
                "that can go."
            ),
        ),
        Topic(
            tr("Winnable"),
            tr(
                "U asks whether the game can still be won, and U again undoes to where it could. "
                "R finds the move that lost it."
            ),
        ),
        Topic(
            tr("Clean"),
            tr(
                "A game is clean if it is the day's first try at those cards, with no hint. "
                "Undo is ordinary play."
            ),
        ),
    ]
    return [Page(tr("The rules"), places, aim, Arrangement.ROWS), Page(tr("Playing"), playing)]
