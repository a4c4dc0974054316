"""This package reads and writes a deck of cards as text, in the forms that people use."""
