"""Everything that touches the window, the disk or the command line."""

__version__ = "2.1.0"
