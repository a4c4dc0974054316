"""How the game looks: its colours, its sizes, and the settings that choose them."""
