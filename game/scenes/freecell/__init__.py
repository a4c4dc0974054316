"""The FreeCell screen, with its board, input, hints, help and settings."""
