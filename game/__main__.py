import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # In a PyInstaller build, multiprocessing starts each worker by running this same
        # executable. In a worker, this call does the worker's job and exits instead of starting the
        # game. The import takes 10 ms, which other launches are spared.
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
