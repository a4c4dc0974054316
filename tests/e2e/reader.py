"""Stands in for a screen reader. It runs on the system's Python, which has the AT-SPI bindings.

For each line that it reads, it presses the node with that name, if any, and prints the tree.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def nodes_under(node):
    for child in filter(None, node):
        yield child
        yield from nodes_under(child)


def look(name):
    while GLib.MainContext.default().iteration(False):
        pass
    seen = []
    for node in nodes_under(pyatspi.Registry.getDesktop(0)):
        node.clearCache()
        if node.getRoleName() in ("application", "frame"):
            continue
        has_focus = node.getState().contains(pyatspi.STATE_FOCUSED)
        place = list(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))
        text = node.queryText().getText(0, -1) if node.getRoleName() == "entry" else None
        seen.append([node.getRoleName(), node.name, has_focus, place, text])
        if name and node.name == name and node.getRoleName() != "paragraph":
            node.queryAction().doAction(0)
            return seen
    return [] if name else seen


for line in sys.stdin:
    try:
        print(json.dumps(look(line.strip())), flush=True)
    except (GLib.Error, NotImplementedError):
        # The tree changed while it was being read.
        print("[]", flush=True)
