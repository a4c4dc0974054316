"""The one SQLite file that holds the games and the settings."""
