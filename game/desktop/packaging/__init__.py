"""Handing the game to players: icons, licences and the menu entry."""
