"""Cards in motion: tweening, picking, dragging and keyboard focus."""
