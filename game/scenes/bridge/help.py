"""The four-player deal's help."""

from game.ui.pages import Page, Topic
from game.words import tr


def pages() -> list[Page]:
    topics = [
        Topic(
            tr("Dealing"),
            tr(
                "Each player slots a card into place as it arrives. Suits stay together, in "
                "the order in which they first came. Without a deal number, every order is equally "
                "likely."
            ),
        ),
        Topic(
            tr("Fingers"),
            tr(
                "A hand is one linked list with four fingers, one on the leftmost card of "
                "each suit. A new card is placed by starting at its suit's finger, so no other "
                "suit is ever looked at. The lesson shows it step by step."
            ),
        ),
        Topic(tr("Under a hand"), tr("Its high-card points (A 4, K 3, Q 2, J 1) and its shape.")),
        Topic(
            tr("Tricks"),
            tr(
                "Once all is dealt, pick a suit that the leader holds. Every hand plays the "
                "card under that suit's finger, or its leftmost card if it has none. The highest "
                "card of the suit takes the trick and leads next."
            ),
        ),
        Topic(
            tr("Boards"),
            tr(
                "Deal a set for a club night, or open a PBN file. Export it as PBN, or as a hand "
                "record to print."
            ),
        ),
    ]
    return [Page(tr("The deal"), topics)]
