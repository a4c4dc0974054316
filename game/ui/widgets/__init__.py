"""The widgets: controls that the player can press, drag, scroll or type in."""
