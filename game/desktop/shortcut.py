"""`skip3 shortcut`: the game's entry in a Linux applications menu."""

import os
import re
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from game.desktop.errors import RefusalError
from game.desktop.files import reason, write_whole

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def run(arguments: Namespace) -> None:
    if sys.platform != "linux":
        print(f"To make a shortcut on this system, point it at {_launcher()}")
        return
    import platformdirs

    from game.desktop.icons import png

    share = platformdirs.user_data_path()
    entry = share / "applications/skip3.desktop"
    icon = share / "icons/hicolor/256x256/apps/skip3.png"
    try:
        if arguments.remove:
            for path in (entry, icon):
                path.unlink(missing_ok=True)
            print("Skip-3 is no longer in the applications menu.")
            return
        for path, data in (
            (icon, png(256)),
            (entry, os.fsencode(desktop_entry(_launcher(), icon))),
        ):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
    except OSError as error:
        raise RefusalError(f"Cannot change {error.filename}: {reason(error)}.") from error
    print(f"Skip-3 is in the applications menu: {entry}")


def desktop_entry(launcher: Path, icon: Path) -> str:
    # Exec is unescaped twice, as a string and then as a command line, and % starts a field code.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(launcher)).replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": "Skip-3",
        "Comment": "Accordion solitaire, a bridge deal and FreeCell",
        "Exec": f'"{quoted}"',
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": "skip3",
    }
    lines = (f"{key}={value.translate(_ESCAPES)}\n" for key, value in fields.items())
    return "[Desktop Entry]\n" + "".join(lines)


def _launcher() -> Path:
    if getattr(sys, "frozen", False):
        return Path(sys.executable)
    beside = (Path(sys.argv[0]).parent, Path(sys.executable).parent)
    found = shutil.which("skip3-gui", path=os.pathsep.join(map(str, beside)))
    if found is None:
        raise RefusalError("skip3-gui is not installed. Install the game first: pip install .")
    return Path(found).absolute()
