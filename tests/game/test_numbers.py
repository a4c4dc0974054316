"""Numbers take the language's separators, in sentences and alone."""

from gettext import NullTranslations

import pytest

from engine.deck import NumberFault
from game import words
from game.words import numeral, tr, tr_n, tr_statement, use_language


class Continental(NullTranslations):
    def gettext(self, message):
        return "1.234,5" if message == "1,234.5" else message


def test_only_the_numbers_in_a_sentence_change(monkeypatch):
    monkeypatch.setattr(words, "_language", Continental())
    assert tr("So, {cost:.1f} in {name}.", cost=2.5, name="a.txt") == "So, 2,5 in a.txt."
    assert tr_n("deal {count}", "deal {count}", 11982) == "deal 11982"
    assert tr_statement(NumberFault.RANGE.about(last=1234567)).endswith("to 1.234.567")


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "12,345.6"), ("de", "12.345,6"), ("es", "12.345,6"), ("ru", "12\xa0345,6")],
)
def test_each_language_has_its_separators(language, written):
    use_language([language])
    assert numeral(12345.6) == written
