"""The tools for drawing a frame: the canvas, rectangle layout, icons, labels and banners."""
