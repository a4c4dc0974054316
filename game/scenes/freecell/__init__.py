"""The FreeCell screen."""
