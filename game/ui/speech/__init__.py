"""Screen reader support: the code that turns what is on the screen into speakable text."""
