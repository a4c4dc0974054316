"""The way on from a finished game."""

from game.solitaire.deals import random_order
from game.solitaire.declaration import AnySolitaire
from game.solitaire.variant_tabs import full_title, size_of
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr


def on_to_the_next_size(host: Host, won: AnySolitaire) -> Action | None:
    """Return the action that deals the next larger size of a game, or None if there is none."""
    larger = won.next_size(host.catalogue.values())
    return deal_action(host, larger, tr("On to {size}", size=size_of(larger))) if larger else None


def deal_action(host: Host, solitaire: AnySolitaire, label: str) -> Action:
    def deal() -> None:
        host.show(solitaire.id, random_order())

    return Action(label, deal, ("Enter",), about=full_title(solitaire))
