"""Builds the self-contained game with PyInstaller, and packs it into an archive.

Run it as `python -m game.desktop.bundle [FOLDER]`.
"""

import argparse
import os
import platform
import plistlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import game
from game import words
from game.desktop import icons
from game.desktop.folders import shipped_decks
from game.desktop.packaging import licences
from sprites.lettering import font_file

NAME = "Skip-3"
_IDENTIFIER = "games.skip3.Skip-3"
# The game needs none of these, and most would bring native libraries with them.
_UNWANTED = (
    *("numpy", "pkg_resources", "setuptools", "PIL", "PyInstaller"),
    *("tkinter", "_tkinter", "readline", "ssl", "_ssl", "_hashlib"),
)


def build(output: Path) -> Path:
    """Build the self-contained game in the folder `output`, and return the path of its archive."""
    # Imported here because PyInstaller is optional, and `main` explains how to install it.
    import PyInstaller.__main__

    package = Path(game.__file__).parent
    fonts = [font_file(False), font_file(True)]
    data = [(font, "font_source_sans_pro/files") for font in fonts]
    shipped = [*shipped_decks().rglob("*.txt"), *words.FOLDER.rglob("*.mo")]
    data += [(str(each), str(each.parent.relative_to(package.parent))) for each in shipped]
    with tempfile.TemporaryDirectory() as work:
        options = [f"--add-data={source}{os.pathsep}{target}" for source, target in data]
        options += [f"--exclude-module={name}" for name in _UNWANTED]
        options += [f"--workpath={work}", f"--specpath={work}", f"--distpath={output}"]
        options += [f"--name={NAME}", f"--paths={package.parent}", "--hidden-import=decks"]
        # The game imports its scenes and commands by name at run time. PyInstaller cannot detect
        # those imports, so every module is listed.
        options += [f"--hidden-import={module}" for module in _modules(package)]
        # chardet's compiled modules hide their imports too, and it has models to load.
        options.append("--collect-all=chardet")
        options += ["--windowed", "--noconfirm", "--log-level=WARN", *_icon_option(Path(work))]
        options.append(f"--osx-bundle-identifier={_IDENTIFIER}")
        PyInstaller.__main__.run([str(package / "__main__.py"), *options])
    # Linux's graphics drivers need the system's own C++ runtime, which an older copy would hide.
    for runtime in ("libstdc++.so.6", "libgcc_s.so.1"):
        (output / NAME / "_internal" / runtime).unlink(missing_ok=True)
    (output / NAME / f"{NAME}.png").write_bytes(icons.png(256))
    licences.gather(folder_in(output), _licences_in(output))
    if sys.platform == "darwin":
        set_version(output / f"{NAME}.app/Contents/Info.plist")
        # Sign the app again. Changing its files broke its signature, and macOS needs a valid one.
        subprocess.run(["codesign", "--force", "--sign", "-", output / f"{NAME}.app"], check=True)
    system = f"{platform.system()}-{platform.machine()}".lower()
    # Windows gets a zip, which it can open without extra software. Other systems get a tar, which
    # keeps the executable bit and symbolic links.
    form = "zip" if sys.platform == "win32" else "gztar"
    stem = output / f"{NAME}-{game.__version__}-{system}"
    return Path(shutil.make_archive(str(stem), form, output, folder_in(output).name))


def folder_in(output: Path) -> Path:
    """Return the folder of the game that `build` makes in `output`. On macOS it is an app."""
    return output / (f"{NAME}.app" if sys.platform == "darwin" else NAME)


def _licences_in(output: Path) -> Path:
    data = "Contents/Resources" if sys.platform == "darwin" else "_internal"
    return folder_in(output) / data / "licences"


def licence_complaint(output: Path) -> str | None:
    """Return a message naming each library of the game in `output` that has no licence, if any."""
    if names := licences.unlicensed(folder_in(output), _licences_in(output)):
        return f'No licence was found for {", ".join(names)}. See "Licences" in docs/installing.md.'
    return None


def _modules(package: Path) -> list[str]:
    files = package.rglob("[a-z]*.py")
    return [".".join(file.relative_to(package.parent).with_suffix("").parts) for file in files]


def set_version(info: Path) -> None:
    """Write the game's version into a macOS app's Info.plist. PyInstaller has no flag for this."""
    version = dict.fromkeys(("CFBundleShortVersionString", "CFBundleVersion"), game.__version__)
    info.write_bytes(plistlib.dumps(plistlib.loads(info.read_bytes()) | version))


def _icon_option(work: Path) -> list[str]:
    """Write this system's icon file into `work`, and return the PyInstaller option that names it.

    The list is empty on Linux, where executables carry no icon.
    """
    draw = {"win32": icons.ico, "darwin": icons.icns}.get(sys.platform)
    if draw is None:
        return []
    path = work / f"icon.{draw.__name__}"
    path.write_bytes(draw())
    return [f"--icon={path}"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the self-contained game.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("dist"))
    output = parser.parse_args().folder.absolute()
    try:
        print(build(output))
    except ModuleNotFoundError as error:
        sys.exit(f'{error.name} is missing. Install it with: pip install ".[bundle]"')
    if complaint := licence_complaint(output):
        print(complaint, file=sys.stderr)


if __name__ == "__main__":
    main()
