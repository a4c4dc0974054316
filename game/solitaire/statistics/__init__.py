"""The Statistics dialog, and the figures that each game shows in it."""
