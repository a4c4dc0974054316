"""Skip-3's help, with the worked example played out by the real rules."""

from pygame import Rect

from engine.cards import Card
from engine.skip3.rules import OPEN
from game.dialogs.help import SOLITAIRE_KEYS, Page, keys_page, topics_page
from game.table import marks
from game.table.look import CardLook
from game.ui.canvas import Canvas
from game.ui.geometry import in_a_line, rows, split_left
from game.ui.theme import ACCENT, Type
from sprites.style import card_size

_EXAMPLE = "3C 5D 9C JH 3H"
_CAPTIONS = (
    "3♣ 5♦ 9♣ J♥ allow no move, so 3♥ is dealt. It shares a suit with J♥, 1 place to its left.",
    "The gap closes. Now 3♥ shares a rank with 3♣, 3 places to its left: the whole pile goes.",
    "Three piles are left, of 3, 1 and 1 cards. No move exists, so the next card is dealt.",
)


def _worked_example(canvas: Canvas, area: Rect, look: CardLook) -> None:
    theme = canvas.theme
    position = OPEN.start([Card.parse(code) for code in _EXAMPLE.split()])
    size = card_size(theme.px(66))
    for number, line in enumerate(rows(area, len(_CAPTIONS), area.height // len(_CAPTIONS))):
        cards, words = split_left(line, theme.px(410), 2 * theme.space)
        rects = in_a_line(
            [size[0]] * len(position.row), size[1], theme.px(14), topleft=cards.topleft
        )
        for (top, depth), rect in zip(position.row, rects, strict=True):
            look.draw(canvas, top, rect, depth)
            marks.tag(canvas, f"×{depth}", midtop=rect.move(0, theme.px(5)).midbottom)
        for move in position.pile_moves():
            source, target = (rects[position.place_of(card)] for card in move)
            marks.ring(canvas, target)
            marks.arrow(canvas, source.center, target.center)
            position = position.after(move)
        step = canvas.text(f"Step {number + 1}", Type.STRONG, ACCENT, topleft=words.topleft)
        canvas.paragraph(_CAPTIONS[number], words.move(0, step.height))


PAGES = [
    Page(
        "The rule",
        "Move a pile onto the pile 1 or 3 places to its left when their top cards share a rank "
        "or a suit. End with as few piles as you can: one is a perfect game.",
        _worked_example,
    ),
    topics_page(
        "Playing",
        {
            "Classic": "Cards are dealt one at a time. While any move exists you must make one, "
            "and you choose which. The game ends when the deck is empty and no move is left.",
            "Open": "All 52 cards lie face up from the start, and nearly every deal can be won.",
            "Moving": "Drag a pile onto its match, or click it.",
            "No counting": "Point at a pile to see the two that it can reach, across a line break "
            "too.",
            "Under a pile": "The number is how many cards it holds. A gold ring means that it can "
            "move.",
        },
    ),
    topics_page(
        "Par and hints",
        {
            "Par": "The fewest piles that a Classic deal allows, if you knew the order of the "
            "deck.",
            "Hints": "They know no more than you do, so their score is the fair one to beat.",
            "Winnable": "In Open, the corner of the status line says whether one pile is still in "
            "reach, and U undoes to the last position where it was.",
            "Review": "After a game, it marks the moves that cost piles: a mistake where the hint "
            "would have kept them, bad luck where it would not.",
            "Statistics": "A game with a hint, an undo or a shown line is counted apart from the "
            "rest.",
        },
    ),
    keys_page(
        [
            ("Arrows", "Go from pile to pile"),
            ("Enter", "Play the pile in focus"),
            ("1 or 3", "Choose between two targets"),
            ("F", "Play the only move"),
            ("Space", "Deal a card, in Classic"),
            ("R", "Review a finished game"),
            *SOLITAIRE_KEYS,
        ]
    ),
]
