"""Every word in the window comes through gettext, in whole sentences."""

import ast
import re
from gettext import NullTranslations

import pygame
import pytest

from game import words
from game.catalogue import CATALOGUE, solitaires
from game.desktop.window.input import DIRECTIONS
from game.storage.settings import ANIMATION
from game.ui.drawing.canvas import Canvas
from tests.command import ROOT
from tests.tour import tour

LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
DISGUISE = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())
# The names of keys and of the product, and the words of the file formats, are never translated.
KEPT = re.compile(
    r"\S*[/\\]\S*|[\w-]+\.(txt|pbn)|Ctrl|Shift|Alt|Esc|Enter|Space|End|Skip-|PBN|Page (Up|Down)|"
    r"English|Deutsch|Español|^(Card|Player) \d+:|"
    + "|".join(DIRECTIONS)
    + r"|\b(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)\b"
    + r"|\b(club|diamond|heart|spade)\b|\b([2-9TAJQK]|10)[CDHS]\b"
)


class PseudoLanguage(NullTranslations):
    def gettext(self, message):
        parts = re.split(r"(\{.*?\})", message)
        return "".join(part if part[:1] == "{" else part.translate(DISGUISE) for part in parts)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def drawn(monkeypatch):
    """Collects all the text that is drawn, under the pseudo-language."""
    texts, draw = set(), Canvas.text

    def text(canvas, text, *arguments, **options):
        texts.add(text)
        return draw(canvas, text, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(words, "_language", PseudoLanguage())
    monkeypatch.setattr("game.ui.theme.appearance.use_language", lambda wanted: None)
    return texts


# The rest of a family have the screen of its head.
@pytest.mark.slow
@pytest.mark.parametrize(
    "screen", [id for id, each in CATALOGUE.items() if each.tile or not each.is_offered]
)
def test_every_screen_speaks_only_the_pseudo_language(start, drawn, screen):
    player = start(screen, 7, size=(900, 600))
    player.stage.settings[ANIMATION] = "off"
    for is_played_out in (False, True):
        for index in range(40):
            player.stage.show(screen, CATALOGUE[screen].numbered(7))
            if is_played_out:
                play_out(player)
            actions = player.stage.frame.shortcuts()
            if index >= len(actions):
                break
            drawn.update((actions[index].why_not, actions[index].about))
            if actions[index].enabled:
                actions[index].run()
                look_around(player)
            drawn.add(player.scene.caption())
    assert len(drawn) > 40
    assert english_in(drawn) == set()


@pytest.mark.slow
def test_so_does_every_dialog_and_review(start, drawn):
    for _ in tour(start("home", size=(900, 600))):
        pass
    assert len(drawn) > 500
    assert english_in(drawn) == set()


def english_in(texts):
    return {text for text in texts if re.search("[A-Za-z]{2}", KEPT.sub("", text))}


def play_out(player):
    if player.scene.screen not in [kind.id for kind in solitaires()]:
        player.key("End", "S")
        return
    for _ in range(110):
        for step in player.position.legal_moves()[:1]:
            player.playthrough.take(step)


def look_around(player):
    player.send(pygame.USEREVENT)
    if player.stage.answers.is_awaited:
        player.worker.work()
    player.key(*["Left"] * 6 if player.dialog else ["Right", "Enter"])


@pytest.mark.slow
def test_a_message_is_one_literal_and_never_a_piece_of_a_sentence():
    for path in [*(ROOT / "game").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if is_a_message(node):
                assert isinstance(node.args[0], ast.Constant), (path, node.lineno)
            if isinstance(node, ast.BinOp | ast.JoinedStr):
                parts = [getattr(part, "value", part) for part in ast.iter_child_nodes(node)]
                assert not any(map(is_a_message, parts)), (path, node.lineno)


def is_a_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "tr_n", "Phrase")
