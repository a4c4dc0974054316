"""Boards and lists however they are set out: read rightly, or not in silence."""

import json
import textwrap

import pytest

from engine import DeckError, read_deck
from engine.cards import ACE_TO_KING, Card, Suit
from engine.deck import CardOrder
from engine.deck_text.files import BoardFile, DeckFile, LooseFile

CARDS = CardOrder.shuffled(617).cards
CODES = [card.letters for card in CARDS]
COLUMNS = [CODES[first::8] for first in range(8)]
BY_SUIT = tuple(Card(rank, suit) for suit in Suit for rank in ACE_TO_KING)
RANKS = [rank.code for rank in ACE_TO_KING]


def joined(within, between, label=""):
    return between.join(label.format(n) + within.join(each) for n, each in enumerate(COLUMNS, 1))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(COLUMNS),
        json.dumps({"columns": COLUMNS}, indent=2),
        json.dumps({f"c{n}": each for n, each in enumerate(COLUMNS)}),
        textwrap.fill(joined(" ", " / "), 50),
        *(joined(" ", mark) for mark in ("\n", "/", " | ", "; ", ", ", "\t", "  ", " - ")),
        *(joined("\n", mark) for mark in ("\n\n", "\r\n \r\n\r\n", "\n---\n")),
        joined(",", ",,"),
        joined("\n", "\n", "Column {}\n"),
        *(joined(" ", "\n", label) for label in ("Column {}: ", "Column {} ", "{}. ", ": ")),
        *(title + joined(" ", "\n") for title in ("Free cells: 4\n", "FreeCell: deal 617\n")),
        "Freecells: (empty)\n" + joined(" ", " / "),
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + joined(" ", "\n", ": "),
    ],
    ids=lambda text: repr(text[:26]),
)
def test_a_board_is_a_board_however_its_columns_are_set_apart(text):
    deck = read_deck(text)
    assert (type(deck), deck.cards) == (BoardFile, CARDS)


@pytest.mark.parametrize(
    "text",
    [
        f"deck = {CODES}",
        json.dumps({"name": "mine", "deck": CODES}, indent=1),
        json.dumps([{"rank": card.rank.code, "suit": card.suit} for card in CARDS]),
        json.dumps([{"rank": card.rank.code, "suit": card.suit} for card in CARDS], indent=2),
        "Rank,Suit,Value\n" + "".join(f"{c.rank.word},{c.suit},{c.rank}\n" for c in CARDS),
        "".join(f"{n};{c.code};{c.suit.is_red}\n" for n, c in enumerate(CARDS)),
        textwrap.fill(" ".join(CODES), 23),
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + textwrap.fill(" ".join(CODES), 23),
    ],
    ids=lambda text: repr(text[:26]),
)
def test_labels_and_extra_columns_change_nothing(text):
    deck = read_deck(text)
    assert (type(deck), deck.cards) == (DeckFile, CARDS)


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{suit.title()}s: {' '.join(RANKS)}\n" for suit in Suit),
        "".join(f"{suit.symbol} {' '.join(RANKS)}\n" for suit in Suit),
        json.dumps(dict.fromkeys(Suit, RANKS)),
        "".join(",".join(rank + suit.letter for suit in Suit) + "\n" for rank in RANKS),
        ",".join(Suit) + "".join(f"\n{rank},{rank},{rank},{rank}" for rank in RANKS),
    ],
    ids=lambda text: ascii(text[:26]),
)
def test_a_suit_to_a_line_or_a_column_is_the_unshuffled_deck(text):
    assert read_deck(text).cards == BY_SUIT


def test_about_eight_other_groups_are_read_in_order_and_doubted():
    deck = read_deck(textwrap.fill(" ".join(CODES), 20))
    assert (type(deck), deck.cards) == (LooseFile, CARDS)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{\\rtf1 \\f0 " + "\\\n".join(CODES) + "}", "Save it as plain text"),
        ('[Board "1"]\n[Deal "N:AKQ..."]', "PBN"),
        (f"Freecells: {CODES[0]}\n" + " ".join(CODES[1:]), "a whole deck is needed"),
        ("".join(f"{a},{b}\n" for a, b in zip(CODES, CODES[::-1], strict=True)), "104 cards"),
        ("".join(f"{card},{CARDS.index(card) + 1}\n" for card in BY_SUIT), "another order"),
        (joined(" ", "\n", "Column {}: ").replace("7D", "7 dimond"), "Line 1: “dimond”"),
    ],
    ids=["rich text", "PBN", "position", "two decks", "order column", "typo after a label"],
)
def test_a_refusal_gives_the_true_reason(text, said):
    with pytest.raises(DeckError, match=said):
        read_deck(text)


@pytest.mark.parametrize("column", range(4))
def test_a_suit_misspelt_on_every_line_is_named(column):
    suits = ["hearts", "clubs", "spades"]
    suits.insert(column, "diamods")
    rows = (", ".join(f"{rank} of {suit}" for suit in suits) for rank in "A23456789TJQK")
    with pytest.raises(DeckError, match=r"Line 1: .*diamods.*Did you mean “diamond"):
        read_deck("\n".join(rows))
