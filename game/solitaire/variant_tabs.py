"""The rows of tabs that choose among a game's rule variants and its sizes of deck."""

from collections.abc import Callable
from functools import partial

from game.solitaire.declaration import AnySolitaire
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr_n, tr_phrase


def variant_tabs(
    host: Host, shown: AnySolitaire, choose: Callable[[AnySolitaire], object]
) -> tuple[list[Action], list[Action]]:
    """Return the tabs of the rules and those of the sizes. A game with no choice has none."""
    entries = host.catalogue.values()
    sizes = shown.sizes(entries)
    rules = [
        Action(tr_phrase(each.variant.short_title), partial(choose, each), checked=is_shown)
        for each in shown.variants(entries)
        for is_shown in [each is shown or each in sizes]
        if each.variant
    ]
    return rules, [
        Action(size_of(each), partial(choose, each), checked=each is shown)
        for each in sizes
        if each.variant and (each.variant.is_listed or host.store.latest(each.id))
    ]


def size_of(solitaire: AnySolitaire) -> str:
    return (
        tr_n("{count} card", "{count} cards", solitaire.variant.cards) if solitaire.variant else ""
    )


def full_title(solitaire: AnySolitaire) -> str:
    """Return a game's title and, for a short deck, its size."""
    title = tr_phrase(solitaire.title)
    return f"{title}, {size_of(solitaire)}" if solitaire.is_short else title


def kind_of(solitaire: AnySolitaire) -> str:
    """Return what tells a game from the rest of its family: its rule's name, or else its size."""
    variant = solitaire.variant
    has_own_rule = variant and variant.head != solitaire.id and not solitaire.is_short
    return tr_phrase(variant.short_title) if variant and has_own_rule else size_of(solitaire)
