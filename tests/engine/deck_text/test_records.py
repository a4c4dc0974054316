"""Deck files with a record for each card, and other fields beside it."""

import json
import textwrap

import pytest

from engine import DeckError, read_deck
from engine.cards import ACE_TO_KING, ALL_CARDS, Card, Rank, Suit
from engine.deck import CardOrder
from engine.deck_text.files import BoardFile, DeckFile

CARDS = CardOrder.shuffled(617).cards
BY_SUIT = [Card(rank, suit) for suit in Suit for rank in ACE_TO_KING]


def points(card):
    return 11 if card.rank is Rank.ACE else min(card.rank.value, 10)


def zeroed(card):
    return card.letters.replace("T", "0")


def name(card):
    return f"{card.rank.word.title()} of {card.suit.title()}s"


def lines(spell, heading=""):
    return heading + "".join(f"{spell(n, card)}\n" for n, card in enumerate(CARDS, start=1))


def objects(fields, **options):
    return json.dumps({"cards": [fields(n, card) for n, card in enumerate(CARDS, 1)]}, **options)


def with_id_and_value(n, card):
    return {"id": n, "suit": f"{card.suit}s", "rank": card.rank.code, "value": points(card)}


def with_pictures(n, card):
    pictures = {kind: f"https://cards.example/2/{zeroed(card)}.{kind}" for kind in ("svg", "png")}
    return {"code": zeroed(card), "images": pictures, "value": card.rank.code, "suit": card.suit}


def in_any_order(n, card):
    fields = with_id_and_value(n, card) | ({"court": True} if card.rank > 10 else {})
    return dict(sorted(fields.items(), reverse=n % 2))


FORMS = {
    "name, rank, points": lines(lambda n, c: f"The {name(c)}, {c.rank.word}, {points(c)}"),
    "two numbers after": lines(lambda n, c: f"{c.rank.word} {c.suit} {c.rank.value} {n % 4}"),
    "two numbers before": lines(lambda n, c: f"{n} {points(c)} {c.suit} {c.rank.code}"),
    "a value from the two up": lines(lambda n, c: f"{c.rank.word},{c.suit},{c.rank - 1}"),
    "far apart": lines(lambda n, c: f"{c.suit};{points(c)};{n};{c.rank.code}", "Suit;P;No;Rank\n"),
    "ranks as numbers": lines(lambda n, c: f"{n + 99}\t{c.rank.value}\tx\t{c.suit}"),
    "twice": lines(lambda n, c: f"{c.code},{name(c)}"),
    "twice, with spaces": lines(lambda n, c: f"{c.label} {name(c)}"),
    "a picture": lines(lambda n, c: f"{name(c)}|img/{c.rank.code}_of_{c.suit}s.png"),
    "a numbered picture": lines(lambda n, c: f"c{n},{c.code},card{n}.gif"),
    "a quoted remark": lines(lambda n, c: f'"{"well, " * (n % 3)}so",{c.rank.code},{c.suit}'),
    "ids of the cards": lines(lambda n, c: f"{c.code},{BY_SUIT.index(c)},x"),
    "objects on one line": objects(with_id_and_value),
    "indented objects": objects(with_id_and_value, indent=2),
    "nested objects": objects(with_pictures, indent=2),
    "fields in any order": objects(in_any_order, indent=2),
    "lists": json.dumps([[n, c.rank.code, c.suit, points(c)] for n, c in enumerate(CARDS)]),
    "tuples": str([(c.rank.word, str(c.suit), points(c)) for c in CARDS]),
    "YAML": lines(lambda n, c: f"- id: {n}\n  rank: {c.rank.code}\n  suit: {c.suit}", "deck:\n"),
    "XML": lines(lambda n, c: f'<card id="{n}" suit="{c.suit}" rank="{c.rank.code}"/>', "<deck>\n"),
    "XML elements": lines(lambda n, c: f"<card>\n<r>{c.rank.code}</r>\n<u>{c.suit}</u>\n</card>"),
    "run together": "".join(card.letters for card in CARDS),
    "run together, with tens": "deck=" + "".join(card.code.lower() for card in CARDS),
    "run together, suit first": "".join(card.letters[::-1] for card in CARDS),
    "run together and wrapped": textwrap.fill("".join(map(zeroed, CARDS)), 26),
    "zero for ten": ",".join(map(zeroed, CARDS)),
    "zero for ten, numbered": lines(lambda n, c: f"{n}. {zeroed(c)}"),
}


@pytest.mark.parametrize("form", FORMS)
def test_other_fields_change_nothing(form):
    deck = read_deck(FORMS[form])
    assert (type(deck), deck.cards) == (DeckFile, CARDS)


def test_a_heading_and_jokers_are_skipped_with_a_note():
    text = lines(lambda n, c: f"{n},{name(c)},{points(c)}", "id,name,points\n") + "53,Joker,0\n"
    assert read_deck(text) == (CARDS, (1, 54))


def test_a_board_may_be_run_together():
    deck = read_deck("\n".join("".join(c.letters for c in CARDS[at::8]) for at in range(8)))
    assert (type(deck), deck.cards) == (BoardFile, CARDS)


@pytest.mark.parametrize(
    ("form", "right", "wrong", "line", "other"),
    [
        ("twice", "AD,Ace of Diamonds", "AD,Ace of Clubs", 2, "ace club"),
        ("twice", "AD,Ace", "KD,Ace", 2, "king diamond"),
        ("name, rank, points", "Diamonds, ace", "Diamonds, two", 2, "two diamond"),
        ("a picture", "A_of_diamonds", "A_of_hearts", 2, "ace heart"),
        ("far apart", "11;2;A", "11;2;A;queen of hearts", 3, "queen heart"),
        ("nested objects", '"code": "AD"', '"code": "9S"', 13, "nine spade"),
    ],
)
def test_a_record_that_names_two_cards_is_refused_with_its_line(form, right, wrong, line, other):
    assert right in FORMS[form]
    with pytest.raises(DeckError, match=f"^Line {line} names two cards") as refusal:
        read_deck(FORMS[form].replace(right, wrong))
    assert "“ace diamond”" in str(refusal.value) and f"“{other}”" in str(refusal.value)


def test_a_number_never_overrules_a_rank_that_is_spelled():
    with pytest.raises(DeckError, match=r"“two diamond” is there twice(.|\n)*Missing: ace diamond"):
        read_deck(FORMS["two numbers after"].replace("ace diamond", "two diamond"))


def test_a_missing_record_is_named():
    cards = json.loads(FORMS["indented objects"])["cards"]
    with pytest.raises(DeckError, match=r"51 cards(.|\n)*Missing: seven diamond"):
        read_deck(json.dumps(cards[1:], indent=2))


def test_ranks_counted_from_nought_are_not_guessed_at():
    def code(card):
        place = ACE_TO_KING.index(card.rank)
        return f"{place if place < 10 else card.rank.code}{card.suit.letter}"

    for separator in (" ", ",x\n"):
        with pytest.raises(DeckError):
            read_deck(separator.join(map(code, CARDS)))


@pytest.mark.parametrize("separator", ["\n", " "])
def test_a_deck_that_goes_rank_by_rank_is_unshuffled(separator):
    deck = read_deck(separator.join(card.words for card in ALL_CARDS))
    assert (deck.is_shuffled, deck.cards) == (False, ALL_CARDS)
    assert [word for row in deck.grid for word in row] == [card.words for card in BY_SUIT]


def test_one_swap_across_suits_and_ranks_is_a_shuffle():
    for cards in (list(ALL_CARDS), list(BY_SUIT)):
        cards[0], cards[-1] = cards[-1], cards[0]
        assert DeckFile(tuple(cards)).is_shuffled


def test_a_line_that_begins_rank_first_may_not_go_on_suit_first():
    rest = "\n".join(card.words for card in BY_SUIT if card.code not in ("AH", "2H"))
    with pytest.raises(DeckError, match="Line 1: “heart” has no rank"):
        read_deck(f"ace heart heart two\n{rest}")
