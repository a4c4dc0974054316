"""Code that reads, writes and shows the player's files, within each system's rules for them."""
