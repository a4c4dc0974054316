"""This package reads and writes decks and FreeCell positions, in the forms that people use."""
