"""The FreeCell deck screen."""
