"""The FreeCell screen, with its board, input, coach, help and settings."""
