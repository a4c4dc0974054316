"""The deck screen's help."""

from game.ui.pages import Page, Topic
from game.words import tr


def pages() -> list[Page]:
    topics = [
        Topic(
            tr("A deck file"),
            tr(
                "52 cards as text, in four lines, a suit to a line: “ace heart two "
                "heart three heart …”. “Ace of Hearts”, “AH” and “A♥” are read too, with any "
                "separators."
            ),
        ),
        Topic(tr("Opening"), tr("Open a file from the menu, or drop it on the window.")),
        Topic(
            tr("Shuffling"),
            tr("It makes a second deck, in FreeCell's eight columns, and never touches the first."),
        ),
        Topic(
            tr("Exporting"),
            tr(
                "As words, a card a line, or as a board that Freecell Solver reads. "
                "Opening either gives back the same order."
            ),
        ),
    ]
    return [Page(tr("Deck files"), topics)]
