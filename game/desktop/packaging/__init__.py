"""Code that helps to distribute the game: icon files, licence texts and the Linux menu entry."""
