"""The `skip3` command line: its parser, its runner and a module for each command.

Only the commands that open the window or draw the icon import pygame.
"""

from game.cli.runner import main

__all__ = ["main"]
