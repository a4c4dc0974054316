import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SKIP3 = [sys.executable, "-m", "game"]


def skip3(*arguments, **options):
    """Run the command line in a process of its own."""
    command = [*SKIP3, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=120, **options)
