from datetime import date

import pytest

from engine.bridge.boards import deal_boards
from engine.bridge.formats.pbn import write_pbn
from game.dialogs.importing import open_file
from game.scenes.bridge.boards.scene import VULNERABLE_RED


def deal_a_set(player, *fields):
    player.key("B")
    for text in fields:
        player.key("Ctrl+A")
        player.type(text)
        player.key("Tab")
    player.press("Deal")
    return player


def test_a_set_is_dealt_paged_kept_exported_and_opened_again(start, private_folders):
    deal_a_set(start("deal", 1), "3", "15", "Pairs & <teams>/..", "2027-1-5").key("Page Down")
    later = start()
    shown = {
        "16",
        "West deals",
        "E–W vulnerable",
        "West (dealer), vulnerable",
        "Pairs & <teams>/..",
        "2027-01-05",
    }
    assert shown <= set(later.texts)
    boards = later.scene.board_set.boards
    later.key("Ctrl+E", "Enter")
    [path] = (private_folders / "Documents").iterdir()
    assert path.name == "Pairs-teams-2027-01-05.pbn"
    assert path.read_text().count('[Date "2027.01.05"]') == 3
    other = start("classic", 1)
    open_file(other.stage, path)
    assert (other.scene.board_set.boards, other.scene.board.number) == (boards, 15)
    assert other.status == f"Opened {path.name} as 3 bridge boards."


def test_a_set_is_dated_today_unless_told_otherwise(start):
    before = str(date.today())
    assert deal_a_set(start("deal", 1)).scene.board.day in (before, str(date.today()))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (["129"], "A set has 1 to 128 boards"),
        (["2", "1", "Pairs", "03/04/2027"], "Write the date year first"),
        (["2", "1", "Pairs", "2027-02-30"], "Write the date year first"),
    ],
)
def test_a_set_that_cannot_be_dealt_says_why(start, fields, message):
    player = deal_a_set(start("deal", 1), *fields)
    assert any(text.startswith(message) for text in player.texts)


def test_the_bar_pages_and_jumps_and_the_deal_is_left_as_it_was(start):
    player = start("deal", 1)
    player.key("Right", "Right")
    deal_a_set(player, "24", "101").key("Right", "Right", "Right", "Right", "Left")
    bar = [action.label for action in player.scene.toolbar()]
    assert bar == ["Previous", "4 of 24", "Next board", "Export…"]
    player.press("4 of 24")
    for label in ("1", "2", "4", "OK"):
        player.press(label)
    player.settle()
    assert (player.scene.board.number, player.widget("Next board").action.enabled) == (124, False)
    north = player.scene.board.hands[0]
    assert sorted(north, key=lambda card: player.scene.table.rect_of(card).left) == list(north)
    player.choose("Four-player deal")
    assert (player.scene.progress.card_order.number, player.scene.progress.dealt) == (1, 2)


def test_vulnerability_and_the_dealer_are_marked_at_their_seats(start):
    player = deal_a_set(start("deal", 1))
    marked = []
    for _ in range(4):
        player.settle()
        seats = [spot.rect for spot in player.scene.spoken_items()]
        labels, pixel = player.scene.table_labels(), player.app.window.surface.get_at
        in_words = [each.rect.collidelist(seats) for each in labels if ", vulnerable" in each.text]
        edges = [pixel(seat.move(0, 1).midtop)[:3] for seat in seats]
        assert [at for at, edge in enumerate(edges) if edge == VULNERABLE_RED] == in_words
        marked.append(
            (*(each.text.split(",")[0] for each in labels if "(dealer)" in each.text), *in_words)
        )
        player.key("Page Down")
    assert marked == [
        ("North (dealer)",),
        ("East (dealer)", 0, 2),
        ("South (dealer)", 1, 3),
        ("West (dealer)", 0, 1, 2, 3),
    ]


def test_a_file_replaces_a_dealt_set_only_if_the_player_agrees(start, tmp_path):
    player = deal_a_set(start("deal", 1))
    (tmp_path / "one.pbn").write_bytes(player.scene.as_text().encode())
    for answer, boards in (("Esc", 24), ("R", 1)):
        open_file(player.stage, tmp_path / "one.pbn")
        player.key(answer)
        assert len(start().scene.board_set.boards) == boards


def test_a_set_exported_as_pbn_is_replaced_without_a_warning(start, tmp_path):
    player = deal_a_set(start("deal", 1))
    for form, warns in (("Hand record", True), ("PBN", False)):
        player.key("Ctrl+E")
        player.press(form)
        player.key("Enter", "Ctrl+N")
        assert any("This replaces" in text for text in player.texts) == warns
        player.key("Esc")
    (tmp_path / "one.lin").write_text("md|3S49TH29JKAD489C78,S57QH356TQD7QC3TJ,S236JH48D56JKAC46,|")
    open_file(player.stage, tmp_path / "one.lin")
    assert (player.dialog, len(player.scene.board_set.boards)) == (None, 1)


def test_an_event_in_any_script_names_the_file(start):
    player = deal_a_set(start("deal", 1), "1", "1", "मंगलवार जोड़ी", " ")
    player.key("Ctrl+E")
    assert player.dialog.field.text == "मंगलवार-जोड़ी.pbn"


def test_a_board_is_reached_by_typing_its_number(start):
    player = deal_a_set(start("deal", 1), "128")
    for number in ("13", "2", "127"):
        player.key("G")
        player.type(number)
        player.key("Enter")
        assert player.scene.board.number == int(number)
    player.key("G")
    player.type("129")
    player.key("Enter")
    assert (player.scene.board.number, player.status) == (127, "This set has no board 129")


def test_a_new_set_is_offered_the_last_name_typed_not_a_files(start, tmp_path):
    player = deal_a_set(start("deal", 1), "2", "1", "Ours")
    (tmp_path / "theirs.pbn").write_text(write_pbn(deal_boards(1, 1, "Theirs", 1)), newline="")
    open_file(player.stage, tmp_path / "theirs.pbn")
    player.key("R")
    assert (player.scene.board.event, deal_a_set(player).scene.board.event) == ("Theirs", "Ours")


def test_a_stored_set_opens_whole_past_the_limit_on_files(start, monkeypatch):
    monkeypatch.setattr("engine.bridge.formats.pbn._MOST_BOARDS", 2)
    assert len(deal_a_set(start("deal", 1), "3").scene.board_set.boards) == 3
