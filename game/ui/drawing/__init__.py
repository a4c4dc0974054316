"""Drawing a frame: the canvas, rectangles, icons and text."""
