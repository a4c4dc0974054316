"""Tells whether a text holds bridge boards, and in which format, without reading the boards."""

import re

LINK = r"handviewer\.html\?"
"""The pattern that comes just before the query in a link to Bridge Base Online's hand viewer."""


def holds_boards(text: str) -> bool:
    return is_pbn(text) or is_lin(text)


def is_pbn(text: str) -> bool:
    return bool(re.search(r'\[ *+Deal *+"|% *+PBN \d', text, re.IGNORECASE))


def is_lin(text: str) -> bool:
    """Return whether the text is LIN or a hand viewer link, and not PBN that quotes one."""
    return not is_pbn(text) and bool(re.search(rf"\bmd\||{LINK}", text, re.IGNORECASE))
