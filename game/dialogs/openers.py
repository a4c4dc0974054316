"""The actions that open a dialog. Each imports it only then, which keeps the launch short."""

from collections.abc import Callable

from engine.deck import CardOrder
from engine.deckfile import DeckFile
from game.desktop import clipboard
from game.ui.actions import Action
from game.ui.host import Host
from game.ui.text_size import text_size_actions
from game.words import tr


def open_deck_action(host: Host) -> Action:
    def browse() -> None:
        from game.dialogs.files import OpenFile

        host.open_dialog(OpenFile(host))

    return Action(tr("Open a file…"), browse, ("Ctrl+O",))


def deal_number_action(
    host: Host, number: int | None, use: Callable[[CardOrder], object]
) -> Action:
    def ask() -> None:
        from game.dialogs.deal_number import DealNumber

        host.open_dialog(DealNumber(host, number, use))

    return Action(tr("Deal number…"), ask, ("Ctrl+D",))


def export_deck(host: Host, order: CardOrder, position: str = "") -> None:
    from game.dialogs.files import deck_export

    host.open_dialog(deck_export(host, order, position))


def copy_text(host: Host, text: str) -> None:
    clipboard.copy(text)
    host.status.say(tr("Copied: {text}", text=" / ".join(text.splitlines())))


def card_actions(host: Host) -> list[Action]:
    def copy() -> None:
        clipboard.copy(host.scene.as_text())
        host.status.say(tr("The cards are on the clipboard, as text"))

    def paste() -> None:
        from game.dialogs import importing

        importing.paste(host)

    def read_out() -> None:
        host.status.say(host.scene.read_out())

    about = tr("Paste a deck, a position or a deal number")
    return [
        Action(tr("Copy the cards"), copy, ("Ctrl+C",), host.scene.has_cards),
        Action(tr("Paste"), paste, ("Ctrl+V",), about=about),
        Action(tr("Read out the cards"), read_out, ("F5",), host.scene.has_cards, is_tucked=True),
    ]


def use_elsewhere(host: Host, deck: DeckFile, name: str) -> str:
    """For a screen that has no use for a deck: the deck screen shows it."""
    host.show("deck")
    return host.scene.use_deck(deck, name)


def open_menu(host: Host, off_the_bar: list[Action], general: list[Action]) -> None:
    from game.dialogs.menu import Menu

    own = host.scene.menu()
    listed = [action.keys for action in own + general]
    own = [action for action in off_the_bar if action.keys not in listed] + own
    host.open_dialog(Menu(host, host.scene.heading() or tr("Menu"), own, general))


def settings_action(host: Host) -> Action:
    def show() -> None:
        from game.dialogs.preferences import Preferences

        host.open_dialog(Preferences(host))

    return Action(tr("Settings"), show, ("F4",))


def help_action(host: Host) -> Action:
    def show() -> None:
        from game.dialogs.help import Help, keys_page

        scene = host.scene
        on_table = (widget.action for widget in scene.table_widgets())
        general = [*card_actions(host), *text_size_actions(host.settings)]
        keys = keys_page(scene.table_keys(), [*on_table, *scene.toolbar(), *scene.menu(), *general])
        host.open_dialog(Help(host, [*scene.help_pages(), keys]))

    return Action(tr("Help"), show, ("F1",))
