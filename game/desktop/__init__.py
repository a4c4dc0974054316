"""The launcher and the self-contained bundle."""
