"""The actions that every screen has, such as Help, Settings and Paste.

Each dialog is imported when it is first opened, which together saves 15 ms of the launch.
"""

from functools import partial

from game.desktop import clipboard
from game.dialogs.importing import paste
from game.scenes.home.entries import HOME
from game.storage.settings import TEXT_SIZE, Settings
from game.ui.actions import Action, Place
from game.ui.host import Host
from game.words import tr


def general_actions(host: Host) -> list[Action]:
    def show_settings() -> None:
        from game.dialogs.preferences import Preferences

        host.open_dialog(Preferences(host))

    def show_statistics() -> None:
        from game.solitaire.statistics.dialog import open_statistics

        open_statistics(host)

    # The toolbar has buttons for Home and Help.
    return [
        Action(tr("Home"), host.go_home, ("F2",), host.scene.screen != HOME.id, is_key_only=True),
        _help_action(host)._replace(is_key_only=True),
        *(action._replace(place=Place.FILES) for action in _card_actions(host)),
        Action(tr("Statistics"), show_statistics, ("F3",)),
        Action(tr("Settings"), show_settings, ("F4",)),
    ]


def _help_action(host: Host) -> Action:
    def show() -> None:
        from game.dialogs.help import Help, keys_page

        scene = host.scene
        on_table = (widget.action for widget in scene.table_widgets())
        general = [*_card_actions(host), *text_size_actions(host.settings)]
        keys = keys_page(scene.table_keys(), [*on_table, *scene.toolbar(), *scene.menu(), *general])
        host.open_dialog(Help(host, [*scene.help_pages(), keys]))

    return Action(tr("Help"), show, ("F1",))


def text_size_actions(settings: Settings) -> list[Action]:
    sizes = TEXT_SIZE.values
    place = sizes.index(settings[TEXT_SIZE])
    # On most keyboards the plus sign is a shifted key.
    changes = (
        (
            tr("Larger text"),
            sizes[min(place + 1, len(sizes) - 1)],
            ("+", "=", "Shift+=", "Shift++"),
        ),
        (tr("Smaller text"), sizes[max(place - 1, 0)], ("-",)),
        (tr("Normal text"), sizes[0], ("0",)),
    )
    return [
        Action(
            label,
            partial(settings.__setitem__, TEXT_SIZE, size),
            tuple(f"Ctrl+{key}" for key in keys),
            is_key_only=True,
        )
        for label, size, keys in changes
    ]


def _card_actions(host: Host) -> list[Action]:
    def choose_file() -> None:
        from game.dialogs.files import OpenFile

        host.open_dialog(OpenFile(host))

    def copy() -> None:
        clipboard.copy(host.scene.as_text())
        host.status.say(tr("The cards are on the clipboard, as text"))

    def read_out() -> None:
        host.status.say(host.scene.read_out())

    about = tr("Paste a puzzle, a deck, a position or a deal number")
    return [
        Action(tr("Open a file…"), choose_file, ("Ctrl+O",)),
        Action(tr("Copy the cards as text"), copy, ("Ctrl+C",), host.scene.has_cards),
        Action(tr("Paste a puzzle or a deck"), partial(paste, host), ("Ctrl+V",), about=about),
        Action(tr("Read out the cards"), read_out, ("F5",), host.scene.has_cards, is_key_only=True),
    ]
