"""The toolkit that every screen is built from: base classes, drawing, theme, widgets, speech."""
