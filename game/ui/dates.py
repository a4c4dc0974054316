"""Dates and times. The system's own names would not follow the language that the player chose."""

from datetime import date

from engine.reasons import Phrase
from game.words import tr, worded

# A month alone, and in a date, where some languages give it another form.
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
    return worded(_MONTHS[day.month - 1][0], year=day.year)


def date_name(day: date) -> str:
    return worded(_MONTHS[day.month - 1][1], day=day.day, year=day.year)


def weekday_names() -> list[str]:
    return [tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")]


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
