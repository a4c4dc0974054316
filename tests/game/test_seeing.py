"""Every screen can be read: in each theme, at each text size and in each language."""

import re
from itertools import combinations

import pytest
from pygame import Rect

from game.dialogs.files import OpenFile
from game.scenes.home.tiles import TileButton
from game.storage.settings import ANIMATION, LANGUAGE, LAST_FOLDER, TEXT_SIZE, THEME
from game.table import marks
from game.table.look import CardLook
from game.ui.drawing import labels
from game.ui.drawing.canvas import Canvas
from game.ui.theme.measures import Theme
from game.ui.theme.palette import PALETTES, Ink
from game.ui.widgets.buttons import Button
from game.ui.widgets.scroller import Scroller
from sprites.felt import felt
from sprites.pen import mix
from tests.tour import tour


def luminance(colour):
    shares = [part / 255 for part in colour[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", THEME.values)
def test_text_and_marks_meet_wcag_on_everything_that_they_lie_on(name):
    palette = PALETTES[name]
    cloth = felt((100, 100), palette[Ink.FELT], palette[Ink.FELT_EDGE])
    felts = {tuple(cloth.get_at((at, at)))[:3] for at in range(100)}
    *well, alpha = palette[Ink.WELL]
    plain = [palette[ink] for ink in (Ink.BAR, Ink.PANEL, Ink.RAISED)]
    hovered = [mix(each, palette[Ink.TEXT], 20 / 255) for each in plain]
    for ground in [*felts, *(mix(each, well, alpha / 255) for each in felts), *plain, *hovered]:
        for ink in (Ink.TEXT, Ink.MUTED, Ink.ACCENT, Ink.WARNING):
            assert contrast(palette[ink], ground) >= 4.5, (ink, ground)
        assert contrast(palette[Ink.FOCUS], ground) >= 3
    for fill in (Ink.ACCENT, Ink.WARNING, Ink.FOCUS):
        assert contrast(palette[Ink.ON_ACCENT], palette[fill]) >= 4.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text_size", "size"),
    [
        *((language, 100, (800, 600)) for language in ("de", "es", "ru")),
        *((language, 200, (1280, 720)) for language in ("en", "de", "es", "ru")),
        ("en", 200, (800, 600)),
        ("de", 150, (800, 600)),
        ("en", 100, (500, 900)),
    ],
)
def test_every_screen_fits_and_only_a_dialog_scrolls(start, monkeypatch, language, text_size, size):
    cut, faults, shorten = set(), set(), Theme.shorten

    def noting(theme, text, style, width):
        if (shown := shorten(theme, text, style, width)) != text and "Documents" not in text:
            cut.add(text)
        return shown

    monkeypatch.setattr(Theme, "shorten", noting)
    player = start("home", size=size)
    player.stage.settings[LANGUAGE], player.stage.settings[TEXT_SIZE] = language, text_size
    for name in tour(player):
        layer, theme = player.stage.top, player.stage.theme
        assert theme.scale == pytest.approx(min(0.009 * text_size, size[0] / 600))
        reach = theme.window.inflate(0, 10_000 if layer.scroller.is_needed else 0)
        if not player.dialog:
            faults |= {(name, each) for each in Picture(player).cards_out_of_place(layer)}
            cut |= {each.text for each in layer.inner_labels() if not is_inside(each, theme)}
        faults |= {(name, "outside", w.key) for w in layer.widgets() if not reach.contains(w.rect)}
        for widgets in (layer.inner_widgets(), layer.outer_widgets()):
            pairs = combinations(widgets, 2)
            clashes = ((a, b) for a, b in pairs if a.rect.colliderect(b.rect))
            # A daily game's button lies on its tile.
            faults |= {
                (name, a.key, b.key)
                for a, b in clashes
                if not isinstance(a, TileButton) or not a.rect.contains(b.rect)
            }
    assert (faults, cut) == (set(), set())


def is_inside(label, theme):
    lines, style = label.fitted(theme)
    bottom = label.rect.top + len(lines) * theme.line_height(style)
    return label.rect.top >= theme.between_bars.top and (
        not label.wraps or bottom <= theme.between_bars.bottom
    )


def test_the_keys_change_the_text_size(start):
    player = start("home", size=(800, 600))
    player.key(*["Ctrl+="] * 5, "Ctrl+-")
    assert player.stage.settings[TEXT_SIZE] == 175
    player.press("FreeCell")
    player.key("Ctrl+0")
    assert (player.scene.screen, player.stage.theme.scale) == ("freecell", 0.9)


@pytest.mark.slow
def test_no_prompt_names_a_key_unless_a_card_has_the_focus(start):
    player, named = start("home", size=(800, 600)), set()
    for _ in tour(player):
        getattr(player.scene, "picker", player).focus = None
        key = r"\b([Pp]ress|Enter|Space|Esc|Ctrl|F\d|key|Left|Right|H again|H plays)\b"
        named |= {player.status} if re.search(key, player.status) else set()
    assert named == set()


def test_what_the_bar_has_no_room_for_keeps_its_key_and_is_in_the_menu(start):
    player = start("deal", 1, size=(800, 600))
    player.stage.settings[LANGUAGE], player.stage.settings[TEXT_SIZE] = "de", 200
    player.move((0, 0))
    player.key("F10")
    assert player.widget("Neu geben…")
    player.key("Esc", "End")
    assert player.scene.progress.is_dealt


def index_of(rect):
    """Return the part of a card that its rank is printed on."""
    return Rect(
        rect.left + rect.width * 0.09, rect.top + rect.width * 0.1, *[rect.width * 0.15] * 2
    )


class Picture:
    """One fresh drawing of the top layer, with the cards, tags, words and arrows that it holds."""

    def __init__(self, player):
        self.canvas, self.cards, self.tags, self.marks = Canvas(player.stage.theme), [], [], []
        with pytest.MonkeyPatch.context() as patch:
            self._note(patch, CardLook, "draw", self.cards)
            self._note(patch, labels, "_tag", self.tags)
            self._note(patch, Canvas, "text", self.marks)
            self._note(patch, marks, "trail", self.marks)
            self._note(patch, marks, "caret", self.marks)
            player.stage.top.draw(self.canvas)
        self.view = view_of(player)

    def _note(self, patch, owner, name, notes):
        draw = getattr(owner, name)

        def noting(*args, **kwargs):
            start = len(self.canvas.blits)
            result = draw(*args, **kwargs)
            notes.append((start, args, self.canvas.blits[start:]))
            return result

        patch.setattr(owner, name, noting)

    def cards_out_of_place(self, layer):
        """Return the cards that the table's edge cuts, or that lie under a button."""
        buttons = [each.rect for each in layer.inner_widgets() if isinstance(each, Button)]
        return {
            str(card)
            for _, (_, _, card, rect, *_), _ in self.cards
            if not layer.viewport.contains(rect) or rect.collidelist(buttons) >= 0
        }

    def covered_ranks(self):
        found = set()
        for drawn, (_, _, card, rect, *_), _ in self.cards:
            index = index_of(rect).clip(self.view)
            if card is None or any(at > drawn and a[3].contains(index) for at, a, _ in self.cards):
                continue
            later = [
                blit for at, _, blits in self.tags + self.marks if at > drawn for blit in blits
            ]
            found |= {card.code for blit in later if inks(blit, index)}
        return found

    def spoilt_tags(self):
        """Return the tags that touch another tag or an arrow, or that the window's side cuts."""
        boxes = [(args[1], blits[0]) for _, args, blits in self.tags if blits]
        arrows = [blits[0] for _, args, blits in self.marks if blits and isinstance(args[1], list)]
        return {
            text
            for text, box in boxes
            if box[0].get_width() != box[2][2]
            or any(
                other is not box and inks(other, Rect(box[1], box[2][2:]))
                for other in [*arrows, *(each for _, each in boxes)]
            )
        }


def inks(blit, rect):
    surface, corner, area = blit
    shared = rect.clip(Rect(corner, area[2:])).move(area[0] - corner[0], area[1] - corner[1])
    return bool(shared and surface.subsurface(shared).get_bounding_rect(128))


def seen_as(start, screen, deal, language, text_size, size):
    player = start(screen, deal, size=size)
    player.stage.settings[LANGUAGE], player.stage.settings[TEXT_SIZE] = language, text_size
    player.stage.settings[ANIMATION] = "off"
    player.move((0, 0))
    player.think()
    return player


def view_of(player):
    layer = player.stage.top
    return layer.viewport if layer.scroller.is_needed else player.stage.theme.window


def is_focus_in_view(player):
    layer = player.stage.top
    rects = [spot.rect for spot in layer.spoken_items() if spot.has_focus][-1:]
    rects += [widget.rect for widget in layer.inner_widgets() if widget.key == layer.focused]
    rects += [layer.typing_in.rect] if layer.typing_in else []
    view = view_of(player).inflate(0, player.stage.theme.px(4))
    return all(view.contains(rect) or rect.height > view.height for rect in rects)


LOOKS = [("en", 100, (800, 600)), ("de", 200, (800, 600)), ("de", 200, (1280, 720))]


@pytest.mark.slow
@pytest.mark.parametrize("look", LOOKS)
def test_no_screen_covers_a_rank_or_spoils_a_tag(start, look):
    player, faults = seen_as(start, "home", None, *look), set()
    for name in tour(player):
        picture = Picture(player)
        faults |= {(name, each) for each in picture.covered_ranks() | picture.spoilt_tags()}
    assert faults == set()


@pytest.mark.slow
def test_every_screen_keeps_its_focus_in_view_and_shows_that_it_scrolls(start, monkeypatch):
    player, faults = seen_as(start, "home", None, *LOOKS[1]), set()
    draw, barred = Scroller.draw, set()

    def noting(scroller, canvas):
        before = len(canvas.blits)
        draw(scroller, canvas)
        if len(canvas.blits) > before:
            barred.add(scroller)

    monkeypatch.setattr(Scroller, "draw", noting)
    for name in tour(player):
        layer = player.stage.top
        scrollers = [each for each in vars(layer).values() if isinstance(each, Scroller)]
        barred.clear()
        Picture(player)
        faults |= {(name, "no bar") for each in scrollers if each.is_needed and each not in barred}
        focused = layer.focused
        for _ in range(min(12, len(layer.focusable())) + 1):
            if not is_focus_in_view(player):
                faults.add((name, layer.focused))
            player.key("Tab")
        layer.focused = focused
        layer.type_in(0)
    assert faults == set()


@pytest.mark.slow
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("screen", ["open", "revenge", "freecell"])
def test_the_marks_of_every_pile_and_move_are_clear_and_in_view(start, screen, look):
    player = seen_as(start, screen, 1, *look)
    for _ in range(0 if screen == "freecell" else 8):
        moves = player.position.legal_moves()
        player.playthrough.take(moves[len(moves) // 2])
    scene, faults = player.scene, set()

    def check(name):
        player.move((0, 0))
        player.settle()
        picture = Picture(player)
        faults.update((name, each) for each in picture.covered_ranks() | picture.spoilt_tags())
        assert is_focus_in_view(player), name

    for card in scene.board.handles():
        scene.picker.focus = card
        check(card.code)
    for move in player.position.legal_moves():
        scene.coach.hinted = move
        check(str(move))
        scene.picker.ask(scene.picker.focus)
        check(f"asking {move}")
        scene.picker.cancel()
    assert faults == set()


@pytest.mark.parametrize(("game", "width"), [("open", 58), ("freecell", 84)])
def test_large_text_leaves_the_cards_their_room(start, game, width):
    board = seen_as(start, game, 1, "de", 200, (1280, 720)).scene.board
    assert board.table.home_of(board.handles()[0]).width >= width


def test_the_focus_goes_to_a_hint(start):
    player = seen_as(start, "open", 1, "en", 200, (800, 600))
    move = player.position.pile_moves()[-1]
    player.key("Right")
    player.scene.coach.point_out(move)
    player.think()
    assert player.scene.picker.focus == move.card


def test_the_status_line_speaks_of_keys_while_a_pile_has_the_focus(start):
    player = seen_as(start, "open", 1, *LOOKS[0])
    assert "hold one" in player.status
    for _ in range(12):
        player.key("Right")
        assert player.status == "The arrow keys go from pile to pile, and Enter plays one"


def test_a_long_list_of_files_has_its_bar_in_the_first_frame(start, tmp_path):
    for number in range(20):
        (tmp_path / f"{number}.txt").touch()
    player = seen_as(start, "open", 1, *LOOKS[1])
    player.stage.settings[LAST_FOLDER] = str(tmp_path)
    player.stage.open_dialog(OpenFile(player.stage))
    first, second = (Picture(player).canvas.blits for _ in range(2))
    assert first == second
    assert is_focus_in_view(player)
