"""What differs between systems: the window, keys, sound, folders, files and packaging."""
