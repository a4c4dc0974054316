"""The text commands. None of them imports pygame."""
