"""The translations are whole, and are chosen by the system or by the player."""

import gettext
import io
from string import Formatter

import pytest

from game.storage.settings import LANGUAGES
from game.ui.speech.spoken import spoken
from game.words import tr_n, use_language
from tests import translations

each_language = pytest.mark.parametrize("language", translations.languages())


def forms(text):
    return [text] if isinstance(text, str) else text


def placeholders(text):
    return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}


def test_settings_offers_every_language():
    assert sorted(dict(LANGUAGES)) == sorted(["en", *translations.languages()])


@each_language
def test_no_message_is_missing_and_the_placeholders_match(language):
    catalogue, source = translations.read(language), translations.in_the_source()
    assert {each.id for each in catalogue} == {each.id for each in source}
    for message in list(catalogue)[1:]:
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1)
        for form in forms(message.string):
            assert form, message.id
            assert placeholders(form) == placeholders(forms(message.id)[-1]), message.id


@each_language
def test_the_compiled_file_is_up_to_date(language):
    fresh, shipped = (
        {
            key: text
            for key, text in gettext.GNUTranslations(io.BytesIO(data))._catalog.items()
            if key
        }
        for data in (
            translations.compiled(translations.read(language)),
            translations.path_of(language, "mo").read_bytes(),
        )
    )
    assert fresh == shipped, "run python -m tests.translations"


def test_russian_has_three_plural_forms_and_its_own_card_names():
    use_language(["ru"])
    piles = [tr_n("{count} pile", "{count} piles", count) for count in (21, 3, 11)]
    assert piles == ["21 стопка", "3 стопки", "11 стопок"]
    assert spoken("J♥") == "валет червей"


@pytest.mark.parametrize(
    ("variables", "menu"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Menü"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "fr:es_MX"}, "Menú"),
        ({"LANGUAGE": "en_GB:ru"}, "Menu"),
        ({"LANG": "C"}, "Menu"),
    ],
)
def test_the_system_chooses_the_language(start, monkeypatch, variables, menu):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert start().widget(menu)


def test_settings_changes_it_at_once_and_for_good(start):
    player = start()
    player.key("F4")
    player.press("General")
    player.press("Deutsch")
    assert "Einstellungen" in player.texts
    player.key("Esc")
    assert player.widget("Tagesrätsel")
    assert start().widget("Menü")
