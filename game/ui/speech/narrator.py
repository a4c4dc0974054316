"""Tells a screen reader what is on the screen, from the same values that are drawn."""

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
    """Publishes the top layer's contents to a screen reader, and announces what has changed.

    An announcement lists all that has happened since the last one, and then names what has the
    focus. It is published as a node that takes the reader's focus, because not every reader speaks
    a live region. The node is a list item, because the Orca reader does not say that role aloud.
    Other text is published as paragraphs, because Orca would read a label twice.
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
        """Remember that the screen has been redrawn since the reader was last told."""
        self._is_behind = True

    def is_due(self, layer: Layer, activity: Activity, dt: float) -> bool:
        """Return whether the screen reader should be brought up to date now.

        After a redraw, an update is due when the scene comes to rest, when the top layer changes,
        or once during a long pause between automatic steps.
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
            self._layer, self._ids, self._texts, self._said = layer, {}, [], None
            self._prompts.clear()
        items = list(self._items_of(layer))
        focused = [item.node for item in items if item.has_focus][-1:]
        role = Role.DIALOG if is_dialog else Role.PANE
        group = Node(self._id("group"), role, spoken(layer.name()), layer.view)
        focus = focused[0].id if focused else group.id
        if news := self._take_news(layer, is_dialog, notice):
            news += [", ".join(filter(None, (node.name, node.value))) for node in focused]
            text = " ".join(each if each[-1] in ".!?" else f"{each}." for each in news)
            self._said = Node(next(self._new_ids), Role.LIST_ITEM, text, layer.view)
        elif focus != self._focus:
            self._said = None
        self._focus, said = focus, [self._said] if self._said else []
        nodes = [*said, *(item.node for item in items)]
        self._reader.publish(group, nodes, said[0].id if said else focus, has_focus)

    def _take_news(self, layer: Layer, is_dialog: bool, notice: Notice | None) -> list[str]:
        """Return the pending announcements and any text new to the screen, and mark them as said.

        A prompt is included only once on each screen, but a notice, such as the refusal of a move,
        is included each time it is given.
        """
        inner, outer = (
            [label.text for label in each] for each in (layer.inner_labels(), layer.outer_labels())
        )
        # Outside dialogs, one-word labels are skipped unless they end in "!": a bare number means
        # nothing when spoken, and a clock would be announced every second.
        texts = [text for text in inner if is_dialog or " " in text or text.endswith("!")]
        new = [text for text in texts if text not in self._texts]
        again = notice.text if notice and notice is not self._notice else None
        new += [text for text in outer if text not in self._prompts or text == again]
        self._prompts.update(outer)
        news, self._news, self._texts, self._notice = self._news + new, [], texts, notice
        return [
            each for each in map(spoken, news) if each.strip("–") and each != spoken(layer.name())
        ]

    def _items_of(self, layer: Layer) -> Iterator[_Item]:
        for index, label in enumerate(layer.labels()):
            if label.text:
                yield _Item(
                    Node(self._id("label", index), Role.PARAGRAPH, spoken(label.text), label.rect)
                )
        for spot in layer.spots():
            node = Node(self._id("spot", spot.key), Role.LIST_ITEM, spoken(spot.name), spot.rect)
            yield _Item(node, spot.has_focus, spot.run)
        for index, field in enumerate(layer.fields()):
            node = Node(
                self._id("field", index),
                Role.TEXT_INPUT,
                field.name,
                field.rect,
                value=field.editor.text,
            )
            yield _Item(node, field == layer.typing_in, focus=partial(layer.type_in, index))
        for widget in layer.widgets():
            action = widget.action
            node = Node(
                self._id("widget", widget.key),
                Role.BUTTON,
                spoken(widget.spoken),
                widget.rect,
                about=spoken(action.about),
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
