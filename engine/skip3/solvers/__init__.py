"""This package holds the searches that find the best result of a whole game of Skip-3."""
