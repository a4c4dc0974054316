"""Collects the licence texts that must ship with the self-contained game.

Python and each Python package carry their own. pygame's wheels carry none for the native libraries
inside them, so those come from Debian's packages of the same libraries, under /usr/share. On a
system without them, the variable SKIP3_LICENCES can name a copy of that folder.
"""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_NATIVE = re.compile(r"\.(so(\.\d+)*|dll|dylib|pyd)$", re.IGNORECASE)
_PYTHON_MODULE = re.compile(r"\.(cpython-[\w-]+\.so|abi3\.so|pyd)$")
# PyInstaller is listed because its bootloader ships as the game's executable.
_PACKAGES = (
    *("pygame", "pygame-ce", "font-source-sans-pro", "platformdirs"),
    *("chardet", "accesskit", "comtypes", "pyinstaller"),
)
# Python's own libraries, and Microsoft's C runtime, which comes with Python on Windows.
_PYTHONS_OWN = re.compile(r"(lib)?python3|vcruntime|ucrtbase|api-ms-win-", re.IGNORECASE)
# For each project: how its libraries' names begin, after any "lib", and its Debian package.
# On Windows, FreeType and HarfBuzz are inside SDL2_ttf.
_PROJECTS = {
    "alsa": ("asound", "libasound2*"),
    "brotli": ("brotli(common|dec)", "libbrotli1"),
    "bzip2": ("bz2", "libbz2-1*"),
    "expat": ("expat", "libexpat1"),
    "flac": ("flac", "libflac[0-9]*"),
    "fluidsynth": ("fluidsynth", "libfluidsynth[0-9]*"),
    "freetype": ("freetype|sdl2_ttf", "libfreetype6"),
    "gcc": (r"gcc_s|stdc\+\+|gomp", "libgcc-s1"),
    "harfbuzz": ("harfbuzz|sdl2_ttf", "libharfbuzz0b"),
    "libbsd": ("bsd", "libbsd0"),
    "libffi": ("ffi", "libffi[0-9]*"),
    "libjpeg-turbo": ("jpeg", "libjpeg*-turbo*"),
    "libmd": ("md", "libmd0"),
    "libpng": ("png16", "libpng16-*"),
    "libsndfile": ("sndfile", "libsndfile1"),
    "libtiff": ("tiff", "libtiff[0-9]*"),
    "libuuid": ("uuid", "libuuid1"),
    "libwebp": ("webp|webpdemux|sharpyuv", "libwebp[0-9]*"),
    "libx11": ("x11", "libx11-6"),
    "libxau": ("xau", "libxau6"),
    "libxcb": ("xcb", "libxcb1"),
    "libxdmcp": ("xdmcp", "libxdmcp6"),
    "libxmp": ("xmp", "libxmp4"),
    "mpg123": ("mpg123", "libmpg123-0*"),
    "ogg": ("ogg", "libogg0"),
    "opus": ("opus", "libopus0"),
    "opusfile": ("opusfile", "libopusfile0"),
    "portmidi": ("portmidi", "libportmidi[0-9]*"),
    "sdl2": ("sdl2", "libsdl2-2.0-0"),
    "sdl2_image": ("sdl2_image", "libsdl2-image-2.0-0"),
    "sdl2_mixer": ("sdl2_mixer", "libsdl2-mixer-2.0-0"),
    "sdl2_ttf": ("sdl2_ttf", "libsdl2-ttf-2.0-0"),
    "sqlite": ("sqlite3", "libsqlite3-0"),
    "vorbis": ("vorbis(enc|file)?", "libvorbis0a"),
    "wavpack": ("wavpack", "libwavpack1"),
    "xz": ("lzma", "liblzma5"),
    "zlib": ("z|zlib1?", "zlib1g"),
    "zstd": ("zstd", "libzstd1"),
    # Only plain pygame brings these.
    "attr": ("attr", "libattr1"),
    "dbus": ("dbus", "libdbus-1-3"),
    "elfutils": ("dw|elf", "libelf1*"),
    "glib": ("glib|gthread", "libglib2.0-0*"),
    "libcap": ("cap", "libcap2"),
    "libgcrypt": ("gcrypt", "libgcrypt20"),
    "libgpg-error": ("gpg-error", "libgpg-error0"),
    "libmodplug": ("modplug", "libmodplug1"),
    "libselinux": ("selinux", "libselinux1"),
    "lz4": ("lz4", "liblz4-1"),
    "pcre": ("pcre", "libpcre3"),
    "pcre2": ("pcre2", "libpcre2-8-0"),
    "pulseaudio": ("pulse(common)?", "libpulse0"),
    "systemd": ("systemd", "libsystemd0"),
}


def gather(contents: Path, folder: Path) -> None:
    """Copy the licence of everything in a bundle's `contents` into subfolders of `folder`.

    A library whose licence cannot be found is passed over, and `unlicensed` names it.
    Raises FileNotFoundError if Python's own licence cannot be found.
    """
    projects = {project for file in _libraries(contents) for project in _projects_of(file.name)}
    texts = [("python", _pythons_licence()), *_packages_licences()]
    texts += [(project, path) for project in projects for path in _debians_licence(project)]
    for part, path in texts:
        (folder / part).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / part / path.name)


def unlicensed(contents: Path, folder: Path) -> list[str]:
    """Return the names of the native libraries in `contents` that have no licence in `folder`."""
    shipped = {text.parent.name for text in folder.glob("*/*") if text.stat().st_size}
    names = {file.name for file in _libraries(contents)}
    return sorted(name for name in names if not (_projects_of(name) or {name}) <= shipped)


def _libraries(contents: Path) -> Iterator[Path]:
    """Yield the native libraries in `contents` that Python's and the packages' licences omit."""
    owned = {file.name for _, file in _packages_files() if _PYTHON_MODULE.search(file.name)}
    for file in contents.rglob("*"):
        module = file.name.partition(".")[0] if _PYTHON_MODULE.search(file.name) else None
        pythons = module in sys.stdlib_module_names or _PYTHONS_OWN.match(file.name)
        if _NATIVE.search(file.name) and file.name not in owned and not pythons:
            yield file


def _projects_of(library: str) -> set[str]:
    return {
        project
        for project, (names, _) in _PROJECTS.items()
        if re.match(rf"(lib)?({names})[-.]", library, re.IGNORECASE)
    }


def _debians_licence(project: str) -> list[Path]:
    """Return a project's copyright file and the common licences that it cites, or nothing."""
    share = Path(os.environ.get("SKIP3_LICENCES", "/usr/share"))
    for notice in sorted(share.glob(f"doc/{_PROJECTS[project][1]}/copyright")):
        cited = re.findall(r"common-licenses/[\w.-]*\w", notice.read_text(encoding="utf-8"))
        return [notice, *(share / name for name in cited if (share / name).is_file())]
    return []


def _packages_files() -> Iterator[tuple[str, metadata.PackagePath]]:
    for package in metadata.distributions():
        name = package.name.lower().replace("_", "-")
        if name in _PACKAGES:
            yield from ((name, file) for file in package.files or ())


def _packages_licences() -> Iterator[tuple[str, Path]]:
    for name, file in _packages_files():
        if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc"):
            yield name, Path(str(file.locate()))


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path
    raise FileNotFoundError("this Python has no licence file")
