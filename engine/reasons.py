"""The engine's messages as data, so that they can be shown in English or translated."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple


class Phrase(NamedTuple):
    """An English message template.

    `many` is an optional plural form. It replaces `one` when the message's `{count}` is not 1.
    """

    one: str
    many: str = ""


Choose = Callable[[Phrase, int], str]
"""A function that translates a phrase, and picks the singular or plural form for a count."""


def in_english(phrase: Phrase, count: int) -> str:
    return phrase.many if phrase.many and count != 1 else phrase.one


class Reason(Enum):
    """The base class for enums of messages. Each member's value is its English Phrase."""

    _value_: Phrase

    def about(self, **facts: object) -> "Statement":
        return Statement(self, facts)


class Statement(NamedTuple):
    """A message, with the facts that fill in its template."""

    reason: Reason
    facts: Mapping[str, object]

    def as_text(self, choose: Choose = in_english, fill: Callable[..., str] = str.format) -> str:
        """Return the message as text. `choose` picks the template, and `fill` puts the facts in."""
        facts = {
            name: fact.as_text(choose, fill) if isinstance(fact, Statement) else fact
            for name, fact in self.facts.items()
        }
        count = facts.get("count")
        return fill(choose(self.reason.value, count if isinstance(count, int) else 1), **facts)
