"""The four-player deal screen."""
