import pygame
import pytest
from pygame import Rect
from pygame.event import Event

from game.desktop import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.theme.measures import Theme, Type
from game.ui.theme.palette import BAR, PALETTES
from game.ui.widgets.text_field import TextField

THEME = Theme.for_window((1280, 800))
RECT = Rect(100, 100, 400, 40)
LEFT = RECT.left + 3 * THEME.space // 2


@pytest.fixture(autouse=True)
def board(monkeypatch):
    """The clipboard's history: the last item is on it."""
    held = [""]
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    pygame.display.init()
    return held


def after(text, keys):
    field = TextField(text)
    assert all(map(field.on_key, keys.split()))
    return field


def x_after(text):
    return LEFT + THEME.measure(text, Type.BODY)


def point(field, kind, x, double=False):
    event = Event(kind, pos=(x, RECT.centery), button=1, buttons=(1, 0, 0))
    field.on_event(event, THEME, RECT, double)
    picture(field)


def picture(field):
    canvas, surface = Canvas(THEME), pygame.Surface(THEME.size)
    field.draw(canvas, RECT, active=True)
    surface.blits(canvas.blits)
    return surface


@pytest.mark.parametrize(
    ("keys", "text", "selection"),
    [
        ("End Shift+Left Shift+Left", "club night.txt", "xt"),
        ("Left Shift+Right", "club night.txt", "c"),
        ("Home Ctrl+Right Shift+End", "club night.txt", " night.txt"),
        ("End Ctrl+Shift+Left Ctrl+Shift+Left", "club night.txt", "night.txt"),
        ("Home Shift+Right Shift+Right Delete", "ub night.txt", ""),
        ("End Ctrl+Backspace Backspace", "club night", ""),
        ("Home Backspace End Delete", "club night.txt", ""),
        ("Home Ctrl+Shift+Right Ctrl+X End Ctrl+V", " night.txtclub", ""),
        ("Ctrl+C End Shift+Insert Ctrl+A", "club night.txt" * 2, "club night.txt" * 2),
        ("Ctrl+V", "club night.txt", "club night.txt"),
    ],
)
def test_keys(keys, text, selection):
    field = after("club night.txt", keys)
    assert (field.text, field.selection) == (text, selection)


def test_copying_nothing_leaves_the_clipboard_alone(board):
    after("617", "End Ctrl+C Ctrl+X")
    assert board == [""]


@pytest.mark.parametrize(("pasted", "text"), [("617\n", "617"), ("\t6\n\n17\0", "6 17")])
def test_a_paste_is_one_line(board, pasted, text):
    board.append(pasted)
    assert after("1", "Ctrl+V").text == text


def test_a_huge_paste_does_not_push_out_what_was_there(board):
    board.append("x" * 5_000_000)
    assert after(".txt", "Home Ctrl+V Ctrl+V").text == "x" * 1020 + ".txt"


def test_a_drag_selects_and_the_selection_is_drawn():
    field = TextField("club night.txt")
    point(field, pygame.MOUSEBUTTONDOWN, x_after("club night") + 1)
    point(field, pygame.MOUSEMOTION, x_after("club ") - 1)
    point(field, pygame.MOUSEBUTTONUP, 0)
    point(field, pygame.MOUSEMOTION, 0)
    assert field.selection == "night"
    above_letters = [picture(field).get_at((x_after(t), 107)) for t in ("cl", "club ni")]
    assert [colour[:3] == PALETTES["green"][BAR] for colour in above_letters] == [True, False]


def test_a_double_click_selects_a_word():
    field = TextField("club night.txt")
    point(field, pygame.MOUSEBUTTONDOWN, x_after("club ni"), double=True)
    assert field.selection == "night"


def test_long_text_stays_still_under_a_click():
    field = TextField(" ".join(f"word{number}" for number in range(40)))
    picture(field)
    words = []
    for _ in range(2):
        point(field, pygame.MOUSEBUTTONDOWN, RECT.centerx, double=True)
        words.append(field.selection)
    assert words[0] == words[1] > "word30"


def test_a_deal_number_is_pasted(start, board):
    board.append("617\n")
    player = start("freecell", 1)
    player.key("Ctrl+D", "Ctrl+V", "Enter")
    assert player.playthrough.deal.number == 617
