"""Translates the text shown in the window, and formats numbers, dates and times.

Each sentence is translated whole, and its `{placeholders}` are filled in afterwards.
"""

import gettext
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from engine.errors import ExplainedError
from engine.reasons import Phrase, Statement

DOMAIN = "skip3"
FOLDER = Path(__file__).with_name("locale")

_language = gettext.NullTranslations()


def use_language(wanted: Iterable[str]) -> None:
    """Switch to the first language in `wanted` that the game has, or else to English."""
    global _language
    spoken = (code for code in wanted if code == "en" or gettext.find(DOMAIN, FOLDER, [code]))
    _language = gettext.translation(DOMAIN, FOLDER, [next(spoken, "en")], fallback=True)


def tr(text: str, /, **facts: object) -> str:
    """Translate `text`, and fill in its placeholders from `facts`."""
    return _filled(_language.gettext(text), **facts)


def tr_n(one: str, many: str, count: int, /, **facts: object) -> str:
    """Translate a sentence in the singular or plural form that suits `count`, and fill it in."""
    return _filled(_language.ngettext(one, many, count), count=count, **facts)


def tr_phrase(phrase: Phrase, /, count: int = 1, **facts: object) -> str:
    """Translate and fill in a `Phrase`, which is text declared before the language was known."""
    return _filled(_template(phrase, count), count=count, **facts)


def tr_statement(statement: Statement | None) -> str:
    """Translate a statement from the engine, or return "" for None."""
    return statement.as_text(_template, _filled) if statement else ""


def tr_error(error: ExplainedError) -> str:
    """Return the translated reasons for an error, one to a line."""
    return "\n".join(map(tr_statement, error.statements))


def _template(phrase: Phrase, count: int) -> str:
    return _language.ngettext(*phrase, count) if phrase.many else _language.gettext(phrase.one)


# A language gives its separators by translating this number, as German does with "1.234,5".
_SAMPLE_NUMBER = Phrase("1,234.5")


def numeral(value: float, spec: str = ",") -> str:
    """Format a number by the format `spec`, with the language's thousands and decimal marks."""
    sample = _template(_SAMPLE_NUMBER, 1)
    return format(value, spec).translate({ord(","): sample[1:-5], ord("."): sample[-2]})


class _Number(NamedTuple):
    value: float

    def __format__(self, spec: str) -> str:
        return numeral(self.value, spec)


def _filled(template: str, /, **facts: object) -> str:
    """Fill in the placeholders of `template`, writing numbers with the language's separators."""
    for name, fact in facts.items():
        # The exact types, since a Rank is an int too, and a template reads its attributes.
        if type(fact) is int or type(fact) is float:
            facts[name] = _Number(fact)
    return template.format_map(facts)


# Each month is listed without and with a day, because some languages inflect it in a full date.
_MONTHS = (
    (Phrase("January {year}"), Phrase("{day} January {year}")),
    (Phrase("February {year}"), Phrase("{day} February {year}")),
    (Phrase("March {year}"), Phrase("{day} March {year}")),
    (Phrase("April {year}"), Phrase("{day} April {year}")),
    (Phrase("May {year}"), Phrase("{day} May {year}")),
    (Phrase("June {year}"), Phrase("{day} June {year}")),
    (Phrase("July {year}"), Phrase("{day} July {year}")),
    (Phrase("August {year}"), Phrase("{day} August {year}")),
    (Phrase("September {year}"), Phrase("{day} September {year}")),
    (Phrase("October {year}"), Phrase("{day} October {year}")),
    (Phrase("November {year}"), Phrase("{day} November {year}")),
    (Phrase("December {year}"), Phrase("{day} December {year}")),
)


def month_name(day: date) -> str:
    return tr_phrase(_MONTHS[day.month - 1][0], year=day.year)


def date_name(day: date) -> str:
    return tr_phrase(_MONTHS[day.month - 1][1], day=day.day, year=day.year)


def weekday_names() -> list[str]:
    return [tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")]


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
