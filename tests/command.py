import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SKIP3 = [sys.executable, "-m", "game"]


def skip3(*arguments, **options):
    """Run the command line in a process of its own."""
    command = [*SKIP3, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=120, **options)


def require(*programs):
    """Skip without these Linux programs, except in CI on Linux, where every test must run."""
    if sys.platform != "linux":
        pytest.skip(f"needs Linux, for {' and '.join(programs)}")
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")


def link(path, target):
    """Windows needs a privilege for that, and Wine says yes and does nothing."""
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("needs symbolic links")
    return path
