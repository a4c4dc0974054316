"""The lesson's title and explanation for each step of adding a card to a hand or playing one.

A "finger" in these texts is the hand's pointer to the first card of a suit.
"""

from engine.bridge.hand import HandStep
from engine.bridge.lesson import Moment
from engine.cards import Card
from engine.reasons import Phrase
from game.words import tr, tr_phrase

OPENING_TITLE = Phrase("A hand is a linked list")
OPENING = Phrase(
    "Each card points to its neighbours, from the head to the tail. A finger is a bookmark on the "
    "first card of a suit, so the hand goes straight there instead of searching from the head."
)
_ADDING: dict[HandStep | None, Phrase] = {
    None: Phrase("{new.label} arrives. The hand must find its place without sorting."),
    HandStep.AT_FINGER: Phrase(
        "Go straight to the {suit.symbol} finger, which is on {card.label}."
    ),
    HandStep.NO_FINGER: Phrase(
        "The {suit.symbol} finger is on no card, so this suit is new and goes at the end."
    ),
    HandStep.PASSED: Phrase("{card.label} is higher than {new.label}, so walk on."),
    HandStep.STOPPED: Phrase(
        "{card.label} is lower than {new.label}, so stop: it goes before that."
    ),
    HandStep.SUIT_ENDED: Phrase(
        "{card.label} is the last {suit.symbol}. No other suit is looked at."
    ),
    HandStep.LINKED: Phrase("Link {new.label} to its neighbours. No other card has to move."),
    HandStep.FINGER_MOVED: Phrase(
        "{new.label} is now the first {suit.symbol}, so the finger moves onto it."
    ),
}
_PLAYING: dict[HandStep | None, Phrase] = {
    None: Phrase("The hand is asked for a {suit.symbol}."),
    HandStep.AT_FINGER: Phrase("The {suit.symbol} finger is on {card.label}, so that is the card."),
    HandStep.NO_FINGER: Phrase("The {suit.symbol} finger is on no card: the hand has none."),
    HandStep.AT_FRONT: Phrase("So it plays the first card of the list, {card.label}."),
    HandStep.FINGER_MOVED: Phrase("The finger moves one link on, to {card.label}."),
    HandStep.FINGER_LIFTED: Phrase(
        "{card.label} is the last of its suit, so its finger lifts off."
    ),
    HandStep.UNLINKED: Phrase("Unlink {card.label}: its neighbours now point at each other."),
}
_CHECKING = Phrase("{card.label} is not the same card, so walk on. The newest goes first.")


def title_of(moment: Moment) -> str:
    if isinstance(moment.task, Card):
        return tr("Adding {card.label}", card=moment.task)
    return tr("Playing a {suit.symbol}", suit=moment.task)


def account_of(moment: Moment, order: str) -> str:
    task, step = moment.task, moment.step
    if not isinstance(task, Card):
        return tr_phrase(_PLAYING[step], suit=task, card=moment.card)
    phrase = _CHECKING if step is HandStep.PASSED and order == "dealt" else _ADDING[step]
    return tr_phrase(phrase, new=task, suit=task.suit, card=moment.card)
