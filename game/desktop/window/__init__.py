"""The real window: opening it, its scale, its input and its screen reader."""
