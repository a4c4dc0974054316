"""Code that deals with the operating system: the window, sound, clipboard, files and packaging."""
