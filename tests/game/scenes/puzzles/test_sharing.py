"""The day's three puzzles, and passing a puzzle on."""

from datetime import date

import pytest

from engine.deals import PuzzleSet
from engine.deck import CardOrder
from engine.skip3.puzzles.sharing import read_shared, row_and_tag
from engine.skip3.puzzles.solver import solve_puzzle
from game.desktop import clipboard
from game.scenes.puzzles.collection import puzzle, puzzle_of_the_day, shared_puzzle
from game.scenes.puzzles.progress import Progress
from game.storage.settings import LANGUAGE
from tests.cards import cards
from tests.command import skip3


def solve(player):
    for move in solve_puzzle(player.position).line:
        player.scene.propose(move)
    player.tick()


@pytest.fixture
def paste(monkeypatch):
    def paste(player, text):
        monkeypatch.setattr(clipboard, "paste", lambda: text)
        player.key("Ctrl+V")
        player.think()

    return paste


@pytest.mark.slow
def test_the_days_three_lead_to_one_another_and_then_to_the_deal(start):
    player = start("home")
    player.key("P")
    for grade in (2, 3, 4):
        player.think()
        done = skip3("puzzle", "--grade", grade, "--date", date.today())
        assert done.returncode == 0, done.stderr
        printed = done.stdout.split("\t")[1]
        assert player.playthrough.deal.to_text() == printed
        solve(player)
        assert "Day 1" in player.scene.result().detail
        if grade == 3:
            player.key("F2")
            player.press("Today's puzzles: 2 of 3")
        else:
            player.key("Enter")
    assert (player.scene.screen, player.playthrough.daily) == ("classic", str(date.today()))
    player.key("F2")
    assert player.widget("Today's puzzles: done") and player.status.startswith("Day 1")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "shown",
    [
        puzzle(PuzzleSet.HARD, 17),
        puzzle(PuzzleSet.LESSONS, 3),
        puzzle_of_the_day(PuzzleSet.MEDIUM, date(2026, 3, 4)),
    ],
)
def test_a_copied_result_opens_the_same_puzzle(start, paste, monkeypatch, shown, language):
    copied, player = [], start("puzzle", shown)
    monkeypatch.setattr(clipboard, "copy", copied.append)
    player.stage.settings[LANGUAGE] = language
    solve(player)
    player.key("C")
    assert " ".join(card.label for card in shown.cards) in copied[0].splitlines()
    player.stage.settings[LANGUAGE] = "de"
    player.key("F2")
    quoted = copied[0].replace("♥", "♥\ufe0f").replace("♣", ":clubs:").replace("\n", "\n> ")
    paste(player, f"[10:42] Ann: beat this, as 2♣ is a trap!\n> {quoted}\n[10:43] Bo: ah ok 617")
    assert (player.playthrough.deal, player.history.cursor) == (shown, 0)


@pytest.mark.parametrize(
    "text",
    [
        "3C 5D 9C JH 3H",
        "3♣ 5♦ 9♣ J♥ 3♥",
        "3c, 5d, 9c, jh, 3h\n",
        "Try 3♣5♦9♣J♥3♥, Ann",
        "try 3♣ 5♦\u200b 9♣ j♥ 3♥ as it is",
        "♣3 ♦5 ♣9 ♥J ♥3",
        "Try ♣3♦5♣9♥J♥3, Ann",
        "C3 D5 C9 HJ H3",
        "3C 5D 9C\nJH 3H",
        "3C 5D\r\n9C JH 3H\r\n",
        "A hard one\n\nRow: 3♧ 5♢ 9♧ J♡ 3♡\nbeat this, as 2♣ is a trap!",
        "1. Three of Clubs\n2. Five of Diamonds\n3. Nine of Clubs\n4. Jack of Hearts\n5. 3 hearts",
        "🃓🃅🃙🂻🂳",
        "3C 5D 9C JH 3H\n#skip3-5-45",
    ],
)
def test_a_plain_row_that_cannot_be_won_says_what_it_allows(start, paste, text):
    paste(player := start("home"), text)
    assert player.position.tops == tuple(cards("3C 5D 9C JH 3H"))
    assert player.texts[-1].endswith("The fewest it allows is 3.")


@pytest.mark.parametrize("tag", ["", "\n#skip3-1-5", "\n#skip3-0-99", "\n#skip3-2-0999-01-01"])
def test_a_plain_row_earns_no_star_whatever_tag_it_is_given(start, paste, tag):
    paste(player := start("home"), puzzle(PuzzleSet.EASY, 1).to_text() + tag)
    solve(player)
    assert player.scene.result().headline == "Solved!"
    assert Progress.of(player.stage.store).solved == set()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CardOrder(CardOrder.shuffled(1).cards[:19]).to_text(), "this one has 19"),
        (CardOrder(CardOrder.shuffled(1).cards[:51]).to_text(), "missing"),
        ("3C 5D", "this one has 2"),
        ("it's a nice day", "holds no cards"),
        ("3C 5D 3C", "3♣ is in the row twice"),
        ("3C 5D 9C\nor else\n7H 4S 5C", "more than one row"),
        ("3C 5D 9C 9X 3H 4H", "“x” is not a rank or a suit"),
        ("3C 5D 9C QX", "“qx” is not part of a row"),
        ("ace hearts, two dimonds, six clubs", "did you mean “diamond”"),
        ("♥9 ♣4 ♦6 ♥", "“♥” is not part of a row"),
    ],
)
def test_what_is_no_row_is_refused(start, paste, text, words):
    paste(player := start("home"), text)
    assert words in player.dialog.text.lower()


@pytest.mark.slow
def test_a_puzzle_is_opened_by_its_grade_and_number(start):
    player = start("puzzle")
    player.key("Ctrl+D")
    player.press("Expert")
    player.type("614")
    player.key("Enter")
    player.think()
    assert player.playthrough.deal == puzzle(PuzzleSet.EXPERT, 614)


def test_a_copied_result_admits_to_help_and_survives_a_wrapped_row(start, paste, monkeypatch):
    copied, player = [], start("puzzle", shown := puzzle(PuzzleSet.HARD, 17))
    monkeypatch.setattr(clipboard, "copy", copied.append)
    player.playthrough.note_help()
    solve(player)
    player.key("C")
    assert copied[0].splitlines()[1].endswith("with help")
    player.key("F2")
    paste(player, copied[0].replace(f" {shown.cards[5].label}", f"\n> {shown.cards[5].label}"))
    assert player.playthrough.deal == shown


def test_a_tag_from_before_the_calendar_names_no_puzzle():
    assert shared_puzzle(read_shared("#skip3-2-0999-01-01"), date(2026, 1, 1)) is None


def test_a_lesson_speaks_of_its_cards_only_while_they_lie_as_dealt(start):
    player = start("puzzle", puzzle(PuzzleSet.LESSONS, 2))
    player.settle()
    player.drag("4D", "AD")
    assert player.scene.banner().text == "A match is in reach when it is 1 or 3 places away."


def test_a_tag_works_without_the_sign_that_markdown_eats(start, paste):
    shown = puzzle(PuzzleSet.MEDIUM, 5)
    paste(player := start("home"), row_and_tag(shown).replace("#", ""))
    assert player.playthrough.deal == shown
