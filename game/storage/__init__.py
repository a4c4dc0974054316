"""Code that keeps games and settings in one SQLite file, and computes statistics from it."""
