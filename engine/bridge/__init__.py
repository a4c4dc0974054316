"""The four-player deal: hands that keep themselves in order."""
