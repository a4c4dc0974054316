"""Code that helps to distribute the game: the installers and the licence texts."""
