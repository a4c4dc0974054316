"""The game's screens. Each screen is a subclass of `Scene`."""
