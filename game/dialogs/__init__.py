"""The dialogs that any screen can open, and the code that imports files and pasted text."""
