"""Builds the Debian package from the self-contained game and the recipes in `.packaging`."""

import gzip
import hashlib
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from game.desktop import icons
from game.desktop.errors import RefusalError
from game.desktop.shortcut.linux import desktop_entry

_RECIPES = Path(__file__).parents[3] / ".packaging"
_CHANGELOG = _RECIPES.parent / "docs/changelog.md"
_ICON_SIZES = (32, 48, 64, 128, 256, 512)
_PROGRAM = "usr/lib/skip3/Skip-3"
_COMMAND = "usr/games/skip3"


def make_deb(bundle_folder: Path, dist: Path, version: str) -> Path:
    """Pack the folder that holds the program Skip-3 into a .deb in `dist`, and return its path.

    Raises RefusalError if Debian's packaging tools are not installed.
    """
    if not shutil.which("dpkg-shlibdeps"):
        raise RefusalError("A .deb needs Debian's tools. Install them with: apt install dpkg-dev")
    now = datetime.now(UTC)
    facts: dict[str, object] = {"version": version, "day": now.date(), "time": format_datetime(now)}
    facts["architecture"] = _output("dpkg", "--print-architecture")
    deb = dist / f"skip3_{version}_{facts['architecture']}.deb"
    with tempfile.TemporaryDirectory() as work:
        root = Path(work, "debian/skip3")
        _copy_game(bundle_folder, root)
        for name, data in _shared_files(facts).items():
            _write(root / "usr/share" / name, data)
        files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
        _write(root / "DEBIAN/md5sums", b"".join(_checksum(file, root) for file in files))
        facts["size"] = sum(file.stat().st_size for file in files) // 1024
        facts["libraries"] = _system_libraries(root, files)
        _write(root / "DEBIAN/control", _recipe("control", facts))
        for path in (root, *root.rglob("*")):
            if not path.is_symlink():
                path.chmod(0o755 if path.is_dir() or path == root / _PROGRAM else 0o644)
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def _copy_game(bundle_folder: Path, root: Path) -> None:
    """Copy the game under `root` with its command, and without its copies of system libraries.

    The package depends on the system's own instead. They get its security updates, and an old
    libasound would not work with its sound plugins.
    """
    folder = shutil.copytree(bundle_folder, (root / _PROGRAM).parent, symlinks=True)
    for library in folder.glob("_internal/lib*.so*"):
        # The links lead to the libraries of pygame's wheel.
        if not library.is_symlink() and not library.name.startswith("libpython"):
            library.unlink()
    (root / _COMMAND).parent.mkdir()
    (root / _COMMAND).symlink_to(Path("..", Path(_PROGRAM).relative_to("usr")))


def _shared_files(facts: dict[str, object]) -> dict[str, bytes]:
    """Return the content of each file that the package puts under /usr/share."""
    return {
        "applications/skip3.desktop": desktop_entry(Path("/", _COMMAND), Path("skip3")).encode(),
        "doc/skip3/changelog.gz": gzip.compress(_recipe("changelog", facts), mtime=0),
        "doc/skip3/NEWS.gz": gzip.compress(_CHANGELOG.read_bytes(), mtime=0),
        "doc/skip3/copyright": _recipe("copyright", facts),
        "lintian/overrides/skip3": _recipe("lintian-overrides", facts),
        "metainfo/games.skip3.skip3.metainfo.xml": _recipe("metainfo.xml", facts),
        **{f"icons/hicolor/{size}x{size}/apps/skip3.png": icons.png(size) for size in _ICON_SIZES},
    }


def _system_libraries(root: Path, files: list[Path]) -> str:
    """Return the packages that the programs among `files` link to, as a Depends field."""
    # dpkg-shlibdeps must run beside a folder named debian, with a control file in it.
    (root.parent / "control").touch()
    programs = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
    private = {f"-l{file.parent}" for file in programs}
    field = _output(
        "dpkg-shlibdeps", "-O", "--warnings=0", *private, *programs, cwd=root.parents[1]
    )
    return field.removeprefix("shlibs:Depends=")


def _checksum(file: Path, root: Path) -> bytes:
    return f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n".encode()


def _recipe(name: str, facts: dict[str, object]) -> bytes:
    return Template((_RECIPES / name).read_text(encoding="utf-8")).substitute(facts).encode()


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
