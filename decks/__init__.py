"""The deck files that ship with the game."""
