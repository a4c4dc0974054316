"""Puzzles: short rows, face up, to be folded into one pile."""
