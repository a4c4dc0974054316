"""Reads and writes the four hands in the Deal tag of a Portable Bridge Notation (PBN) file.

The tag's value looks like `N:J632.84.AKJ65.64 AK8.7.T32.AKQ952 …`.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from engine.bridge.boards import HAND_SIZE, Hands, Seat, holdings
from engine.bridge.formats.tags import excerpt
from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import ALL_CARDS, Card, Rank
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

SEATS = {spelling: seat for seat in Seat for spelling in (seat.letter, seat.name)}

_LEFT_OUT = "-"
_LETTERS = {rank: rank.letter for rank in Rank}
_BY_LETTER = [{rank.letter: Card(rank, suit) for rank in Rank} for suit in BRIDGE_SUITS]
_DECK = frozenset(ALL_CARDS)
# Four hands take 67 characters. The limit is much higher, so that a mistyped deal still gets a
# precise error message and only huge input is refused outright.
_LONGEST_DEAL = 500


class DealFault(Reason):
    FORM = Phrase("Board {board}: a deal is a seat, a colon and four hands, not “{text}”")
    SUITS = Phrase("Board {board}: “{text}” is not four suits with dots between them")
    RANK = Phrase("Board {board}: “{text}” in {suit.symbol} is not a card")
    HIDDEN = Phrase("Board {board}: more than one hand is left out")
    TWICE = Phrase(
        "Board {board}: {cards} is dealt more than once",
        "Board {board}: {cards} are dealt more than once",
    )
    MISSING = Phrase("Board {board}: nobody has {cards}")
    SIZE = Phrase(
        "Board {board}: the hand {text} has {count} card, not 13",
        "Board {board}: the hand {text} has {count} cards, not 13",
    )


def write_deal(hands: Hands, first: Seat) -> str:
    return f"{first.letter}:" + " ".join(_hand_text(hands[seat]) for seat in first.clockwise())


def read_deal(text: str, board: int) -> Hands:
    """Return the four hands in a Deal tag's value, North first and each one sorted.

    One hand may be written as `-`, and gets the remaining cards. Raises NotationError if the text
    is not a valid deal. `board` is the board number to give in that error's message.
    """
    seat, _, rest = text.upper().partition(":")
    first, written = SEATS.get(seat.strip()), rest.replace("10", "T").split(maxsplit=len(Seat))
    if first is None or len(written) != len(Seat) or len(text) > _LONGEST_DEAL:
        raise NotationError.because(DealFault.FORM, board=board, text=excerpt(text))
    if written.count(_LEFT_OUT) > 1:
        raise NotationError.because(DealFault.HIDDEN, board=board)
    hands = [_read_hand(each, board) for each in written if each != _LEFT_OUT]
    rest_of_deck = _DECK.difference(*hands)
    _check(hands, () if _LEFT_OUT in written else rest_of_deck, board)
    if _LEFT_OUT in written:
        hands.insert(written.index(_LEFT_OUT), list(rest_of_deck))
    return tuple(_in_order(hands[seat - first]) for seat in range(len(hands)))


def _read_hand(text: str, board: int) -> list[Card]:
    # Some programs write an empty suit as a dash, so dashes are dropped.
    suits = text.replace("-", "").split(".")
    if len(suits) != len(BRIDGE_SUITS):
        raise NotationError.because(DealFault.SUITS, board=board, text=excerpt(text))
    hand: list[Card] = []
    for suit, cards, letters in zip(BRIDGE_SUITS, _BY_LETTER, suits, strict=True):
        try:
            hand += [cards[letter] for letter in letters]
        except KeyError as error:
            letter = excerpt(error.args[0])
            raise NotationError.because(
                DealFault.RANK, board=board, text=letter, suit=suit
            ) from None
    return hand


def _check(hands: list[list[Card]], missing: Collection[Card], board: int) -> None:
    cards, faults = list(chain(*hands)), []
    if len(set(cards)) < len(cards):
        twice = [card for card, count in Counter(cards).items() if count > 1]
        faults.append(DealFault.TWICE.about(board=board, cards=_listed(twice), count=len(twice)))
    if missing:
        faults.append(DealFault.MISSING.about(board=board, cards=_listed(missing)))
    faults += [
        DealFault.SIZE.about(board=board, text=_hand_text(hand), count=len(hand))
        for hand in hands
        if len(hand) != HAND_SIZE
    ]
    if faults:
        raise NotationError.listing(*faults)


def _in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards sorted by suit as in BRIDGE_SUITS, and highest first within a suit."""
    return tuple(sorted(cards, key=lambda card: (BRIDGE_SUITS.index(card.suit), -card.rank)))


def _listed(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in _in_order(cards))


def _hand_text(hand: Iterable[Card]) -> str:
    return ".".join("".join(_LETTERS[rank] for rank in ranks) for ranks in holdings(hand))
