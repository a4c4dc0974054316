"""The icon that starts the game with a double-click: a module for each system, and `manage`."""
