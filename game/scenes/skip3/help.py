"""Skip-3's help, with the worked example played out by the real rules."""

from functools import partial

from pygame import Rect

from engine.cards import Card
from engine.skip3.rules import OPEN, Position
from game.storage.settings import Settings
from game.table import marks
from game.table.look import CardLook
from game.ui.canvas import Canvas
from game.ui.geometry import in_a_line
from game.ui.pages import Arrangement, Page, Topic
from game.ui.tags import tag
from game.words import tr
from sprites.style import card_size


def _draw_row(position: Position, canvas: Canvas, area: Rect, settings: Settings) -> None:
    theme, look = canvas.theme, CardLook.chosen(settings)
    width, height = card_size(theme.px(66))
    rects = in_a_line([width] * len(position.row), height, theme.px(14), topleft=area.topleft)
    for (top, depth), rect in zip(position.row, rects, strict=True):
        look.draw(canvas, top, rect, depth)
        tag(canvas, f"×{depth}", midtop=rect.move(0, theme.px(5)).midbottom)
    for move in position.pile_moves():
        source, target = (rects[position.place_of(card)] for card in move)
        marks.ring(canvas, target)
        marks.arrow(canvas, source.center, target.center)


def _worked_example() -> list[Topic]:
    captions = (
        tr(
            "3♣ 5♦ 9♣ J♥ allow no move, so 3♥ is dealt. "
            "It shares a suit with J♥, 1 place to its left."
        ),
        tr(
            "The gap closes. Now 3♥ shares a rank with 3♣, 3 places to its left: "
            "the whole pile goes."
        ),
        tr("Three piles are left, of 3, 1 and 1 cards. No move exists, so the next card is dealt."),
    )
    position, topics = OPEN.start([Card.parse(code) for code in ("3C", "5D", "9C", "JH", "3H")]), []
    for number, caption in enumerate(captions, start=1):
        title = tr("Step {number}", number=number)
        topics.append(Topic(title, caption, partial(_draw_row, position)))
        for move in position.pile_moves():
            position = position.after(move)
    return topics


def pages() -> list[Page]:
    rule = tr(
        "Move a pile onto the pile 1 or 3 places to its left when their top cards share a rank "
        "or a suit. End with as few piles as you can: one is a perfect game."
    )
    playing = [
        Topic(
            tr("Classic"),
            tr(
                "Cards are dealt one at a time. While any move exists you must make one, "
                "and you choose which. The game ends when the deck is empty and no move is left."
            ),
        ),
        Topic(
            tr("Open"),
            tr("All 52 cards lie face up from the start, and nearly every deal can be won."),
        ),
        Topic(tr("Moving"), tr("Drag a pile onto its match, or click it.")),
        Topic(
            tr("No counting"),
            tr("Point at a pile to see the two that it can reach, across a line break too."),
        ),
        Topic(
            tr("Under a pile"),
            tr("The number is how many cards it holds. A gold ring means that it can move."),
        ),
    ]
    coaching = [
        Topic(
            tr("Par"),
            tr("The fewest piles that a Classic deal allows, if you knew the order of the deck."),
        ),
        Topic(
            tr("Hints"),
            tr("They know no more than you do, so their score is the fair one to beat."),
        ),
        Topic(
            tr("Winnable"),
            tr(
                "In Open, the corner of the status line says whether one pile is still in "
                "reach, and U undoes to the last position where it was."
            ),
        ),
        Topic(
            tr("Review"),
            tr(
                "After a game, it marks the moves that cost piles: a mistake where the hint "
                "would have kept them, bad luck where it would not."
            ),
        ),
        Topic(
            tr("Statistics"),
            tr("A game with a hint, an undo or a shown line is counted apart from the rest."),
        ),
    ]
    return [
        Page(tr("The rule"), _worked_example(), rule, Arrangement.ROWS),
        Page(tr("Playing"), playing),
        Page(tr("Par and hints"), coaching),
    ]
