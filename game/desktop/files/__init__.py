"""Reading and writing the player's files, and what each system allows of them."""
