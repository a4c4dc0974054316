"""The home screen and its parts: the suggestions, the games' tiles and the calendar."""
