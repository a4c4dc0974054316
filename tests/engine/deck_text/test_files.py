import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DeckError, read_deck, write_deck
from engine.cards import ALL_CARDS
from engine.deck import CardOrder
from engine.deck_text.files import FORMATS, write_grid
from engine.deck_text.lines import DeckFault

PLAIN = (Path(__file__).parent / "samples/accept/four-rows.txt").read_text()
DECK = read_deck(PLAIN)


def test_the_grid_is_the_files_own_strings():
    assert [len(row) for row in DECK.grid] == [13] * 4
    assert DECK.grid[2][0] == "ace diamond"
    assert write_grid(DECK.grid) == PLAIN
    assert not DECK.is_shuffled


@pytest.mark.parametrize(
    "spell",
    [
        lambda n, card: f"{n + 1}. {card.words}\n",
        lambda n, card: f"{n},{card.rank.code},{card.suit}\r",
        lambda n, card: f"{card.rank.word.title()}Of{card.suit.title()}s|",
        lambda n, card: f"{card.suit.letter}{card.rank.code} ",
        lambda n, card: f"{card.label}\ufe0f\u00a0",
        lambda n, card: f"{card.suit.letter}{n % 13 + 1:02}, ",
        lambda n, card: f"{card.words}  # number {n}\n",
    ],
)
def test_kin_of_the_samples(spell):
    assert read_deck("".join(spell(n, card) for n, card in enumerate(DECK.cards))) == DECK


def test_lines_wrapped_in_mid_card():
    assert read_deck(textwrap.fill(PLAIN, 37)) == DECK


def test_other_lines_are_skipped_only_from_a_whole_deck():
    assert read_deck(f"# ace heart\n{PLAIN}joker\n").skipped_lines == (1, 6)
    with pytest.raises(DeckError, match=r"^The file holds 51 cards .*\nMissing: nine club\.$"):
        read_deck("Deck for the King Street club\n" + PLAIN.replace("nine club ", ""))


def test_a_board_is_a_column_a_line():
    assert write_deck(CardOrder.shuffled(1).cards, "board").startswith("JD KD 2S 4C 3S 6D 6S\n")


@given(st.permutations(ALL_CARDS), st.sampled_from(FORMATS))
@pytest.mark.slow
def test_any_order_survives(order, form):
    assert list(read_deck(write_deck(order, form)).cards) == order


@given(st.text() | st.text("ah10 kS♥\n#of,🂡"), st.integers(0, len(PLAIN)), st.booleans())
def test_any_text_gives_a_deck_or_a_deck_error(text, place, within_a_deck):
    try:
        deck = read_deck(PLAIN[:place] + text + PLAIN[place:] if within_a_deck else text)
    except DeckError as error:
        assert 0 < len(str(error).splitlines()) <= 6
    else:
        assert sorted(deck.cards) == sorted(ALL_CARDS)


@pytest.mark.parametrize(
    ("copies", "fault"), [(1, "twice, on line 3 and line 5"), (2, "3 times, from line 3 on")]
)
def test_a_repeated_card_is_named_with_its_lines(copies, fault):
    with pytest.raises(DeckError, match=f"“ace diamond” is there {fault}"):
        read_deck(PLAIN + "ace diamond\n" * copies)


@pytest.mark.parametrize("count", range(1, 12))
def test_every_faulty_line_is_named_or_counted_and_one_is_never_only_counted(count):
    with pytest.raises(DeckError) as refusal:
        read_deck("ace heart two spadez\n" * count)
    said = refusal.value.statements
    named = [facts["line"] for reason, facts in said if reason is DeckFault.TYPO]
    more = [facts["count"] for reason, facts in said if reason is DeckFault.MORE_LINES]
    assert named == list(range(1, count + 1 - sum(more)))
    assert more != [1]
