"""How the engine says why: with a reason and its facts, which the window puts into words."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple


class Phrase(NamedTuple):
    """English that is yet to be translated and filled in. With `many`, it depends on `{count}`."""

    one: str
    many: str = ""


Choose = Callable[[Phrase, int], str]
"""Gives a phrase's template in some language, for a count."""


def in_english(phrase: Phrase, count: int) -> str:
    return phrase.many if phrase.many and count != 1 else phrase.one


class Reason(Enum):
    """Each set of rules lists its own. A value is the Phrase that the text commands print."""

    _value_: Phrase

    def about(self, **facts: object) -> "Statement":
        return Statement(self, facts)


class Statement(NamedTuple):
    reason: Reason
    facts: Mapping[str, object]

    def worded(self, choose: Choose = in_english) -> str:
        facts = {
            name: fact.worded(choose) if isinstance(fact, Statement) else fact
            for name, fact in self.facts.items()
        }
        count = facts.get("count")
        return choose(self.reason.value, count if isinstance(count, int) else 1).format(**facts)
