"""The things that can be pressed, dragged, scrolled or typed in."""
