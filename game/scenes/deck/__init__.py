"""The deck screen, where the player opens, shuffles and exports a deck file."""
