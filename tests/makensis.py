"""Lets a Windows Python under Wine run Linux's makensis, as `.ci/windows` sets it up to do.

Wine can start a Linux program but cannot wait for it, so the outcome comes back in files.
"""

import ctypes
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCRIPT = 'cd "$0"; makensis "$@" >output 2>&1; echo $? >unfinished; mv unfinished status'


def for_linux(argument):
    """The argument, with the Windows path that it ends in, if any, turned into a Linux path."""
    convert = ctypes.cdll.kernel32.wine_get_unix_file_name
    convert.restype = ctypes.c_char_p
    return re.sub(r"[A-Za-z]:\\.*", lambda path: os.fsdecode(convert(path[0])), argument)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        arguments = map(for_linux, [work, *sys.argv[1:]])
        subprocess.run(["start.exe", "/unix", "/bin/sh", "-c", SCRIPT, *arguments], timeout=60)
        status, deadline = Path(work, "status"), time.monotonic() + 600
        while not status.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        print(Path(work, "output").read_text(), end="")
        sys.exit(int(status.read_text()))
