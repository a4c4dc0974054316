import pytest

from engine.bridge.boards import Seat, Vulnerable, deal_boards
from engine.bridge.formats.kinds import holds_boards
from engine.bridge.formats.pbn import write_pbn


@pytest.mark.parametrize(
    ("name", "seats"), [("None", ""), ("NS", "NS"), ("EW", "EW"), ("All", "NESW")]
)
def test_who_is_vulnerable(name, seats):
    assert "".join(seat.letter for seat in Seat if Vulnerable(name).includes(seat)) == seats


def test_sixteen_boards_have_the_standard_dealers_and_vulnerabilities():
    boards = deal_boards(17, 1, "", 1)
    standard = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert " ".join(board.vulnerable.value for board in boards) == standard
    assert "".join(board.dealer.letter for board in boards) == "NESW" * 4 + "N"


def test_pbn_and_lin_hold_boards_and_a_deck_does_not():
    texts = [write_pbn(deal_boards(1, 1, "", 1)), "md|1SAKQ,,,|", "ace heart two heart"]
    assert list(map(holds_boards, texts)) == [True, True, False]
