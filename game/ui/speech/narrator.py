"""Describes the screen to a screen reader, using the same labels and widgets that are drawn."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from game.desktop.window.screen_reader import Node, Role, ScreenReader
from game.ui.layer import Layer
from game.ui.scene import Activity
from game.ui.speech.spoken import spoken
from game.ui.status import Notice

# Only the latest announcements are kept, because automatic play can make a great many.
_MOST_NEWS = 12
_PAUSE_SECONDS = 0.6


class _Item(NamedTuple):
    node: Node
    has_focus: bool = False
    press: Callable[[], object] | None = None
    focus: Callable[[], object] | None = None


class Narrator:
    """Sends the contents of the top dialog or screen to a screen reader, and announces changes.

    The contents are sent as accessibility nodes. An announcement is one extra node, whose text says
    what has happened and then what has the keyboard focus. That node is given the screen reader's
    focus, which makes the reader speak it. The usual way to announce, a "live region", does not
    work in every reader.

    The nodes' roles suit Orca, the Linux screen reader. An announcement is a list item, because
    Orca does not say that role aloud. Plain text is a paragraph, because Orca reads labels twice.
    """

    def __init__(self, reader: ScreenReader) -> None:
        self._reader = reader
        self._ids: dict[Hashable, int] = {}
        self._new_ids = count(1)
        self._still_for = 0.0
        self._is_behind = False
        self._layer: Layer | None = None
        self._notice: Notice | None = None
        self._texts: list[str] = []
        self._prompts: set[str] = set()
        self._news: list[str] = []
        self._said: Node | None = None
        self._focus = 0

    def announce(self, news: str) -> None:
        if self._reader.is_listening:
            self._news = [*self._news, news][-_MOST_NEWS:]

    def note_change(self) -> None:
        """Note that the screen has been redrawn, so the screen reader needs an update."""
        self._is_behind = True

    def is_due(self, layer: Layer, activity: Activity, dt: float) -> bool:
        """Return whether the screen reader should be updated now.

        No update is due until the screen has been redrawn. After that, one is due as soon as the
        scene is at rest, the top layer changes, or automatic play has paused for _PAUSE_SECONDS.
        """
        if not (self._is_behind and self._reader.is_listening):
            return False
        before = self._still_for
        self._still_for = 0 if activity is Activity.MOVING else before + dt
        has_paused = before < _PAUSE_SECONDS <= self._still_for
        return activity < Activity.WAITING or layer is not self._layer or has_paused

    def answer(self, layer: Layer, target: int, presses: bool) -> None:
        """Press or focus the node with the id `target`, as the screen reader has asked.

        The request is ignored if that node is no longer on the screen.
        """
        items = self._items_of(layer) if layer is self._layer else ()
        item = next((item for item in items if item.node.id == target), None)
        if run := item and (item.press if presses else item.focus):
            run()

    def tell(self, layer: Layer, is_dialog: bool, notice: Notice | None, has_focus: bool) -> None:
        """Publish the layer's contents, its focus and any announcement to the screen reader."""
        self._is_behind = False
        if layer is not self._layer:
            self._layer = layer
            self._ids = {}
            self._texts = []
            self._said = None
            self._prompts.clear()
        items = list(self._items_of(layer))
        focused = [item.node for item in items if item.has_focus][-1:]
        role = Role.DIALOG if is_dialog else Role.PANE
        group = Node(self._id("group"), role, spoken(layer.name()), layer.viewport)
        focus = focused[0].id if focused else group.id
        if news := self._take_news(layer, is_dialog, notice):
            news += [", ".join(filter(None, (node.name, node.value))) for node in focused]
            text = " ".join(each if each[-1] in ".!?" else f"{each}." for each in news)
            self._said = Node(next(self._new_ids), Role.LIST_ITEM, text, layer.viewport)
        elif focus != self._focus:
            self._said = None
        self._focus = focus
        said = [self._said] if self._said else []
        nodes = [*said, *(item.node for item in items)]
        self._reader.publish(group, nodes, said[0].id if said else focus, has_focus)

    def _take_news(self, layer: Layer, is_dialog: bool, notice: Notice | None) -> list[str]:
        """Return the pending announcements and any newly shown text, and mark them as said.

        Text outside the scrolling area, such as the status line's prompt, is said only once on each
        screen. The exception is `notice`, such as a move's refusal, which is said each time it is
        given.
        """
        outer = [label.said for label in layer.outer_labels()]
        # One-word labels are mostly counters and clocks, which would be announced at every change.
        # So skip them, unless they are in a dialog or end in "!".
        texts = [
            label.said
            for label in layer.inner_labels()
            if is_dialog or " " in label.text or label.text.endswith("!")
        ]
        new = [text for text in texts if text not in self._texts]
        again = notice.text if notice and notice is not self._notice else None
        new += [text for text in outer if text not in self._prompts or text == again]
        self._prompts.update(outer)
        news = self._news + new
        self._news = []
        self._texts = texts
        self._notice = notice
        return [
            each for each in map(spoken, news) if each.strip("–") and each != spoken(layer.name())
        ]

    def _items_of(self, layer: Layer) -> Iterator[_Item]:
        for index, label in enumerate(layer.labels()):
            if label.said:
                yield _Item(
                    Node(self._id("label", index), Role.PARAGRAPH, spoken(label.said), label.rect)
                )
        for spot in layer.spoken_items():
            node = Node(self._id("spot", spot.key), Role.LIST_ITEM, spoken(spot.name), spot.rect)
            yield _Item(node, spot.has_focus, spot.run)
        for index, field in enumerate(layer.fields()):
            node = Node(
                self._id("field", index),
                Role.TEXT_INPUT,
                field.name,
                field.rect,
                value=field.editor.text,
                selection=field.editor.anchor_and_caret,
            )
            yield _Item(node, field == layer.typing_in, focus=partial(layer.type_in, index))
        for widget in layer.widgets():
            action = widget.action
            node = Node(
                self._id("widget", widget.key),
                Role.BUTTON,
                spoken(widget.spoken),
                widget.rect,
                about=spoken(f"{action.about} {action.caution}"),
                shortcut=action.shortcut,
                is_enabled=action.enabled,
                is_checked=action.checked,
            )
            focus = partial(setattr, layer, "focused", widget.key)
            yield _Item(node, widget.key == layer.focused, partial(layer.press, action), focus)

    def _id(self, *key: Hashable) -> int:
        if key not in self._ids:
            self._ids[key] = next(self._new_ids)
        return self._ids[key]
