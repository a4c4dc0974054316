"""Tells whether a text holds bridge boards, and in which format, without reading the boards."""

import re

LINK = r"(handviewer\.html\?(?![^\s?]*\blin=)|[?&;]lin=)"
"""What comes just before the board in a link: a hand viewer's fields, or any site's LIN."""


def holds_boards(text: str) -> bool:
    return is_pbn(text) or is_lin(text)


def is_pbn(text: str) -> bool:
    return bool(re.search(r'\[ *+Deal *+"|% *+PBN \d', text, re.IGNORECASE))


def is_lin(text: str) -> bool:
    """Return whether the text is LIN or a hand viewer link, and not PBN that quotes one."""
    return not is_pbn(text) and bool(re.search(rf"\bmd\||{LINK}", text, re.IGNORECASE))
