"""Code for the operating system's window: opening it, scaling, input and screen readers."""
