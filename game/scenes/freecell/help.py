"""FreeCell's help."""

from pygame import Rect

from engine.cards import Card
from game.dialogs.help import SOLITAIRE_KEYS, Page, keys_page, topics_page
from game.table import marks
from game.table.look import CardLook
from game.ui.canvas import Canvas
from game.ui.geometry import columns, placed_rect
from game.ui.theme import ACCENT, MUTED, Type
from sprites.style import card_size

# Each kind of place: its rule, some cards, and the step from one to the next in units.
_PLACES = (
    ("Free cells", "Each of the four holds any one card.", "KD -", (92, 0)),
    (
        "Columns",
        "Build down, red on black on red. An empty one takes any card.",
        "9S 8H 7C 6D",
        (0, 30),
    ),
    (
        "Foundations",
        "Build up by suit, from ace to king. Cards do not come back.",
        "AH 2H 3H",
        (30, 0),
    ),
)


def _places(canvas: Canvas, area: Rect, look: CardLook) -> None:
    px = canvas.theme.px
    for third, (name, rule, codes, step) in zip(columns(area, 3, px(24)), _PLACES, strict=True):
        title = canvas.text(name, Type.HEADING, ACCENT, midtop=third.midtop)
        canvas.paragraph(rule, third.move(0, title.height + px(4)), colour=MUTED, centred=True)
        cards = codes.split()
        for index, code in enumerate(cards):
            shift = (px(step[0] * (index - (len(cards) - 1) / 2)), px(124 + step[1] * index))
            rect = placed_rect(card_size(px(84)), midtop=third.move(shift).midtop)
            if code == "-":
                marks.empty_place(canvas, rect)
            else:
                look.draw(canvas, Card.parse(code), rect)


PAGES = [
    Page(
        "The rules",
        "Bring all 52 cards home to the foundations. Nearly every deal can be won.",
        _places,
    ),
    topics_page(
        "Playing",
        {
            "Moving": "Drag a card or a run, or click it to send it to its best place.",
            "Runs": "A run moves as if card by card. It may be one card longer than the number of "
            "free cells, and twice as long for each empty column other than the one that it goes "
            "to.",
            "Going home": "A card goes home by itself once no card in play could need it, and an "
            "undo takes that back with your move.",
            "Winnable": "The corner of the status line says whether the game can still be won. "
            "“Not winnable” is proven; “unknown” means that the solver gave up.",
            "Statistics": "A game with a hint, an undo or a shown line is counted apart from the "
            "rest.",
        },
    ),
    keys_page(
        [
            ("Arrows", "Go from card to card"),
            ("1–8, A–D", "Go to a column or a cell"),
            ("Space", "Send to the best place"),
            ("Enter", "Choose where it goes"),
            *SOLITAIRE_KEYS,
        ]
    ),
]
