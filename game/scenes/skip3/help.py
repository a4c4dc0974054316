"""Open's help pages: its sweepers and its variants."""

from functools import partial

from engine.cards import Rank
from engine.deck import distinct_cards
from game.scenes.row.help import draw_row, pages, picture
from game.scenes.skip3.entries import SWEEPERS_GUIDE
from game.solitaire.declaration import AnySolitaire
from game.ui.actions import Action
from game.ui.host import Host
from game.ui.pages import Arrangement, Page, Topic
from game.words import tr, tr_phrase


def open_pages(host: Host, solitaire: AnySolitaire) -> list[Page]:
    rule, _, _, coaching = pages(host)
    about = tr("In Open every card lies face up. It is won by keeping four of a rank for last.")
    guided = Action(tr("Guided game"), partial(host.show, SWEEPERS_GUIDE.id))
    sweepers = Page(tr("Open"), _sweepers(), about, Arrangement.ROWS, guided)
    variant = Page(tr("Variants"), _variants(host, solitaire), arrangement=Arrangement.ROWS)
    is_plain = bool(solitaire.sizes(host.catalogue.values()))
    return [sweepers, rule, variant, coaching] if is_plain else [variant, sweepers, coaching]


def _sweepers() -> list[Topic]:
    """Return the help topics on sweepers: four cards of one rank, saved to cover the others."""
    return [
        Topic(
            tr("Choose a rank"),
            tr(
                "Find four of a kind near the right end. Hold one to star them all, or let the "
                "game suggest them."
            ),
            picture("2D 7S KH 7C 7H 4D 7D", "", marked=Rank.SEVEN),
        ),
        Topic(
            tr("Work from the right"),
            tr(
                "Play the rightmost move that neither moves a sweeper nor covers one. If that "
                "plan is stuck, you may give one up."
            ),
            picture("2S 9S 5D 7S 7C 4D 7H", "4D>5D", "9S>2S", marked=Rank.SEVEN),
        ),
        Topic(
            tr("Stragglers first"),
            tr(
                "A card right of a sweeper could be stranded. If three moves can move it or sweep "
                "it, play those first, with a sweeper too."
            ),
            picture("8H 9D 6S 7S 4H 7D 7C", "7S>6S", marked=Rank.SEVEN),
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


def _variants(host: Host, solitaire: AnySolitaire) -> list[Topic]:
    """Return a help topic for each variant of Open, showing its legal moves in the same row."""
    topics = []
    for relative in solitaire.variants(host.catalogue.values()):
        if variant := relative.variant:
            position = relative.start(distinct_cards("AC 5D 9C 9H KD"))
            draw = partial(draw_row, position, dict.fromkeys(position.pile_moves(), True), None)
            topics.append(Topic(tr_phrase(variant.short_title), tr_phrase(variant.rule), draw))
    return topics
