"""Skip-3's help pages, and their pictures of example rows, which follow the real rules."""

from collections.abc import Mapping
from functools import partial
from itertools import islice

from pygame import Rect

from engine.cards import Card, Rank
from engine.deck import distinct_cards
from engine.skip3.rules import OPEN, Move, Position
from game.scenes.row import layout
from game.scenes.row.board import draw_goal, draw_mark
from game.scenes.row.entries import GUIDE_ID
from game.storage.settings import Settings
from game.table import marks
from game.table.look import CardLook
from game.ui.actions import Action
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import in_a_line
from game.ui.host import Host
from game.ui.pages import Arrangement, Page, Picture, Topic
from game.ui.theme.measures import Type
from game.ui.theme.palette import MUTED
from game.words import tr
from sprites.style import card_size


def draw_row(
    position: Position,
    moves: Mapping[Move, bool],
    marked: Rank | None,
    canvas: Canvas,
    area: Rect,
    settings: Settings,
) -> None:
    """Draw a row of piles with an arrow for each of the first two moves.

    `moves` maps each move to whether it is good. A good move's arrow and target are highlighted.
    """
    look = CardLook.chosen(settings)
    count = len(position.row)
    width, height = card_size(max(8, int(min(area.height / 2.45, area.width / count / 1.2))))
    rects = in_a_line([width] * count, height, width // 5, midleft=area.midleft)
    for (top, depth), rect in zip(position.row, rects, strict=True):
        look.draw(canvas, top, rect, depth)
        if top.rank is marked:
            draw_mark(canvas, rect)
        if top == position.goal:
            draw_goal(canvas, rect)
        if depth > 1:
            canvas.text(f"×{depth}", Type.TAG, MUTED, midtop=layout.tag_top(rect, depth))
    for index, (move, is_good) in enumerate(islice(moves.items(), 2)):
        source, target = (rects[position.place_of(card)] for card in move)
        if is_good:
            marks.ring(canvas, target)
        marks.hop(canvas, source, target, is_below=index > 0, is_plain=not is_good)


def picture(row: str, good: str, bad: str = "", marked: Rank | None = None) -> Picture:
    """Return a help picture of the cards in `row`, with arrows for a good and a bad move.

    A move is written like "9H>KH", and an empty string draws no arrow.
    """
    moves = {Move.parse(move): move == good for move in (good, bad) if move}
    return partial(draw_row, OPEN.start(distinct_cards(row)), moves, marked)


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
    position = OPEN.start([Card.parse(code) for code in ("3C", "5D", "9C", "JH", "3H")])
    topics = []
    for number, caption in enumerate(captions, start=1):
        title = tr("Step {number}", number=number)
        topics.append(
            Topic(
                title,
                caption,
                partial(draw_row, position, dict.fromkeys(position.pile_moves(), True), None),
            )
        )
        for move in position.pile_moves():
            position = position.after(move)
    return topics


def _strategy() -> list[Topic]:
    return [
        Topic(
            tr("Take the longest chain"),
            tr(
                "A move closes a gap, which may open another. 9♥ onto K♥ goes on to fold all four "
                "piles; onto 3♥ it leaves two."
            ),
            picture("3H 9D KH 9H", "9H>KH", "9H>3H"),
        ),
        Topic(
            tr("Mind the order"),
            tr(
                "A move shifts every pile to its right. If 8♦ goes first, 5♣ is only two places "
                "from 5♠, and is stranded."
            ),
            picture("5S 2D 8D 5C", "5C>5S", "8D>2D"),
        ),
        Topic(
            tr("Keep the end varied"),
            tr(
                "In Classic a new card can reach the last pile and the third from last. Leave them "
                "different in suit and rank, and more cards will match."
            ),
            picture("4S QD 7C 4H", "4H>4S"),
        ),
    ]


def pages(host: Host) -> list[Page]:
    rule = tr(
        "Move a pile onto the pile 1 or 3 places to its left when their top cards share a rank "
        "or a suit. End with as few piles as you can: in Classic, fewer than the house."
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
            tr("The house"),
            tr(
                "It plays the same cards after you, without knowing their order. Easy takes the "
                "first move, Medium the longest chain, and Hard the hint."
            ),
        ),
        Topic(
            tr("Open"),
            tr("All the cards lie face up from the start, and nearly every deal can be won."),
        ),
        Topic(tr("Puzzles"), tr("A short row, face up, that can be folded into one pile.")),
        Topic(tr("Moving"), tr("Drag a pile onto its match, or click it.")),
        Topic(
            tr("No counting"),
            tr("Point at a pile to see the two that it can reach."),
        ),
        Topic(
            tr("Under a pile"),
            tr("The number is how many cards it holds. A gold ring means that it can move."),
        ),
    ]
    coaching = [
        Topic(
            tr("Best possible"),
            tr("The fewest piles that a Classic deal allows, if you knew the order of the deck."),
        ),
        Topic(
            tr("Hints"),
            tr("A Classic hint knows no more than you do: it never looks into the deck."),
        ),
        Topic(
            tr("Winnable"),
            tr(
                "With all the cards in view, U asks whether the game can still be won, and U "
                "again undoes to where it could. A setting shows that all the time."
            ),
        ),
        Topic(
            tr("Review"),
            tr(
                "After a Classic game, it judges each choice by what you could know then, and "
                "shows the ones that mattered. Luck plays no part in that."
            ),
        ),
        Topic(
            tr("Clean"),
            tr("A game is clean if it is the first try at those cards, with no hint and no undo."),
        ),
    ]
    guided = Action(tr("Guided game"), partial(host.show, GUIDE_ID))
    return [
        Page(tr("The rule"), _worked_example(), rule, Arrangement.ROWS, guided),
        Page(tr("Strategy"), _strategy(), arrangement=Arrangement.ROWS),
        Page(tr("Playing"), playing),
        Page(tr("Coaching"), coaching),
    ]
