from contextlib import suppress
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bridge.boards import Seat, Vulnerable, deal_boards, holdings, on_one_line
from engine.bridge.formats.hands import write_deal
from engine.bridge.formats.pbn import read_boards, write_pbn
from engine.bridge.formats.record import write_record
from engine.errors import NotationError
from tests.command import skip3

BOARDS = deal_boards(18, event="Night", first_deal=1)
NORTH, EAST, SOUTH, WEST = write_deal(BOARDS[0].hands, Seat.NORTH)[2:].split()


def essence(boards):
    return [board._replace(hands=list(map(holdings, board.hands))) for board in boards]


def test_dealer_and_vulnerability_follow_the_laws():
    laws = "None NS EW All NS EW All None EW All None NS All None NS EW None NS"
    assert " ".join(board.vulnerable.value for board in BOARDS) == laws
    assert "".join(board.dealer.letter for board in BOARDS) == "NESW" * 4 + "NE"


def test_boards_without_a_number_are_never_the_same():
    assert len({board.hands for board in deal_boards(128) + deal_boards(128)}) == 256


@given(st.text(max_size=40) | st.sampled_from(['a"] [Deal "x', "#", "##x", "?", "a\\", "{ ; %"]))
def test_a_set_survives_whatever_its_events_name(event):
    boards = deal_boards(2, 31, event, 5)
    assert essence(read_boards(write_pbn(boards)).boards) == essence(boards)


def test_the_import_form():
    text = f"""% a note [Deal "not one"]
[Event "Pairs"] [Board "7"] ; [Board "8"]
{{a comment

[Deal "nor this"] }}
[Dealer "W"][Vulnerable "Love"]
[Deal "S:{SOUTH} - {NORTH} {EAST}"]
[Auction "W"]
Pass 1NT =1= Pass
[Note "1:15-17 {{"]

[Event "#"]
[Board "#"]
[Dealer "?"]
[Deal "W:{WEST} {NORTH} {EAST} {SOUTH}"]
[ScoreTable "Pair;Score"]
1 "-" 50

[Event "#"]
[Board "9"]
[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]

[Board "10"]
[Deal "?"]
"""
    (first, second), undealt, *_ = read_boards(text)
    kept = BOARDS[0]._replace(number=7, dealer=Seat.WEST, event="Pairs")
    assert essence([first]) == essence([kept])
    assert (second[:3], second.event, undealt) == (
        (9, Seat.NORTH, Vulnerable.EAST_WEST),
        "Pairs",
        [10],
    )


def test_a_bad_deal_is_refused_by_board_and_card():
    with pytest.raises(
        NotationError, match=r"Board 1: A♠ is dealt more than once\n.*nobody has J♠"
    ):
        read_boards(write_pbn(BOARDS).replace("N:J632", "N:A632"))


@given(st.text() | st.text('[]"{};%#\n\\-.:A'), st.integers(0, 600))
def test_any_text_gives_boards_or_a_clear_error(text, place):
    good = write_pbn(BOARDS[:2])
    with suppress(NotationError):
        for board in read_boards(good[:place] + text + good[place:]).boards:
            assert len(set(board.card_order.cards)) == 52


def test_the_hand_record_holds_the_events_name_as_text():
    event, tags, texts = "<script>x</script> & Co\n", set(), []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(write_record(deal_boards(2, 1, event, 1)))
    assert not tags & {"script", "link", "img"}
    assert {on_one_line(event), "Dealer East", "N–S vul.", "J632", "N 9", "E 16"} <= set(texts)


@pytest.mark.slow
def test_endplay_and_we_read_each_other():
    pbn = pytest.importorskip("endplay.parsers.pbn", reason="it is installed only on Linux")
    theirs = pbn.loads(write_pbn(BOARDS).replace("\r", ""))
    assert [(each.board_num, each.dealer.abbr, each.deal.to_pbn()) for each in theirs] == [
        (board.number, board.dealer.letter, write_deal(board.hands, Seat.NORTH)) for board in BOARDS
    ]
    assert essence(read_boards(pbn.dumps(theirs)).boards) == essence(BOARDS)


@pytest.mark.slow
def test_the_command_deals_a_set_and_reads_it_back(tmp_path):
    path = tmp_path / "set.pbn"
    skip3("deal", "--boards", 18, "--deal", 1, "--event", "Night", "-o", path)
    assert path.read_bytes() == write_pbn(BOARDS).encode()
    assert skip3(
        "deal", "--from", path, "--format", "html", encoding="utf-8"
    ).stdout == write_record(BOARDS)
    assert skip3("deal", "--deal", 1, "--format", "pbn").stdout.count("[Deal ") == 1
    path.write_bytes(b" " * 20_000_001)
    assert "over 20 MB" in skip3("deal", "--from", path).stderr
    assert [skip3("deal", "--boards", count).returncode for count in (0, 129)] == [1, 1]


SPELLINGS = {
    Vulnerable.NONE: ["None", "Love", "-"],
    Vulnerable.NORTH_SOUTH: ["NS", "N-S"],
    Vulnerable.EAST_WEST: ["EW", "E-W"],
    Vulnerable.ALL: ["All", "Both"],
}


def vulnerability(number, spelling):
    deal = f"N:{NORTH} {EAST} {SOUTH} {WEST}"
    [board] = read_boards(f'[Board "{number}"][Vulnerable "{spelling}"][Deal "{deal}"]').boards
    return board.vulnerable


@pytest.mark.parametrize(
    ("spelling", "meant"), [(each, meant) for meant in SPELLINGS for each in SPELLINGS[meant]]
)
def test_each_spelling_of_vulnerability_overrides_the_boards_own(spelling, meant):
    for number in range(1, 5):
        assert vulnerability(number, spelling) is vulnerability(number, spelling.lower()) is meant


def test_an_unknown_vulnerability_is_refused():
    with pytest.raises(NotationError, match="Neither"):
        vulnerability(1, "Neither")


@pytest.mark.parametrize(("event", "is_long"), [("Night", False), ("Night " * 30, True)])
def test_the_hand_record_sets_only_a_long_name_small(event, is_long):
    record = write_record(deal_boards(1, 1, event, 1))
    assert ('<h1 dir="auto" class="long">' in record) == is_long


DEAL = f'[Deal "N:{NORTH} {EAST} {SOUTH} {WEST}"]'


def lettered(hand, between):
    return between.join(map("".join, zip("SHDC", hand.split("."), strict=True)))


@pytest.mark.parametrize("between", [".", ""])
def test_suit_letters_inside_the_hands_are_read(between):
    hands = " ".join(lettered(hand, between) for hand in (NORTH, EAST, SOUTH, WEST))
    assert read_boards(f'[Deal "N:{hands}"]') == read_boards(DEAL)


@pytest.mark.parametrize(
    "north", ["AQT954.J64...7652", "AQT954.J64..7652.", ".AQT954.J64..7652", "AQT954..J64..7652"]
)
def test_a_spare_dot_is_dropped_where_one_deal_fits(north):
    others = "J873.Q9832.A3.T3 62.KT5.KT764.QJ8 K.A7.QJ9852.AK94"
    [board] = read_boards(f'[Deal "N:{north} {others}"]').boards
    [meant] = deal_boards(1, first_deal=9)
    assert essence([board]) == essence([meant])


def test_a_spare_dot_is_refused_where_two_deals_fit():
    hands = "AKQJT98765432.... ....AKQJT98765432 ..AKQJT98765432. -"
    assert len(read_boards(f'[Deal "N:{hands}"]').boards) == 1
    with pytest.raises(NotationError, match=r"“\.AKQJT98765432\.\.\.” is not four suits"):
        read_boards('[Deal "N:.AKQJT98765432... ..AKQJT98765432. ...AKQJT98765432 -"]')


def test_a_repeated_tag_is_ignored():
    text = f'[Event "A"]\n[Board "7"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Event "B"]\n{DEAL}'
    [board] = read_boards(text).boards
    assert (*board[:3], board.event) == (7, Seat.SOUTH, Vulnerable.ALL, "A")


def test_an_undealt_board_does_not_lend_its_number():
    file = read_boards(f'[Board "5"]\n[Dealer "W"]\n\n{DEAL}')
    assert (file.boards[0][:2], file.undealt) == ((1, Seat.NORTH), [5])


def test_a_board_with_two_hands_missing_is_left_out_with_a_note(tmp_path):
    partial = f'[Board "3"]\n[Deal "N:{NORTH} - {SOUTH} -"]\n\n'
    (path := tmp_path / "set.pbn").write_text(f'{partial}[Board "4"]\n{DEAL}')
    done = skip3("deal", "--from", path)
    assert [board.number for board in read_boards(done.stdout).boards] == [4]
    assert "Boards with hands missing were left out: 3." in done.stderr
    with pytest.raises(NotationError, match="Board 3: more than one hand is left out"):
        read_boards(partial)


@pytest.mark.parametrize(
    ("event", "is_export"),
    [("Night", True), ("x" * 240, True), ('"' * 240, False), ("Köln", False), ("Клуб", False)],
    ids=["plain", "longest", "too long once escaped", "Latin-1", "Cyrillic"],
)
def test_the_export_form_is_claimed_only_by_a_file_that_keeps_to_it(event, is_export):
    data = write_pbn(deal_boards(1, 1, event, 1)).encode()
    keeps_to_it = data.isascii() and max(map(len, data.splitlines(keepends=True))) <= 255
    assert (b"% EXPORT" in data) == keeps_to_it == is_export


def test_site_and_date_are_kept_and_printed():
    boards = read_boards(f'[Site "Leeds <1>"]\n[Date "2026.03.04"]\n{DEAL}').boards
    assert '[Site "Leeds <1>"]\r\n[Date "2026.03.04"]' in write_pbn(boards)
    assert "Leeds &lt;1&gt;</bdi> · <bdi>2026-03-04" in write_record(boards)


@pytest.mark.parametrize(
    ("text", "board", "undealt"),
    [
        (f'[Board "1"][Dealer "N"][Board "2"][Dealer "S"]{DEAL}', (2, Seat.SOUTH), [1]),
        (f'[Board "1"]{DEAL}[Board "2"][Dealer "E"]', (1, Seat.NORTH), [2]),
        (f'[Board "7"][Board "8"]{DEAL}', (7, Seat.SOUTH), []),
    ],
    ids=["undealt first", "undealt last", "only a repeat"],
)
def test_boards_with_no_empty_line_between_them_are_told_apart(text, board, undealt):
    file = read_boards(text)
    assert ([each[:2] for each in file.boards], file.undealt) == ([board], undealt)


@pytest.mark.parametrize("gap", ["[Deal ", "["])
def test_empty_lines_inside_every_game_do_not_renumber_the_boards(gap):
    text = write_pbn(BOARDS[6:9]).replace(gap, f"\r\n{gap}")
    assert essence(read_boards(text).boards) == essence(BOARDS[6:9])


def test_a_deal_of_dots_alone_is_left_out():
    file = read_boards(f'[Board "1"][Deal "N:... ... ... ..."]\n\n[Board "2"]{DEAL}')
    assert (file.boards[0].number, file.partly_dealt) == (2, [1])


@pytest.mark.parametrize(
    ("date", "shown"), [("2026.0?.??", "2026"), ("????.??.??", ""), ("4 Mar. 2026", "4 Mar. 2026")]
)
def test_a_date_is_shown_as_far_as_it_is_known(date, shown):
    assert BOARDS[0]._replace(date=date).day == shown


@pytest.mark.parametrize("cut", ["[", "[Vuln", '[Site "Le'])
def test_no_default_stands_in_for_a_tag_that_was_cut_off(cut):
    with pytest.raises(NotationError, match="cut short"):
        read_boards(f'[Board "2"]\n{DEAL}\n{cut}')
    assert read_boards(write_pbn(BOARDS[:1]) + cut).boards[0].number == 1


def test_an_end_position_is_left_out_with_a_note(tmp_path):
    ending = '[Board "3"]\n[Deal "N:AK... .AK.. ..Ax. ...A10"]\n\n'
    (path := tmp_path / "set.pbn").write_text(f'{ending}[Board "4"]\n{DEAL}')
    done = skip3("deal", "--from", path)
    assert [board.number for board in read_boards(done.stdout).boards] == [4]
    assert "End positions were left out: 3." in done.stderr
    with pytest.raises(NotationError, match="Board 3: every hand has fewer than 13 cards"):
        read_boards(ending)


@pytest.mark.slow
def test_a_file_holds_ten_thousand_boards_and_a_stored_set_any_number():
    games = [f'[Board "{number}"]{DEAL}\n\n' for number in range(1, 10_002)]
    assert len(read_boards("".join(games[:-1])).boards) == 10_000
    with pytest.raises(NotationError, match="over 10,000 boards"):
        read_boards("".join(games))
    assert len(read_boards("".join(games), is_limited=False).boards) == 10_001
