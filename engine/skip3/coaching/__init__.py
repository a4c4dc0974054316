"""Hints, the cost of a move, and the reasons for both."""
