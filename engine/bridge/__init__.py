"""The four-player deal: hands that keep themselves in order, and boards of them."""
