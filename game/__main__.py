import sys
from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # The bundle is also its own worker process.

        freeze_support()
    sys.exit(main())
