from contextlib import suppress
from urllib.parse import quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DeckError, NotationError, read_deck
from engine.bridge.boards import Seat, Vulnerable, deal_boards, holdings
from engine.bridge.formats.pbn import read_boards, write_pbn
from tests.command import skip3

FIRST, SECOND = deal_boards(2, first_deal=1)
# Deals 1 and 2, from South round to East. The first is in the order in which LIN files list a suit.
ONE = "S49TH29JKAD489C78,S57QH356TQD7QC3TJ,S236JH48D56JKAC46,"
TWO = "SKJHKT97DK52CAKT8,S2HQJ862D73C97653,SAQ8763HA53DQT4C4,ST954H4DAJ986CQJ2"
VIEWER = "https://example.org/tools/handviewer.html?"


def essence(boards):
    return [(*board[:3], list(map(holdings, board.hands))) for board in boards]


def read(text):
    return essence(read_boards(text).boards)


def test_the_fourth_hand_is_what_is_left_and_the_auction_is_passed_over():
    text = f"pn|a,b,c,d|st||md|3{ONE}|rh||ah|Board 1|sv|o|mb|1C|an|3+ !C; 12-21|pc|S4|pg||"
    assert read(text) == essence([FIRST])


def test_a_match_gives_each_board_once():
    rooms = [("o1", 3, ONE, "o"), ("c1", 3, ONE, "0"), ("o2", 4, TWO, "n"), ("c2", 4, TWO, "n")]
    text = "vg|Friday teams,Segment 1,I,1,2|\r\n" + "".join(
        f"qx|{room}|st||md|{dealer}{hands}|sv|{sv}|nt|see {VIEWER}|pg||\r\nmb|p|pg||\r\n"
        for room, dealer, hands, sv in rooms
    )
    assert read(text) == essence([FIRST, SECOND])
    assert read_boards(text).boards[1].event == "Friday teams"


@pytest.mark.parametrize(("digit", "dealer"), list(enumerate(Seat.SOUTH.clockwise(), start=1)))
@pytest.mark.parametrize(("letter", "vulnerable"), list(zip("oneb", Vulnerable, strict=True)))
def test_dealer_and_vulnerability_are_the_files_own(digit, dealer, letter, vulnerable):
    meant = FIRST._replace(number=7, dealer=dealer, vulnerable=vulnerable)
    assert read(f"md|{digit}{ONE}|ah|Board 7|sv|{letter}|") == essence([meant])


def test_both_kinds_of_link_hold_their_board():
    south, west, north, _ = TWO.lower().split(",")
    assert read(f"{VIEWER}lin={quote_plus(f'md|4{TWO}|sv|n|ah|Board 2|')}\n") == essence([SECOND])
    assert read(f"{VIEWER}s={south}&w={west}&n={north}&d=e&v=n&b=2") == essence([SECOND])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{VIEWER}myhand=M-123", "The link holds no cards"),
        (f"md|4{TWO},SA|", "more than four hands"),
        (f"md|4{TWO.replace('SKJ', 'SAJ')}|ah|Board 2|", "Board 2: A♠ is dealt more than once"),
        ("md|1SKJHKT97DK52CAKT8,,,|", "more than one hand is left out"),
    ],
)
def test_a_refusal_names_the_cause(text, message):
    with pytest.raises(NotationError, match=message):
        read(text)


@given(st.text() | st.text("|,mdqxsvahSH19\n"), st.integers(0, 120))
def test_any_text_gives_boards_or_a_clear_error(text, place):
    good = f"qx|o2|md|4{TWO}|sv|n|ah|Board 2|"
    with suppress(NotationError):
        for board in read_boards(good[:place] + text + good[place:]).boards:
            assert len(set(board.card_order.cards)) == 52


def test_the_command_reads_it_and_the_deck_reader_says_where_it_opens(tmp_path):
    (path := tmp_path / "board.lin").write_text(f"md|3{ONE}|ah|Board 1|sv|o|")
    assert skip3("deal", "--from", path).stdout.split() == write_pbn([FIRST]).split()
    with pytest.raises(DeckError, match="four-player deal"):
        read_deck(path.read_text())


@pytest.mark.parametrize("heading", ["Board 12 - Open", "Board No. 12", "Board%2012", "Donne 12"])
def test_the_number_is_found_in_the_heading(heading):
    assert read_boards(f"md|3{ONE}|ah|{heading}|").boards[0].number == 12


FIELDS = VIEWER + "s={}&w={}&n={}&d=e&v=n&b=2".format(*TWO.split(","))


@pytest.mark.parametrize(
    "text",
    [
        f"See {FIELDS} what do you bid?",
        f"[url={FIELDS}]here[/url]",
        f"{FIELDS.replace('&', '&amp;')}.",
        f"{FIELDS} {FIELDS}",
        f"{VIEWER}lin=md|4{TWO}|\r\nsv|n|ah|Board 2|\r\n\r\nWhat do you bid?",
    ],
    ids=["in a sentence", "in a forum", "from a page", "twice", "wrapped"],
)
def test_a_link_is_read_as_people_paste_it(text):
    assert read(text) == essence([SECOND])


def test_reading_gives_up_after_very_many_records_with_no_deal():
    with pytest.raises(NotationError, match="holds no deal"):
        read("qx||" * 10_001 + f"qx|o1|md|3{ONE}|")


HANDS = "s={}&w={}&n={}".format(*TWO.split(","))
LIN = f"md|4{TWO}|sv|n|ah|Board 2|"


@pytest.mark.parametrize(
    "text",
    [
        f"{VIEWER}{HANDS}&a=p1n(15-17)p2h(spades)&d=e&v=n&b=2",
        f"({VIEWER}a=p1n(15 to 17)p{{see http://example.org [1]}}&{HANDS}&d=e&v=n&b=2)",
        f'{VIEWER}{HANDS}&sn=Tom & "Jerry"&d=e&v=n&b=2',
        f"{VIEWER}{HANDS}&d\r\n=e&\r\nv=\r\nn&b=2\r\n3 people passed",
        f"{VIEWER}bbo=y&lin=pn|Tom&Jerry,b,c,d|{LIN}&c=1",
        f"https://example.org/analyse?club=7&amp;lin={quote_plus(LIN)}",
        f"md|4{TWO}|sv|n|bn|2|",
        f"bn|2|qx|o1|md|4{TWO}|sv|n|",
        f"bn|2,3|qx|o2|md|4{TWO}|sv|n",
        f"{LIN}mb|1",
    ],
)
def test_nothing_around_a_board_hides_its_number_dealer_or_vulnerability(text):
    assert read(text) == essence([SECOND])
    assert not any(read_boards(text)[1:])


@pytest.mark.parametrize(
    "text",
    [
        *(f"{VIEWER}{HANDS}{end}" for end in ("&", "&d", "&d=e&v=", "&a=1n(15", "&d=e…")),
        *(f"md|4{TWO}{end}" for end in ("", "|s", "|sv|", "|sv|n|ah|Board 2")),
        f"{VIEWER}lin={quote_plus(LIN)[:-1]}",
        f"{VIEWER}lin=md|4{TWO}|s\n{FIELDS}",
    ],
)
def test_no_default_stands_in_for_what_was_cut(text):
    with pytest.raises(NotationError, match="cut short"):
        read(text)


def test_empty_links_in_a_list_are_left_out_with_a_note(tmp_path):
    (path := tmp_path / "links.txt").write_text(f"{VIEWER}myhand=M-1\n{FIELDS}\n{VIEWER}lin=\n")
    done = skip3("deal", "--from", path)
    assert read(done.stdout) == essence([SECOND])
    assert "Links with no cards were left out: 1, 3." in done.stderr
