"""Help for Open and its family: the method, and each one's rule."""

from functools import partial

from engine.cards import Rank
from engine.deck import distinct_cards
from game.scenes.skip3 import help as common
from game.scenes.skip3.help import picture
from game.solitaire.kind import AnyKind
from game.ui.host import Host
from game.ui.pages import Arrangement, Page, Topic
from game.words import tr, worded


def _sweepers() -> list[Topic]:
    return [
        Topic(
            tr("Choose a rank"),
            tr(
                "Find one whose four cards lie late in the row. Right-click one to mark them "
                "all, or let the game suggest it."
            ),
            picture("2D 7S KH 7C 7H 4D 7D", "", marked=Rank.SEVEN),
        ),
        Topic(
            tr("Keep them last"),
            tr(
                "Never cover one. Fold the other cards, and let those behind jump past, so "
                "that the four gather at the end."
            ),
            picture("9D 7S 7C 4D 7H 7D", "4D>9D", "7D>7H", marked=Rank.SEVEN),
        ),
        Topic(
            tr("Then sweep"),
            tr(
                "Between them they match every suit, so they take what is left, and at last "
                "each other."
            ),
            picture("KH 4D 7C 7H 7D 7S", "7H>KH", marked=Rank.SEVEN),
        ),
    ]


def _family(host: Host, kind: AnyKind) -> list[Topic]:
    """Each has the moves that its own rules allow in one row."""
    topics = []
    for relative in kind.relatives(host.catalogue.values()):
        if family := relative.family:
            position = relative.start(distinct_cards("AC 5D 9C 9H KD"))
            draw = partial(
                common.draw_row, position, dict.fromkeys(position.pile_moves(), True), None
            )
            topics.append(Topic(worded(family.short_title), worded(family.rule), draw))
    return topics


def pages(host: Host, kind: AnyKind) -> list[Page]:
    rule, _, _, coaching = common.pages(host)
    sweepers = Page(tr("Sweepers"), _sweepers(), arrangement=Arrangement.ROWS)
    family = Page(tr("The family"), _family(host, kind), arrangement=Arrangement.ROWS)
    is_plain = kind.family is None or kind.family.head == kind.id
    return [rule, sweepers, family, coaching] if is_plain else [family, sweepers, coaching]
