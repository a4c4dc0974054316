"""The command line: a module for each command. Only those that open the window import pygame."""

from game.cli.runner import main

__all__ = ["main"]
