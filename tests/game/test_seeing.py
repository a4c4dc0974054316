"""Every screen can be read: in each theme, at each text size and in each language."""

from itertools import combinations

import pytest

from game.storage.settings import LANGUAGE, TEXT_SIZE, THEME
from game.ui.theme.measures import Theme
from game.ui.theme.palette import PALETTES, Ink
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


@pytest.mark.parametrize(
    ("language", "text_size", "size"),
    [
        *((language, 100, (800, 600)) for language in ("de", "es", "ru")),
        ("en", 200, (800, 600)),
        ("de", 150, (800, 600)),
        ("en", 100, (500, 900)),
    ],
)
def test_every_screen_fits_or_scrolls(start, monkeypatch, language, text_size, size):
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
        assert theme.scale == pytest.approx(0.009 * text_size)
        reach = theme.window.inflate(0, 10_000 if layer.scroller.is_needed else 0)
        faults |= {(name, "outside", w.key) for w in layer.widgets() if not reach.contains(w.rect)}
        for widgets in (layer.inner_widgets(), layer.outer_widgets()):
            pairs = combinations(widgets, 2)
            faults |= {(name, a.key, b.key) for a, b in pairs if a.rect.colliderect(b.rect)}
    assert (faults, cut) == (set(), set())


def test_the_keys_change_the_text_size_and_tab_scrolls_to_what_is_hidden(start):
    player = start("home", size=(800, 600))
    player.key(*["Ctrl+="] * 5, "Ctrl+-")
    assert player.stage.settings[TEXT_SIZE] == 175
    assert not player.stage.theme.view.colliderect(player.widget("FreeCell").rect)
    player.key(*["Tab"] * 10)
    assert player.stage.theme.view.contains(player.widget("FreeCell").rect)
    player.press("FreeCell")
    player.key("Ctrl+0")
    assert (player.scene.screen, player.stage.theme.scale) == ("freecell", 0.9)


def test_what_the_bar_has_no_room_for_keeps_its_key_and_is_in_the_menu(start):
    player = start("deal", 1, size=(800, 600))
    player.stage.settings[LANGUAGE], player.stage.settings[TEXT_SIZE] = "de", 200
    player.move((0, 0))
    player.key("F10")
    assert player.widget("Ans Ende")
    player.key("Esc", "End")
    assert player.scene.progress.is_dealt
