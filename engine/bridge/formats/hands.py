"""Reads and writes the four hands in the Deal tag of a Portable Bridge Notation (PBN) file.

The tag's value looks like `N:J632.84.AKJ65.64 AK8.7.T32.AKQ952 …`.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain, combinations, product

from engine.bridge.boards import HAND_SIZE, Hands, Seat, holdings
from engine.bridge.formats.tags import excerpt
from engine.bridge.hand import BRIDGE_SUITS
from engine.cards import ALL_CARDS, Card, Rank
from engine.errors import NotationError
from engine.reasons import Phrase, Reason

SEATS = {spelling: seat for seat in Seat for spelling in (seat.letter, seat.name)}

LEFT_OUT = "-"
_LETTERS = {rank: rank.letter for rank in Rank}
_BY_LETTER = [{rank.letter: Card(rank, suit) for rank in Rank} for suit in BRIDGE_SUITS]
_DECK = frozenset(ALL_CARDS)
_SUIT_LETTERS = "SHDC"
_SYMBOLS = str.maketrans("♠♥♦♣", _SUIT_LETTERS)
_RANKS_ONLY = str.maketrans("", "", f".-♠♥♦♣{_SUIT_LETTERS}")
_LETTERED_SUIT = re.compile(r"\.*+([SHDC])([^SHDC.]*+)\.*+")
_LETTERED_HAND = re.compile(f"(?:{_LETTERED_SUIT.pattern})+")
_MOST_SPARE_DOTS = 2
# Four hands take 67 characters. The limit is much higher, so that a mistyped deal still gets a
# precise error message and only huge input is refused outright.
_LONGEST_DEAL = 500


class DealFault(Reason):
    FORM = Phrase("Board {board}: a deal is a seat, a colon and four hands, not “{text}”")
    SUITS = Phrase("Board {board}: “{text}” is not four suits with dots between them")
    RANK = Phrase("Board {board}: “{text}” in {suit.symbol} is not a card")
    HIDDEN = Phrase("Board {board}: more than one hand is left out")
    ENDING = Phrase("Board {board}: every hand has fewer than 13 cards")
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


def read_deal(text: str, board: int) -> Hands | DealFault:
    """Return the four hands in a Deal tag's value, North first and each one sorted.

    One hand may be written as `-`, and gets the remaining cards. With more than one the result is
    HIDDEN, and for an end position it is ENDING. Raises NotationError, naming `board`, if the text
    is not a valid deal.
    """
    seat, _, rest = text.upper().partition(":")
    first = SEATS.get(seat.strip())
    written = rest.replace("10", "T").split(maxsplit=len(Seat))
    if first is None or len(written) != len(Seat) or len(text) > _LONGEST_DEAL:
        raise NotationError.because(DealFault.FORM, board=board, text=excerpt(text))
    # Some programs write a hand that is not known as dots alone.
    written = [hand if hand.strip(".-") else LEFT_OUT for hand in written]
    if written.count(LEFT_OUT) > 1:
        return DealFault.HIDDEN
    if all(len(hand.translate(_RANKS_ONLY)) < HAND_SIZE for hand in written):
        return DealFault.ENDING
    hands = _read_hands([each for each in written if each != LEFT_OUT], board)
    rest_of_deck = _DECK.difference(*hands)
    _check(hands, () if LEFT_OUT in written else rest_of_deck, board)
    if LEFT_OUT in written:
        hands.insert(written.index(LEFT_OUT), list(rest_of_deck))
    return tuple(_in_order(hands[seat - first]) for seat in range(len(hands)))


def _read_hands(written: list[str], board: int) -> list[list[Card]]:
    """Return each hand's cards. If a hand can be read in several ways, just one must fit."""
    readings = [[_cards(suits, board) for suits in _splits(text)] for text in written]
    deals = list(product(*readings))
    if len(deals) > 1:
        deals = [deal for deal in deals if len(set(chain(*deal))) == sum(map(len, deal))]
    if len(deals) != 1:
        text = next(text for text, each in zip(written, readings, strict=True) if len(each) != 1)
        raise NotationError.because(DealFault.SUITS, board=board, text=excerpt(text))
    return list(deals[0])


def _splits(hand: str) -> list[list[str]]:
    """Return each way to split a hand's text into the ranks of its four suits.

    Suit letters settle it. Without them, an extra dot leaves one empty suit too many, and any of
    the empty suits may be the spare one.
    """
    # Some programs write an empty suit as a dash, so dashes are dropped.
    hand = hand.replace("-", "").translate(_SYMBOLS)
    if _LETTERED_HAND.fullmatch(hand):
        suits = dict.fromkeys(_SUIT_LETTERS, "")
        for letter, ranks in _LETTERED_SUIT.findall(hand):
            suits[letter] += ranks
        return [list(suits.values())]
    parts = hand.split(".")
    if len(parts) > len(BRIDGE_SUITS) + _MOST_SPARE_DOTS:
        return []
    return [
        list(map(str.removeprefix, kept, _SUIT_LETTERS))
        for kept in dict.fromkeys(combinations(parts, len(BRIDGE_SUITS)))
        if "".join(kept) == "".join(parts)
    ]


def _cards(suits: list[str], board: int) -> list[Card]:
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
    cards = list(chain(*hands))
    faults = []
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
